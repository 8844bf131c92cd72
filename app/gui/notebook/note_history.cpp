#include "app/gui/notebook/note_history.h"

namespace farlook::gui {

NoteHistory& NoteHistory::of(Session& session) {
    auto* found = session.findChild<NoteHistory*>();
    return found != nullptr ? *found : *new NoteHistory(session);
}

NoteHistory::NoteHistory(Session& session) : QObject(&session) {
    connect(&session, &Session::hero_changed, this, [this, &session] { follow_hero(session.hero()); });
    follow_hero(session.hero());
}

void NoteHistory::push(Change change) {
    changes_.push_back(std::move(change));
    emit changed();
}

NoteHistory::Change NoteHistory::pop() {
    Change last = std::move(changes_.back());
    changes_.pop_back();
    emit changed();
    return last;
}

void NoteHistory::follow_hero(const std::optional<Hero>& hero) {
    const Hero nobody;
    const Hero& now = hero ? *hero : nobody;
    if ((!name_.empty() && now.name != name_) || (!role_.empty() && now.role != role_) ||
        now.turn.value_or(0) < turn_) {
        changes_.clear();
        emit changed();
    }
    name_ = now.name;
    role_ = now.role;
    turn_ = now.turn.value_or(0);
}

} // namespace farlook::gui
