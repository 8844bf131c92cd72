#include "model/mechanics/striking/bonuses.h"

#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace setting {
constexpr Setting<int> strength_for_two{"blow/percentile-that-gives-two-to-hit"};
} // namespace setting

namespace {

/// From unskilled to expert.
using BySkill = std::array<int, 4>;

int steps_above_unskilled(SkillLevel level) {
    return std::max(static_cast<int>(level) - static_cast<int>(SkillLevel::Unskilled), 0);
}

int weapon_skill_bonus(const Character& her, const Item& weapon, bool in_hand, const BySkill& alone,
                       const BySkill& paired) {
    if (weapon.kind->skill.empty()) {
        return 0;
    }
    const bool two = in_hand && her.second_weapon() != nullptr;
    const SkillLevel own = std::min(skill_in(her, weapon.kind->skill), SkillLevel::Expert);
    const SkillLevel level = two ? std::min(own, skill_in(her, two_weapon_skill)) : own;
    return (two ? paired : alone).at(static_cast<std::size_t>(steps_above_unskilled(level)));
}

int riding_bonus(const Character& her, const BySkill& bonuses) {
    return her.is(Condition::Riding) ? bonuses.at(static_cast<std::size_t>(steps_above_unskilled(
                                           std::min(skill_in(her, riding_skill), SkillLevel::Expert))))
                                     : 0;
}

} // namespace

int skill_to_hit(const Character& her, const Item* weapon, bool in_hand) {
    const int riding =
        riding_bonus(her, {-2, -1, 0, 0}) - (her.is(Condition::Riding) && her.second_weapon() != nullptr ? 2 : 0);
    if (weapon != nullptr) {
        return riding + weapon_skill_bonus(her, *weapon, in_hand, {-4, 0, 2, 3}, {-9, -7, -5, -3});
    }
    return riding +
           (steps_above_unskilled(skill_in(her, bare_hands_skill)) + 2) * (knows_martial_arts(her) ? 2 : 1) / 2;
}

int skill_damage(const Character& her, const Item* weapon, bool in_hand) {
    const int riding = in_hand && her.second_weapon() != nullptr ? 0 : riding_bonus(her, {0, 0, 1, 2});
    if (weapon != nullptr) {
        return riding + weapon_skill_bonus(her, *weapon, in_hand, {-2, 0, 1, 2}, {-3, -1, 0, 1});
    }
    return riding +
           (steps_above_unskilled(skill_in(her, bare_hands_skill)) + 1) * (knows_martial_arts(her) ? 3 : 1) / 2;
}

int jousts_in_five(const Character& her, const Item& lance) {
    return weapon_skill_bonus(her, lance, true, {1, 2, 3, 4}, {1, 2, 3, 4});
}

int dexterity_to_hit(const Character& her) {
    const int dexterity = her.dexterity();
    return dexterity < 8 ? dexterity / 2 - 4 : std::max(dexterity - 14, 0);
}

int strength_to_hit(const Character& her) {
    const std::array steps{6, 8, 17, 18 + her.game()[setting::strength_for_two], 118};
    return static_cast<int>(std::ranges::upper_bound(steps, her.strength().steps()) - steps.begin()) - 2;
}

int strength_damage(const Character& her) {
    if (her.form() != nullptr) {
        return 0;
    }
    constexpr std::array steps{6, 16, 18, 19, 18 + 76, 18 + 91, 118};
    return static_cast<int>(std::ranges::upper_bound(steps, her.strength().steps()) - steps.begin()) - 1;
}

int general_to_hit(const Character& her, const Species& species) {
    const Species* form = her.form();
    const bool elven = form != nullptr ? form->has(Trait::Elf) : her.race_is("elf");
    return (form != nullptr ? form->level : her.level()) + her.ring_bonus("ring of increase accuracy") +
           (species.has(Trait::Orc) && elven ? 1 : 0);
}

} // namespace farlook
