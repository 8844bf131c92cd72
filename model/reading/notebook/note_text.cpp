#include "model/game/game.h"
#include "model/reading/notebook/appearances.h"
#include "model/reading/notebook/notes.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr std::pair<Note::Kind, std::string_view> deed_words[] = {
    {Note::Kind::Prayer, "prayed"},        {Note::Kind::Wish, "wished"},
    {Note::Kind::Hopeful, "felt hopeful"}, {Note::Kind::Reconciled, "felt reconciled"},
    {Note::Kind::Clover, "saw a clover"},  {Note::Kind::Gift, "got a gift"}};
constexpr std::pair<Note::Kind, std::string_view> joining_words[] = {
    {Note::Kind::IsNot, " is not "}, {Note::Kind::Called, " is called "}, {Note::Kind::Is, " is "}};

std::optional<int> count_in(std::string_view text) {
    const auto number = parse_integer(text);
    return number && *number >= 1 && *number <= 2'000'000'000 ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

/// "T120", "T:120" or "120:"
std::optional<int> take_turn(std::string& text) {
    const std::string first = text.substr(0, text.find(' '));
    const auto turn = count_in(replaced(first.substr(first.starts_with('T') ? 1 : 0), ":", ""));
    if (turn) {
        text.erase(0, first.size() + 1);
    }
    return turn;
}

const ItemKind* kind_among(const Game& game, const ItemLine& look, std::string_view name) {
    const auto line = try_item_line(game, name);
    for (const ItemKind* kind : look.candidates) {
        if (same_ignoring_case(kind->bare_name, name) || (line && line->kind() == kind)) {
            return kind;
        }
    }
    throw BadInput(tr("%1 cannot be %2; it may be, for one, %3")
                       .arg(in_quotes(look.appearance))
                       .arg(in_quotes(name))
                       .arg(in_quotes(look.candidates.front()->name)));
}

void read_about_look(const Game& game, std::string_view subject, std::string_view rest, Note& note) {
    const auto look = try_item_line(game, subject);
    if (!look || !has_own_look(*look)) {
        throw BadInput(tr("%1 is no appearance that only one kind has, as 'ruby potion' is").arg(in_quotes(subject)));
    }
    note.appearance = look->appearance;
    if (note.kind == Note::Kind::Called) {
        note.words = rest;
        return;
    }
    constexpr std::string_view because = " because ";
    if (const std::size_t at = rest.find(because); at != std::string_view::npos) {
        note.words = rest.substr(at + because.size());
        rest = rest.substr(0, at);
    }
    for (const std::string& name : split(replaced(rest, " or ", ","), ',')) {
        if (!trimmed(name).empty()) {
            note.kinds.push_back(kind_among(game, *look, trimmed(name)));
        }
    }
    if (note.kinds.empty()) {
        throw BadInput(tr("name a kind, as in 'ruby potion is healing'"));
    }
}

} // namespace

std::string note_text(const Note& note) {
    const std::string turn = note.turn ? 'T' + std::to_string(*note.turn) + ' ' : "";
    for (const auto& [kind, words] : deed_words) {
        if (kind == note.kind) {
            return turn + std::string(words);
        }
    }
    for (const auto& [kind, words] : joining_words) {
        if (kind == note.kind) {
            Words names;
            for (const ItemKind* one : note.kinds) {
                names.push_back(one->bare_name);
            }
            return turn + note.appearance + std::string(words) + joined(names, " or ") +
                   (names.empty() || note.words.empty() ? "" : " because ") + note.words;
        }
    }
    return turn + (note.kind == Note::Kind::Found ? "found " : "note ") + note.words +
           (note.depth ? " on level " + std::to_string(*note.depth) : "");
}

Note read_note(const Game& game, std::string_view typed) {
    std::string text = simplified(typed);
    Note note{.turn = take_turn(text)};
    const std::string lower = lower_case(text.substr(0, 6));
    for (const auto& [kind, words] : deed_words) {
        if (same_ignoring_case(text, words)) {
            note.kind = kind;
            return note;
        }
    }
    if (lower.starts_with("note ")) {
        note.words = text.substr(5);
        return note;
    }
    if (lower == "found ") {
        constexpr std::string_view on = " on level ";
        const std::size_t at = text.rfind(on);
        note.kind = Note::Kind::Found;
        note.depth =
            at != std::string::npos && at > lower.size() ? count_in(text.substr(at + on.size())) : std::nullopt;
        note.words = text.substr(lower.size(), note.depth ? at - lower.size() : std::string::npos);
        return note;
    }
    const std::size_t verb = text.find(" is ");
    for (const auto& [kind, words] : joining_words) {
        if (verb != std::string::npos && text.compare(verb, words.size(), words) == 0) {
            note.kind = kind;
            read_about_look(game, text.substr(0, verb), text.substr(verb + words.size()), note);
            return note;
        }
    }
    throw BadInput(tr("%1 is no note; try 'ruby potion is healing or acid', 'T120 prayed', 'wished', 'found an altar "
                      "on level 5' or 'note' and your own words")
                       .arg(in_quotes(text)));
}

} // namespace farlook
