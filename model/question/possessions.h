#pragma once

#include "model/character/possession.h"
#include "model/question/parameter.h"
#include "model/question/question.h"
#include "model/reading/hero/hero.h"

#include <span>

namespace farlook {

/// A line of the hero's inventory, for the question's game.
struct InventoryLine {
    ItemLine line;
    ItemPlace place;
    std::vector<InventoryLine> contents;
};

/// Empty without a hero. Throws BadInput if she has something that the question's game lacks.
std::vector<InventoryLine> inventory_lines(const Question& question);

/// The item as it is guessed to be. Without a guess it is uncursed, and the heaviest kind that it may be.
Possession possession_of(const ItemLine& line, const ItemPlace& place, std::span<const Guess> guesses);
Possession possession_of(const InventoryLine& line, std::span<const Guess> guesses);

/// The items in the value of a parameter that takes one item, or a list of them.
std::vector<std::string> item_entries(const Parameter& parameter, const std::string& value);

/// An item given by its inventory letter: "b", or "+3 b" to try it with another enchantment.
struct SlotReference {
    char letter = '\0';
    std::optional<int> enchantment;
};
std::optional<SlotReference> slot_reference(std::string_view text);

} // namespace farlook
