#include "app/gui/browse/page_view.h"

#include "app/gui/browse/listings.h"
#include "app/gui/common/document_view.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "model/document/cells.h"
#include "model/pages/messages.h"
#include "model/pages/page.h"
#include "model/text/errors.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace farlook::gui {

PageView::PageView(Session& session, Place place, QWidget* parent)
    : View(session, parent),
      place_(std::move(place)),
      job_(new Job(this)),
      notice_(new QFrame),
      notice_text_(make_label({})),
      text_(new DocumentView(session)) {
    notice_text_->setObjectName("differences");
    set_role(notice_, "notice");
    QToolButton* clear = make_icon_button(Icon::Close, QObject::tr("Clear the marks"));
    auto* row = new QHBoxLayout(notice_);
    row->setContentsMargins(14, 3, 6, 3);
    row->addWidget(notice_text_, 1);
    row->addWidget(clear);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(notice_);
    column->addWidget(text_);
    notice_->hide();
    setFocusProxy(text_);
    fade_while_busy(job_, text_);
    connect(clear, &QToolButton::clicked, this, [this] {
        notice_->hide();
        text_->set_document(text_->shown());
    });
    connect(job_, &Job::failed, this, [this](const JobError& error) {
        show_page({link_of(place_).target, {}, {doc::paragraph(error.message, doc::Style::Danger)}}, false);
    });
    connect(&session, &Session::game_changed, this, &PageView::load);
    connect(&session, &Session::hero_changed, this, [this] {
        if (this->session().game().find_monster(link_of(place_).target) != nullptr) {
            place_ = state();
            load();
        }
    });
    load();
}

QString PageView::title() const {
    return text_->shown().title.empty() ? place_["name"].toString() : session().text(text_->shown().title);
}

doc::Document PageView::document() const {
    if (job_->busy() || shown_game_ == nullptr) {
        return {};
    }
    // What is copied for a wiki must not speak of the editor's own hero.
    const std::string name = link_of(place_).target;
    return session().hero() && place_["view"] == "page" && shown_game_->find_monster(name) != nullptr
               ? pages::page(session().knowledge(), *shown_game_, name)
               : text_->shown();
}

Place PageView::state() const {
    Place state = place_;
    if (!state.contains("scroll")) {
        state["scroll"] = text_->reading_position();
    }
    return state;
}

void PageView::load() {
    const auto hero = session().hero() ? std::make_shared<const Hero>(*session().hero()) : nullptr;
    const auto make = [hero, knowledge = &session().knowledge(), game = &session().game(),
                       view = place_["view"].toString(),
                       name = link_of(place_).target](Job::Flag cancelled) -> std::pair<doc::Document, bool> {
        try {
            return {view == "questions" ? subject_document(question_subjects(*game), *game)
                    : view == "subject" ? subject_document(*knowledge, *game, name)
                                        : pages::page(*knowledge, *game, name, cancelled, {}, hero),
                    true};
        } catch (const NotFound& error) {
            if (const auto passages = pages::read_messages(*knowledge, *game, name.substr(0, 1000));
                pages::any_known(passages) || pages::reads_as_message(name)) {
                return {pages::message_page(*knowledge, *game, passages), false};
            }
            return {missing_page(*knowledge, *game, name, error.phrase()), false};
        }
    };
    job_->start(make, [this](std::pair<doc::Document, bool> page) { show_page(std::move(page.first), page.second); });
}

void PageView::show_page(doc::Document page, bool found) {
    const bool compare =
        found && shown_game_ != nullptr && shown_game_ != &session().game() && place_["view"] == "page";
    text_->set_document(std::move(page), compare ? std::optional(text_->shown()) : std::nullopt);
    if (compare) {
        tell_differences();
    }
    notice_->setVisible(compare);
    shown_game_ = found ? &session().game() : nullptr;
    if (place_.contains("scroll")) {
        text_->set_reading_position(place_.take("scroll").toInt());
    }
    emit title_changed();
}

void PageView::tell_differences() {
    const QString sentence = text_->differences() > 0 ? QObject::tr("◆ marks what differs from %1.")
                                                      : QObject::tr("Everything on this page is also said for %1.");
    notice_text_->setText(sentence.arg(qt(shown_game_->name())));
}

} // namespace farlook::gui
