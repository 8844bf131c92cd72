#include "model/reading/notebook/notes.h"

#include "model/reading/hero/hero_lists.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

bool bears_on_timeout(const Note& note) {
    return note.kind >= Note::Kind::Prayer && note.kind <= Note::Kind::Gift;
}

/// She may have prayed while nobody watched, so what was noted until then no longer dates her timeout.
int turn_of_losing_track(const Hero& hero) {
    const auto lost = hero.last_seen.find("last-prayer");
    return !hero.last_prayer && lost != hero.last_seen.end() ? lost->second : 0;
}

} // namespace

std::string notebook_text(const std::vector<Note>& notes) {
    std::string text;
    for (const Note& note : notes) {
        text += note_text(note) + '\n';
    }
    return text;
}

void set_notebook(Hero& hero, const Game& game, std::string_view text) {
    std::vector<Note> notes;
    for (const std::string& line : split(text, '\n')) {
        if (notes.size() > most_notes) {
            throw BadInput(tr("a notebook holds at most %1 notes").arg(std::to_string(most_notes)));
        }
        try {
            if (!trimmed(line).empty()) {
                notes.push_back(read_note(game, line));
            }
        } catch (const BadInput&) {
            notes.push_back({.words = simplified(line)});
        }
    }
    hero.notebook = std::move(notes);
    settle_items(game, hero);
}

bool add_note(Hero& hero, const Game& game, Note note) {
    note.turn = note.turn ? note.turn : hero.turn;
    note.depth = note.depth || note.kind != Note::Kind::Found ? note.depth : hero.depth;
    const auto says_the_same = [&](Note old) {
        old.turn = bears_on_timeout(old) ? old.turn : note.turn;
        return old == note;
    };
    if (hero.notebook.size() >= most_notes || std::any_of(hero.notebook.begin(), hero.notebook.end(), says_the_same)) {
        return false;
    }
    hero.notebook.push_back(std::move(note));
    if (!hero.notebook.back().appearance.empty()) {
        settle_items(game, hero);
    }
    return true;
}

void add_typed_note(Hero& hero, const Game& game, std::string_view text) {
    Note note = read_note(game, text);
    if (bears_on_timeout(note) && !note.turn && !hero.turn) {
        throw BadInput(tr("the turn is not known; give it first, as in %1").arg(in_quotes("T1200 " + note_text(note))));
    }
    if (hero.turn && note.turn > hero.turn) {
        throw BadInput(tr("turn %1 is still to come; you are at turn %2")
                           .arg(std::to_string(note.turn.value_or(0)))
                           .arg(std::to_string(*hero.turn)));
    }
    // Her turn may be stale, and a wish left out would make prayer look safer than it is.
    if (note.kind == Note::Kind::Wish && hero.notebook.size() < most_notes) {
        note.turn = note.turn ? note.turn : hero.turn;
        hero.notebook.push_back(std::move(note));
    } else if (!add_note(hero, game, std::move(note))) {
        throw BadInput(hero.notebook.size() >= most_notes ? tr("the notebook is full; remove a note")
                                                          : tr("that is in the notebook already"));
    }
}

std::optional<int> latest_prayer(const Hero& hero) {
    std::optional<int> latest = hero.last_prayer;
    for (const Note& note : hero.notebook) {
        if (note.kind == Note::Kind::Prayer && note.turn > turn_of_losing_track(hero)) {
            latest = std::max(latest, note.turn);
        }
    }
    return latest;
}

std::vector<const Note*> notes_since_prayer(const Hero& hero) {
    const int since = std::max(latest_prayer(hero).value_or(0), turn_of_losing_track(hero) + 1);
    std::vector<const Note*> notes;
    for (const Note& note : hero.notebook) {
        if (note.kind == Note::Kind::Prayer && note.turn == since) {
            std::erase_if(notes, [&](const Note* earlier) { return earlier->turn == since; });
        } else if (bears_on_timeout(note) && note.turn >= since) {
            notes.push_back(&note);
        }
    }
    std::stable_sort(notes.begin(), notes.end(),
                     [](const Note* one, const Note* other) { return one->turn < other->turn; });
    return notes;
}

} // namespace farlook
