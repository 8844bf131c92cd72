#include "app/gui/shell/tab.h"

#include "app/gui/browse/destinations.h"
#include "app/gui/common/job.h"
#include "app/gui/shell/make_view.h"

#include <QBoxLayout>
#include <QJsonArray>

#include <algorithm>

namespace farlook::gui {
namespace {

constexpr std::size_t longest_history = 50;

} // namespace

Tab::Tab(Session& session, const QJsonObject& state) : session_(session), stored_title_(state["title"].toString()) {
    const QJsonArray history = state["history"].toArray();
    for (const auto& place : history) {
        history_.push_back(place.toObject());
    }
    if (history_.empty()) {
        history_.emplace_back();
    }
    position_ = std::clamp(state["position"].toInt(), 0, static_cast<int>(history_.size()) - 1);
    (new QVBoxLayout(this))->setContentsMargins({});
}

QJsonObject Tab::state_for(const Place& place) {
    return {{"history", QJsonArray{place}}};
}

QJsonObject Tab::state() const {
    QJsonArray history;
    for (const Place& place : history_) {
        history.append(place);
    }
    history[position_] = place();
    return {{"history", history}, {"position", position_}, {"title", title()}};
}

View& Tab::view() {
    if (view_ == nullptr) {
        view_ = make_view(session_, place(), this);
        layout()->addWidget(view_);
        connect(view_, &View::title_changed, this, &Tab::changed);
        for (const Job* job : view_->findChildren<Job*>()) {
            connect(job, &Job::busy_changed, this, &Tab::changed);
        }
        view_->show();
    }
    return *view_;
}

Place Tab::place() const {
    Place place = view_ != nullptr ? view_->state() : history_[static_cast<std::size_t>(position_)];
    // Going back, like restoring a tab, must not change the game under the player's eyes.
    place.remove("game");
    return place;
}

QString Tab::title() const {
    return view_ != nullptr ? view_->title() : stored_title_;
}

bool Tab::busy() const {
    const QList<Job*> jobs = view_ != nullptr ? view_->findChildren<Job*>() : QList<Job*>();
    return std::any_of(jobs.begin(), jobs.end(), [](const Job* job) { return job->busy(); });
}

void Tab::keep_entries() {
    const Place now = view_ != nullptr ? place() : Place();
    if (const QString key = entries_key(now); !key.isEmpty() && !(session_.hero() && is_example(now))) {
        session_.entries()[key] = now;
    }
}

void Tab::hideEvent(QHideEvent* event) {
    keep_entries();
    QWidget::hideEvent(event);
}

void Tab::leave() {
    keep_entries();
    history_[static_cast<std::size_t>(position_)] = place();
    if (View* old = std::exchange(view_, nullptr)) {
        // The click that leads away may still be in the old view's hands.
        old->hide();
        old->setParent(nullptr);
        old->deleteLater();
    }
}

void Tab::go(const Place& place) {
    leave();
    history_.resize(static_cast<std::size_t>(position_) + 1);
    history_.push_back(place);
    if (history_.size() > longest_history) {
        history_.erase(history_.begin());
    }
    position_ = static_cast<int>(history_.size()) - 1;
    view();
    emit changed();
}

bool Tab::can_step(int steps) const {
    return position_ + steps >= 0 && position_ + steps < static_cast<int>(history_.size());
}

void Tab::step(int steps) {
    if (can_step(steps)) {
        leave();
        position_ += steps;
        view().setFocus();
        emit changed();
    }
}

} // namespace farlook::gui
