#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"
#include "model/mechanics/signs/sink_ring.h"
#include "model/mechanics/wands/wand_engraving.h"

#include <optional>
#include <vector>

/// Identifying an item by what it did. Nothing here lists what a sign means: the game's rules are run for each kind.
namespace farlook::item_tests {

enum class Test : unsigned char { Engrave, Sink, Altar };

constexpr Test all_tests[] = {Test::Engrave, Test::Sink, Test::Altar};

/// "engrave", "sink" or "altar".
std::string test_name(Test test);
/// Throws BadInput with the nearest name.
Test parse_test(std::string_view name);
/// "Engraving with a wand"
Phrase test_title(Test test);
/// The game's rule for it, or null if Farlook has not read that.
const Source* test_source(const Game& game, Test test);
/// The kinds that can be put to it.
std::vector<const ItemKind*> tested_kinds(const Game& game, Test test);

/// "over burned writing"
Phrase old_writing_phrase(OldWriting old);

/// Where, and by whom, a test is made.
struct Circumstances {
    Character her;
    OldWriting old = OldWriting::Dust;
    SinkSquare sink;
    Phrase difference; ///< From the usual ones: "over burned writing". Empty for those.
};

/// The usual circumstances, then those that differ in one thing that the test heeds. `old` fixes the writing.
std::vector<Circumstances> circumstances_of(Test test, const Character& her, std::optional<OldWriting> old = {});

/// What that very item would show.
Distribution<Signs> signs_shown(Test test, const Circumstances& circumstances, const Item& item);

/// Every sign that the test can give, in any wording.
Signs possible_signs(const Game& game, Test test);

} // namespace farlook::item_tests
