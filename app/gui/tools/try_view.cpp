#include "app/gui/tools/try_view.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "app/gui/workbench/question_form.h"
#include "model/document/cells.h"
#include "model/text/strings.h"
#include "model/trying/trial_document.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>

namespace farlook::gui {

TryView::TryView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      job_(new Job(this)),
      form_(new QuestionForm(session, trying::trial_form())),
      text_(new DocumentView(session, DocumentView::Look::Pane)) {
    auto* side = new QWidget;
    auto* fields = new QVBoxLayout(side);
    fields->setContentsMargins({});
    fields->addWidget(form_);
    fields->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(side);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    make_view_layout(this, session.text(trying::trial_form().question))
        ->addWidget(make_side_by_side(scroll, text_, 28), 1);
    setFocusProxy(form_);
    fade_while_busy(job_, text_);
    use_hero();
    form_->set_settings(link_of(place).given);
    connect(job_, &Job::failed, this, [this](const JobError& error) {
        const Phrase notice = form_->show_error(error.field, error.reason)
                                  ? farlook::tr("There is no answer until the marked field is corrected.")
                                  : error.message.as_sentence();
        text_->set_document({.blocks = {doc::paragraph(notice)}});
    });
    connect(form_, &QuestionForm::changed, this, &TryView::answer);
    connect(&session, &Session::game_changed, this, &TryView::answer);
    connect(&session, &Session::hero_changed, this, [this] {
        use_hero();
        answer();
    });
    answer();
}

QString TryView::title() const {
    return QObject::tr("Try an unknown item");
}

doc::Document TryView::document() const {
    return job_->busy() ? doc::Document() : text_->shown();
}

Place TryView::state() const {
    Place place = place_of({.given = form_->settings()});
    place["view"] = "try";
    return place;
}

void TryView::use_hero() {
    hero_ = session().hero() ? std::make_shared<const Hero>(*session().hero()) : nullptr;
    form_->use_hero(hero_);
}

void TryView::answer() {
    const Question question{&trying::trial_form(), &session().game(), form_->settings(), hero_};
    job_->start([question](Job::Flag cancelled) { return trial_document(trying::try_item(question, {}, cancelled)); },
                [this](doc::Document trial) {
                    form_->clear_errors();
                    text_->set_document(std::move(trial));
                });
}

} // namespace farlook::gui
