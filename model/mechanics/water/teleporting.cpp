#include "model/mechanics/water/teleporting.h"

#include "model/mechanics/casting.h"

namespace farlook::setting {
constexpr Setting<int> teleport_strength{"enter-water/teleport-strength"};
constexpr Setting<int> teleport_energy{"enter-water/teleport-energy"};
constexpr Setting<int> teleport_nutrition{"enter-water/teleport-nutrition"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool fail_to_teleport(Dice& dice, const Why& why, std::string_view message) {
    dice.note(why);
    dice.say(message);
    return false;
}

bool is_fed_for_teleporting(Dice& dice, const Character& her, std::optional<int> nutrition) {
    const int needed = her.game()[setting::teleport_nutrition];
    if (nutrition) {
        return *nutrition >= needed;
    }
    if (her.hunger() < Hunger::Hungry || her.hunger() == Hunger::Fainting) {
        return her.hunger() != Hunger::Fainting;
    }
    const auto [least, most] = her.hunger() == Hunger::Hungry ? std::pair{51, 150} : std::pair{1, 50};
    if (least < needed && most >= needed) {
        dice.assume(tr("You have less than the %1 nutrition that teleporting needs.").arg(needed));
    }
    return least >= needed;
}

} // namespace

bool teleports_at_will(Dice& dice, const Character& her, Encumbrance encumbrance, std::optional<int> nutrition) {
    const Game& game = her.game();
    const int level = her.role_is("wizard") ? 8 : 12;
    const bool by_spell = !her.has(Property::Teleportitis) || (her.level() < level && !her.form_has(Trait::Teleports));
    if (by_spell && (!knows_spell(her, "teleport away") || her.is_confused())) {
        if (!her.spells()) {
            dice.assume(tr("You do not know the spell of teleport away."));
        }
        return fail_to_teleport(
            dice, {tr("Teleporting at will needs experience level %1, or the spell").arg(level), "enter-water/at-will"},
            "You are not able to teleport at will.");
    }
    if (!is_fed_for_teleporting(dice, her, nutrition)) {
        dice.note({tr("You are too hungry to teleport"), "enter-water/strength"});
        return false;
    }
    if (const int strength = game[setting::teleport_strength]; her.strength().steps() < strength) {
        return fail_to_teleport(dice, {tr("Teleporting needs Strength %1").arg(strength), "enter-water/strength"},
                                "You lack the strength to teleport.");
    }
    if (const int energy = game[setting::teleport_energy]; her.energy() < energy) {
        return fail_to_teleport(dice, {tr("Teleporting needs %1 power").arg(energy), "enter-water/energy"},
                                "You lack the energy to teleport.");
    }
    if (encumbrance >= Encumbrance::Overtaxed) {
        return fail_to_teleport(dice, {tr("An overtaxed hero cannot teleport"), "enter-water/overtaxed"},
                                "Your concentration falters from carrying so much.");
    }
    if (by_spell) {
        const ItemKind& book = game.item("spellbook of teleport away");
        if (!bar_to_casting(her, book).empty()) {
            dice.note({tr("You cannot cast teleport away now"), "enter-water/at-will"});
            return false;
        }
        if (!casting_of(her, book).succeeds(dice)) {
            return false;
        }
    }
    if (her.carried("Amulet of Yendor") != nullptr &&
        dice.one_in(3, {tr("The Amulet of Yendor stops the teleport"), "enter-water/amulet"})) {
        dice.say("You feel disoriented for a moment.");
        return false;
    }
    return true;
}

} // namespace farlook
