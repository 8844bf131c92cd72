#include "model/notebook/noted_tests.h"

#include "model/item_tests/sign_reader.h"
#include "model/notebook/noted_prices.h"
#include "model/question/pasted_sheet.h"
#include "model/reading/notebook/appearances.h"
#include "model/reading/notebook/notes.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

using item_tests::Test;

/// What she wrote over is not known, so whatever would fit over any writing stays in.
Note note_of_test(const Hero& hero, item_tests::Observation observation, const ItemLine& look) {
    observation.her = character_of(*observation.game, hero);
    observation.seen = look;
    const bool engraved = observation.test == Test::Engrave;
    std::vector<const ItemKind*> fitting;
    // Over engraved or burned writing most wands show nothing, but then the game says that she cannot write.
    const Words writings = !engraved                   ? Words{"dust"}
                           : observation.signs.empty() ? Words{"dust", "none"}
                                                       : old_writing_names();
    for (const std::string& writing : writings) {
        observation.old = parse_old_writing(writing);
        const item_tests::Finding finding = item_tests::identify(observation);
        for (const item_tests::Candidate& candidate : finding.candidates) {
            fitting.push_back(candidate.kind);
        }
        // Nor is what lay in the sink.
        for (const item_tests::Alternative& other :
             engraved ? std::vector<item_tests::Alternative>() : finding.alternatives) {
            fitting.insert(fitting.end(), other.kinds.begin(), other.kinds.end());
        }
    }
    Note note{.kind = Note::Kind::Is,
              .appearance = look.appearance,
              .kinds = look.candidates,
              .words = engraved ? "of engraving" : "of a sink"};
    std::erase_if(note.kinds, [&](const ItemKind* kind) { return std::ranges::count(fitting, kind) == 0; });
    return note;
}

/// "You write in the dust with an oak wand."
std::optional<ItemLine> wand_written_with(const Game& game, const Hero& hero, std::string_view messages) {
    constexpr std::string_view with = " in the dust with ";
    const std::size_t at = messages.rfind(with);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    messages.remove_prefix(at + with.size());
    const auto line = try_item_line(game, messages.substr(0, messages.find('.')));
    const bool is_wand = line && line->candidates.front()->item_class == ItemClass::Wand;
    return is_wand ? try_item_line(game, look_of(hero, *line)) : std::nullopt;
}

} // namespace

bool note_engraving(const Game& game, Hero& hero, std::string_view messages) {
    try {
        const auto wand = wand_written_with(game, hero, messages);
        const auto found = wand ? item_tests::observations_in(game, messages) : std::vector<item_tests::Observation>();
        if (!wand || found.size() != 1 || found.front().test != Test::Engrave) {
            return false;
        }
        Note note = note_of_test(hero, found.front(), *wand);
        return !note.kinds.empty() && add_note(hero, game, std::move(note));
    } catch (const BadInput&) {
        return false; // This game's test is not known.
    }
}

void add_note_or_test(Hero& hero, const Game& game, std::string_view text) {
    constexpr std::string_view showed = " showed ";
    const std::size_t at = text.find(showed);
    const auto look = at == std::string_view::npos ? std::nullopt : try_item_line(game, text.substr(0, at));
    if (!look || !has_own_look(*look)) {
        add_typed_note(hero, game, text);
        return;
    }
    const ItemClass item_class = look->candidates.front()->item_class;
    if (item_class != ItemClass::Wand && item_class != ItemClass::Ring) {
        throw BadInput(tr("only engraving with a wand, or dropping a ring into a sink, shows what it is"));
    }
    const Test test = item_class == ItemClass::Wand ? Test::Engrave : Test::Sink;
    const Note note =
        note_of_test(hero, item_tests::observations_told(game, text.substr(at + showed.size()), test).front(), *look);
    if (note.kinds.empty()) {
        throw BadInput(tr("nothing that %1 may be shows that").arg(in_quotes(look->appearance)));
    }
    add_typed_note(hero, game, note_text(note));
}

void NoteTaker::operator()(const Game& game, Hero& hero, const std::string& message) {
    constexpr std::size_t longest_engraving = 600;
    note_prices_in(game, hero, message);
    if (message.find(" in the dust with ") != std::string::npos) {
        *this = {};
        turn_ = hero.turn;
    } else if (engraving_.empty() || engraving_.size() > longest_engraving ||
               hero.turn.value_or(0) - turn_.value_or(0) > 1) {
        return;
    }
    // The game's questions are followed by whatever she types.
    if (message.find('?') != std::string::npos) {
        return;
    }
    engraving_ += message + "  ";
    if (noted_ && std::erase(hero.notebook, *noted_) > 0) {
        set_notebook(hero, game, notebook_text(hero.notebook));
    }
    noted_ = note_engraving(game, hero, engraving_) ? std::optional(hero.notebook.back()) : std::nullopt;
}

} // namespace farlook
