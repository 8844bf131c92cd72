#include "app/gui/tools/diff_view.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "model/document/cells.h"
#include "model/pages/diff.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace farlook::gui {
namespace {

/// Its ancestor, or for the oldest game the next one.
const Game& game_to_compare(const Session& session) {
    if (const Game* ancestor = session.knowledge().find_game(session.game().info().ancestor)) {
        return *ancestor;
    }
    for (const Game* game : session.knowledge().games()) {
        if (game != &session.game()) {
            return *game;
        }
    }
    return session.game();
}

} // namespace

DiffView::DiffView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      job_(new Job(this)),
      from_(make_game_box(session)),
      to_(make_game_box(session)),
      text_(new DocumentView(session, DocumentView::Look::Pane)) {
    from_->setObjectName("from");
    to_->setObjectName("to");
    choose(from_, qt(game_to_compare(session).id()));
    choose(from_, place["from"].toString());
    QBoxLayout* column = make_view_layout(this, QObject::tr("Version differences"));
    column->addLayout(make_flow({labelled(QObject::tr("From"), from_), labelled(QObject::tr("To"), to_)}));
    column->addWidget(make_error_label(session, job_));
    column->addWidget(text_, 1);
    setFocusProxy(text_);
    fade_while_busy(job_, text_);
    connect(job_, &Job::failed, this, [this] { text_->set_document({}); });
    connect(from_, &QComboBox::activated, this, &DiffView::load);
    connect(to_, &QComboBox::activated, this, [this] {
        this->session().set_game(this->session().knowledge().game(to_->currentData().toString().toStdString()));
    });
    connect(&session, &Session::game_changed, this, [this] {
        choose(to_, qt(this->session().game().id()));
        if (from_->currentIndex() == to_->currentIndex()) {
            choose(from_, qt(game_to_compare(this->session()).id()));
        }
        load();
    });
    load();
}

QString DiffView::title() const {
    return QObject::tr("What changed in %1").arg(qt(session().game().id()));
}

doc::Document DiffView::document() const {
    return job_->busy() ? doc::Document() : text_->shown();
}

Place DiffView::state() const {
    return {{"view", "diff"}, {"from", from_->currentData().toString()}};
}

void DiffView::load() {
    const Knowledge* knowledge = &session().knowledge();
    job_->start(
        [knowledge, from = &knowledge->game(from_->currentData().toString().toStdString()),
         to = &session().game()](Job::Flag cancelled) { return pages::diff(*knowledge, *from, *to, cancelled); },
        [this](doc::Document changes) { text_->set_document(std::move(changes)); });
    emit title_changed();
}

} // namespace farlook::gui
