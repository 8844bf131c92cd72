#pragma once

#include "model/item_tests/item_test.h"
#include "model/reading/items/item_line.h"

#include <set>
#include <string>

namespace farlook::item_tests {

using SignKeys = std::set<std::string>;

/// All that a player knows about one item that she has tested.
struct Observation {
    const Game* game = nullptr;
    Test test = Test::Engrave;
    SignKeys signs; ///< Empty if she noticed nothing at all.
    std::optional<Character> her;
    std::optional<OldWriting> old;
    ItemClass item_class = ItemClass::None; ///< None for any.
    std::optional<ItemLine> seen;
    std::vector<const ItemKind*> known; ///< Identified already, so that it is none of them unless nothing else fits.
};

struct Candidate {
    const ItemKind* kind = nullptr;
    Fraction chance;
    Fraction cursed_chance; ///< Given that it is this kind.
};

/// Kinds that are no candidates, but would be in other circumstances.
struct Alternative {
    Phrase difference;
    std::vector<const ItemKind*> kinds;
};

struct Finding {
    /// Likeliest first; the chances sum to 1, unless nothing fits.
    std::vector<Candidate> candidates;
    Distribution<CurseStatus> curse_status;
    Phrase difference; ///< Set if only unusual circumstances explain the signs.
    std::vector<Alternative> alternatives;
    std::vector<const ItemKind*> ruled_out; ///< They fit, but are known already.
    /// The game never makes such an item at random, so all that fit are taken to be equally likely.
    bool not_random = false;
    bool contradicts_her = false; ///< She could not have noticed this as she was said to be, blind for instance.
};

/// Weighs each kind by how often the game makes it, and how likely it is to give those signs.
/// Throws BadInput or Unsupported.
Finding identify(const Observation& observation);
/// The same, with each of the results in place of the signs that she noticed.
std::vector<Finding> identify_each(const Observation& observation, const std::vector<SignKeys>& results);

/// Throws Unsupported if Farlook has not read that test in that game.
void require_test(const Game& game, Test test);

} // namespace farlook::item_tests
