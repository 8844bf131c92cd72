#include "app/gui/browse/search_results.h"

#include "app/gui/browse/hit_list.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>

namespace farlook::gui {

SearchResults::SearchResults(Session& session, QLineEdit* box)
    : session_(session),
      box_(box),
      job_(new Job(this)),
      summary_(make_label({}, "muted")),
      list_(new QListView),
      hits_(new HitList(this)) {
    summary_->setObjectName("search-summary");
    summary_->setContentsMargins(8, 2, 8, 2);
    list_->setObjectName("results");
    list_->setAccessibleName(tr("Search results"));
    set_role(list_, "list");
    list_->setModel(hits_);
    list_->setItemDelegate(make_hit_delegate(session, hits_));
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(summary_);
    column->addWidget(list_);
    setFocusProxy(list_);
    fade_while_busy(job_, list_);
    box->installEventFilter(this);
    list_->installEventFilter(this);
    connect(box, &QLineEdit::textChanged, this, &SearchResults::search);
    connect(&session, &Session::game_changed, this, &SearchResults::search);
    connect(list_, &QListView::clicked, this, [this] { open_current(false); });
    connect(job_, &Job::failed, this, [this](const JobError& error) {
        hits_->set_hits({});
        summary_->setText(session_.text(error.message));
    });
}

void SearchResults::search() {
    open_when_ready_.reset();
    const QString text = box_->text().trimmed();
    if (text.isEmpty()) {
        job_->cancel();
        hits_->set_hits({});
        summary_->clear();
        return;
    }
    if (searched_game_ != &session_.game()) {
        // Made on first use, and on another thread, so that a damaged knowledge base is reported like any failure.
        searched_ = std::async(std::launch::deferred, [&knowledge = session_.knowledge(), &game = session_.game()] {
            return std::make_shared<const SearchedGame>(pages::SearchIndex(knowledge, game),
                                                        pages::FactSheets(knowledge, game));
        });
        searched_game_ = &session_.game();
    }
    job_->start([knowledge = &session_.knowledge(), language = session_.language(), searched = searched_,
                 tools = tool_destinations(),
                 text](Job::Flag) { return find_hits(*knowledge, *searched.get(), language, tools, text); },
                [this](std::vector<Hit> hits) {
                    const QString game = qt(session_.game().name());
                    summary_->setText(
                        hits.empty() ? tr("Nothing found in %1. Try fewer words, or another game.").arg(game)
                                     : tr("Found in %1: %2").arg(game, QLocale().toString(qulonglong{hits.size()})));
                    hits_->set_hits(std::move(hits));
                    list_->setCurrentIndex(hits_->index(0));
                    if (const auto new_tab = std::exchange(open_when_ready_, std::nullopt)) {
                        open_current(*new_tab);
                    }
                });
}

void SearchResults::open_current(bool new_tab) {
    if (list_->currentIndex().isValid()) {
        Place place = hits_->at(list_->currentIndex().row()).place();
        // "fight watchman" asks about her, unlike the example in an article.
        if (place["view"] == "question" && place.contains("given") && session_.hero()) {
            place["from-hero"] = true;
        }
        session_.open(place, new_tab);
        emit finished();
    }
}

bool SearchResults::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool new_tab = press->modifiers().testFlag(Qt::ControlModifier);
    switch (press->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (watched == box_ && job_->busy()) {
            open_when_ready_ = new_tab;
        } else {
            open_current(new_tab);
        }
        return true;
    case Qt::Key_Escape:
        box_->clear();
        emit finished();
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        return watched == box_ && QApplication::sendEvent(list_, event);
    default:
        return false;
    }
}

} // namespace farlook::gui
