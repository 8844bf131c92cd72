#include "app/gui/beside/paste_view.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "model/document/cells.h"
#include "model/paste/paste.h"
#include "model/text/strings.h"

#include <QVBoxLayout>

namespace farlook::gui {

PasteView::PasteView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent), pasted_(place["text"].toString()), job_(new Job(this)), text_(new DocumentView(session)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(text_);
    setFocusProxy(text_);
    fade_while_busy(job_, text_);
    connect(job_, &Job::failed, this, [this](const JobError& error) {
        show_answer({farlook::tr("Pasted text"), {}, {doc::paragraph(error.message.as_sentence())}});
    });
    connect(&session, &Session::game_changed, this, &PasteView::answer);
    connect(&session, &Session::hero_changed, this, &PasteView::answer);
    answer();
}

QString PasteView::title() const {
    return text_->shown().title.empty() ? QObject::tr("Pasted text") : session().text(text_->shown().title);
}

doc::Document PasteView::document() const {
    return job_->busy() ? doc::Document() : text_->shown();
}

void PasteView::answer() {
    const auto hero = session().hero() ? std::make_shared<const Hero>(*session().hero()) : nullptr;
    job_->start(
        [knowledge = &session().knowledge(), game = &session().game(), text = pasted_.toStdString(), hero](Job::Flag) {
            const auto paste = read_paste(*knowledge, *game, text, hero);
            return paste ? paste_document(*knowledge, *game, *paste)
                         : doc::Document{farlook::tr("Pasted text"),
                                         {},
                                         {doc::paragraph(farlook::tr("This is not known in %1.").arg(game->name()))}};
        },
        [this](doc::Document document) { show_answer(std::move(document)); });
}

void PasteView::show_answer(doc::Document document) {
    // A followed hero changes at every turn.
    const int position = text_->reading_position();
    text_->set_document(std::move(document));
    text_->set_reading_position(position);
    emit title_changed();
}

} // namespace farlook::gui
