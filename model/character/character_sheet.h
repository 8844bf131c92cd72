#pragma once

#include "model/character/attributes.h"
#include "model/character/possession.h"
#include "model/character/states.h"

#include <map>
#include <optional>

namespace farlook {

/// Something other than a prayer that changed her prayer timeout, or told of it.
struct TimeoutChange {
    enum class Kind : unsigned char { Wish, Shortened, Ended, Gift };

    Kind kind = Kind::Wish;
    int turn = 0;
};

/// The plain facts from which a Character is made. Its defaults are those of a bare hero.
struct CharacterSheet {
    const Role* role = nullptr; ///< Null for the game's usual one.
    const Race* race = nullptr;
    Gender gender = Gender::Female;
    Alignment alignment = Alignment::Neutral;
    const Species* form = nullptr;
    int level = 1;
    int lost_levels = 0;

    /// Her own, by Attribute, without what her gear adds. Strength is in steps.
    std::array<int, all_attributes.size()> attributes{12, 12, 12, 12, 12, 12};
    std::array<int, all_attributes.size()> lost_attributes{};

    int hit_points = 200; ///< Her form's, if she is polymorphed.
    int maximum_hit_points = 200;
    std::optional<int> own_hit_points; ///< Those of the body under her form.
    std::optional<int> own_maximum_hit_points;
    int energy = 10;
    int maximum_energy = 10;
    int unexplained_armor_class = 0; ///< Her armor class less what form, gear and protection account for.
    int protection = 0;              ///< Points that her god or a priest has granted.

    int own_luck = 0;
    int unexplained_luck = 0; ///< From a luck item that is not in `pack`.
    int alignment_record = 10;
    int god_anger = 0;
    std::optional<int> last_prayer;             ///< Its turn; 0 if she has never prayed.
    std::vector<TimeoutChange> timeout_changes; ///< Since then, the oldest first.
    std::optional<bool> can_safely_pray;
    bool crowned = false;
    bool demigod = false; ///< She had killed the Wizard of Yendor, or done the invocation, when she last prayed.

    int depth = 1;
    std::string branch; ///< As Hero::branch; empty if it is not known.
    std::string plane;  ///< As Hero::plane; empty if it is not known, and off the Planes.
    std::optional<int> turn;
    int gold = 0; ///< Carried openly. Loose gold is never in `pack`.

    Terms<Property> intrinsics;
    /// Whether those of her role, race and level are added. They are for a real hero, and not for typed keys.
    bool innate_role = false;
    bool innate_race = false;
    Terms<Condition> conditions;
    Hunger hunger = Hunger::NotHungry;
    std::optional<Encumbrance> encumbrance;                ///< Unset if it follows from her load.
    std::map<std::string, SkillLevel, std::less<>> skills; ///< Those that are known, named as in Role::skill_limits.
    std::optional<std::vector<std::string>> spells;        ///< "force bolt"
    std::vector<const ItemKind*> discoveries;

    std::vector<Possession> pack; ///< In the order of her inventory.
};

} // namespace farlook
