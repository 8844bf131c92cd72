#pragma once

#include "model/mechanics/scrolls/enchanted.h"
#include "model/question/scenario.h"

/// What the questions on scrolls have in common.
namespace farlook::rules {

constexpr long most_scrolls = 100;

/// The events `evaporated` and `erodeproofed`, and the values `enchantment` and `curse-status`.
Outcome enchanted_outcome(const Enchanted& item);
std::vector<Quantity> enchanted_values();

/// The question's item. Refuses one that fails the test, or whose enchantment is beyond what a game sees.
Possession item_to_enchant(const Given& given, const parameter::ItemFilter& fits, const Phrase& objection);

/// Whether her paste lists the item without the enchantment that it has.
bool hides_enchantment(const Given& given);
/// Throws Unsettled if a hidden enchantment may destroy the item: for +0, the last safe one and the two past it.
void settle_enchantment(const Given& given, int safe_limit);
std::vector<Supposition> enchantment_suppositions(const Answer& answer, const Given& given);

/// `charges` and `recharges`, for an item that hides both.
Parameter hidden_charges_parameter();
Parameter hidden_recharges_parameter();

/// Her, if a scroll of charging that she reads goes to an item.
const Character& able_to_charge(const Given& given);

/// Refuses a piece that her form cannot wear, or one from her pack that a curse keeps off.
void check_able_to_wear(const Character& her, const Possession& piece);
/// Her with that piece on, in place of whatever she wears there.
Character dressed_in(const Character& her, Possession piece);

/// The chance of the loss, and the range of the value otherwise. Empty if nothing can be lost.
Phrase risk_headline(const Answer& answer, std::string_view loss, std::string_view value);

} // namespace farlook::rules
