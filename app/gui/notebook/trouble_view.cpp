#include "app/gui/notebook/trouble_view.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "model/document/cells.h"
#include "model/text/strings.h"
#include "model/trouble/emergencies.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <algorithm>

namespace farlook::gui {

TroubleView::TroubleView(Session& session, QWidget* parent)
    : View(session, parent),
      job_(new Job(this)),
      also_(new QComboBox),
      text_(new DocumentView(session, DocumentView::Look::Pane)) {
    also_->setObjectName("also");
    also_->setAccessibleName(QObject::tr("A trouble that your status line does not show"));
    also_->addItem(QObject::tr("What my status line shows"));
    for (const auto& [key, name] : trouble::nameable_troubles()) {
        also_->addItem(QObject::tr("Also: %1").arg(session.text(name)), qt(key));
    }
    auto* top = new QHBoxLayout;
    top->addWidget(make_label(title(), "title"), 1);
    top->addWidget(also_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 14, 20, 0);
    column->addLayout(top);
    column->addWidget(text_, 1);
    setFocusProxy(also_);
    fade_while_busy(job_, text_);
    connect(job_, &Job::failed, this, [this](const JobError& error) {
        text_->set_document({{}, {}, {doc::paragraph(error.message.as_sentence())}});
    });
    connect(also_, &QComboBox::currentIndexChanged, this, &TroubleView::answer);
    connect(&session, &Session::game_changed, this, &TroubleView::answer);
    connect(&session, &Session::hero_changed, this, &TroubleView::answer);
    answer();
}

QString TroubleView::title() const {
    return QObject::tr("Trouble");
}

doc::Document TroubleView::document() const {
    return job_->busy() ? doc::Document() : text_->shown();
}

Place TroubleView::state() const {
    return {{"view", "trouble"}, {"draft", also_->currentData().toString()}};
}

void TroubleView::restore(const Place& state) {
    also_->setCurrentIndex(std::max(also_->findData(state["draft"].toString()), 0));
}

void TroubleView::answer() {
    const Game* game = &session().game();
    job_->start(
        [game, hero = session().hero().value_or(Hero{.game = game->id()}),
         also = split(also_->currentData().toString().toStdString(), ',')](Job::Flag cancelled) {
            return trouble::trouble_document(trouble::diagnose(*game, hero, also, cancelled));
        },
        [this](doc::Document document) { text_->set_document(std::move(document)); });
}

} // namespace farlook::gui
