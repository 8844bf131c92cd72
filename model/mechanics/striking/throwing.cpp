#include "model/mechanics/striking/throwing.h"

#include "model/mechanics/rolls.h"
#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>

namespace farlook {
namespace setting {
constexpr Setting<bool> any_weapon_volleys{"throwing/any-stack-of-weapons-volleys"};
constexpr Setting<bool> quest_launcher_adds_shot{"throwing/quest-launcher-adds-a-shot"};
constexpr Setting<bool> crossbows_are_their_own{"throwing/crossbows-have-their-own-range"};
constexpr Setting<bool> aklys_returns{"throwing/aklys-is-tethered"};
constexpr Setting<bool> hard_stones_last{"throwing/hard-stones-break-half-as-often"};
} // namespace setting

namespace {

bool shoots(const Character& her, const Item& stack, std::string_view ammunition, std::string_view launcher) {
    return stack.is(ammunition) && her.weapon() != nullptr && her.weapon()->is(launcher);
}

int shots_for_race(const Character& her, const Item& stack) {
    return (her.race_is("elf") && shoots(her, stack, "elven arrow", "elven bow")) ||
                   (her.race_is("orc") && shoots(her, stack, "orcish arrow", "orcish bow"))
               ? 1
               : 0;
}

int shots_for_skill(const Character& her, const Item& stack) {
    return std::clamp(static_cast<int>(skill_in(her, stack.kind->skill)) - static_cast<int>(SkillLevel::Basic), 0, 2);
}

bool has_knack(const Character& her, const Item& stack) {
    return (her.role_is("rogue") && stack.kind->skill == "dagger") ||
           (her.role_is("samurai") && shoots(her, stack, "ya", "yumi"));
}

int most_shots_of_old(const Character& her, const Item& stack) {
    const std::string& skill = stack.kind->skill;
    if (!is_shot_from(*stack.kind, her.weapon()) && skill != "dagger" && skill != "dart" && skill != "shuriken") {
        return 1;
    }
    return std::min(1 + shots_for_skill(her, stack) + (her.role_is("ranger") || has_knack(her, stack) ? 1 : 0) +
                        shots_for_race(her, stack),
                    stack.quantity);
}

int most_shots(const Character& her, const Item& stack) {
    const ItemKind& kind = *stack.kind;
    const bool ammunition = kind.has(ItemFlag::Ammunition);
    if (ammunition ? !is_shot_from(kind, her.weapon()) : kind.item_class != ItemClass::Weapon) {
        return 1;
    }
    const bool knack = has_knack(her, stack) ||
                       (her.role_is("caveman") && ((ammunition && kind.skill == "sling") || is_spear(kind))) ||
                       (her.role_is("monk") && kind.skill == "shuriken") ||
                       (her.role_is("ranger") && kind.skill != "dagger");
    const int most = 1 + (knack ? 1 : 0);
    if (her.role_is("wizard") || her.role_is("priest") || (her.role_is("healer") && kind.skill != "knife") ||
        (her.role_is("tourist") && kind.skill != "dart") || her.has(Property::Fumbling) || her.dexterity() <= 6) {
        return most + shots_for_skill(her, stack) / 2;
    }
    const bool own_bow = ammunition && is_artifact(*her.weapon(), her.role().quest_artifact) &&
                         her.game()[setting::quest_launcher_adds_shot];
    return most + shots_for_skill(her, stack) + shots_for_race(her, stack) +
           (her.race_is("gnome") && ammunition && kind.skill == "crossbow" ? 1 : 0) + (own_bow ? 1 : 0);
}

bool is_tethered(const Character& her, const Item& missile) {
    return missile.is("aklys") && missile.wielded && her.game()[setting::aklys_returns];
}

bool has_no_footing(const Character& her) {
    return her.has(Property::Levitation) || her.plane() == "air";
}

/// Her first throw sends her back through the air, unless something anchors her.
bool recoils(const Character& her) {
    if (!has_no_footing(her)) {
        return false;
    }
    const bool drags_ball = her.is(Condition::Punished) && std::ranges::none_of(her.pack(), [](const Item& item) {
                                return item.is("heavy iron ball");
                            });
    return !drags_ball && !her.is(Condition::Trapped) && !her.is(Condition::Tethered) && !her.is(Condition::InLava) &&
           !her.is(Condition::Held) && !her.is(Condition::Grabbed) && !her.is(Condition::Holding);
}

} // namespace

bool is_throwing_weapon(const ItemKind& kind) {
    return kind.has(ItemFlag::Missile) || is_spear(kind) ||
           ((kind.skill == "dagger" || kind.skill == "knife") && kind.has(ItemFlag::Piercing)) ||
           kind.name == "war hammer" || kind.name == "aklys";
}

int roll_shots(Dice& dice, const Character& her, const Item& stack) {
    if (stack.quantity == 1 || her.is_confused() || her.is_stunned() || recoils(her)) {
        return 1;
    }
    const Why why{tr("Missiles in the volley"), "throwing/volley"};
    if (!her.game()[setting::any_weapon_volleys]) {
        return dice.uniform(1, most_shots_of_old(her, stack), why);
    }
    return dice.merge(why, [&] {
        int most = most_shots(her, stack);
        if (stack.kind->skill == "crossbow" && is_shot_from(*stack.kind, her.weapon()) &&
            her.strength().condensed() < (her.race_is("gnome") ? 16 : 18)) {
            most = dice.uniform(1, most, {tr("You are slow to load the crossbow"), "throwing/volley"});
        }
        return std::min(dice.uniform(1, most, why), stack.quantity);
    });
}

Reach reach_of(const Character& her, const Item& missile) {
    const ItemKind& kind = *missile.kind;
    const bool launched = is_shot_from(kind, her.weapon());
    const bool crossbow = launched && kind.skill == "crossbow" && her.game()[setting::crossbows_are_their_own];
    const int force = (crossbow ? 18 : her.strength().condensed()) / 2;
    Reach reach{std::max(force - kind.weight / 40, 1)};
    if (launched) {
        reach.range = crossbow ? 8 : reach.range + 1;
    } else if (kind.has(ItemFlag::Ammunition) && kind.item_class != ItemClass::Gem) {
        reach.range /= 2;
    }
    if (has_no_footing(her)) {
        const int push = std::max(force - reach.range, 1);
        reach.recoil = recoils(her) ? push : 0;
        reach.range = std::max(reach.range - push, 1);
    }
    if (is_artifact(missile, "Mjollnir")) {
        reach.range = (reach.range + 1) / 2;
    } else if (is_tethered(her, missile)) {
        reach.range = std::min(reach.range, 4);
    }
    reach.range = her.is(Condition::Submerged) ? 1 : reach.range;
    return reach;
}

bool comes_back(const Character& her, const Item& missile) {
    return (is_artifact(missile, "Mjollnir") && her.role_is("valkyrie")) || is_tethered(her, missile);
}

Fraction breakage(const Character& her, const Item& missile) {
    const ItemKind& kind = *missile.kind;
    if ((!kind.has(ItemFlag::Ammunition) && !kind.has(ItemFlag::Missile)) || kind.has(ItemFlag::Magical)) {
        return 0;
    }
    const int frailty = 3 + std::max(missile.erosion, missile.secondary_erosion) - missile.enchantment;
    Fraction chance = frailty > 1 ? fraction(frailty - 1, frailty) : fraction(1, 4);
    if (missile.blessed()) {
        chance *= 1 - luck_biased(her.game(), 4, her.luck())[0];
    }
    if (kind.item_class == ItemClass::Gem && (kind.has(ItemFlag::Tough) || missile.is("flint")) &&
        her.game()[setting::hard_stones_last]) {
        chance /= 2;
    }
    return chance;
}

} // namespace farlook
