#include "model/mechanics/striking/blow.h"

#include "model/mechanics/harm/defences.h"
#include "model/mechanics/rolls.h"
#include "model/mechanics/striking/artifact_blow.h"
#include "model/mechanics/striking/bashing.h"
#include "model/mechanics/striking/bonuses.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/mechanics/striking/weapon_rolls.h"

#include <algorithm>
#include <cstdlib>

namespace farlook {
namespace setting {
constexpr Setting<bool> skill_always_counts{"blow/skill-counts-for-the-weakest-blow"};
constexpr Setting<bool> strength_by_hands{"blow/strength-is-shared-between-hands"};
constexpr Setting<bool> backstab_in_melee_only{"blow/backstab-only-in-melee"};
constexpr Setting<bool> backstab_needs_a_back{"blow/backstab-needs-a-back-and-takes-the-helpless"};
constexpr Setting<bool> trap_stops_joust{"blow/no-jousting-in-a-trap"};
constexpr Setting<bool> grimtooth_poisons{"blow/grimtooth-poisons"};
constexpr Setting<bool> stones_pass_through{"blow/stones-pass-through-rock-dwellers"};
} // namespace setting

namespace {

/// The d20's face, as far as it matters; 0 for a miss.
struct HitRoll {
    int face;

    Phrase describe() const {
        return face == 0                     ? tr("a miss")
               : face > highest_special_roll ? tr("a hit")
                                             : tr("a hit with a roll of %1").arg(face);
    }
    auto operator<=>(const HitRoll&) const = default;
};

/// The damage of a blow that has landed.
class Landing {
public:
    Landing(Dice& dice, const Character& her, const Quarry& quarry, const Target& target, const Stroke& stroke)
        : dice_(dice),
          her_(her),
          game_(her.game()),
          foe_(quarry.monster()),
          species_(quarry.species()),
          target_(target),
          stroke_(stroke),
          launched_(stroke.thrown && is_shot_from(*stroke.weapon->kind, her.weapon())) {}

    Blow operator()(int roll) {
        if (!(stroke_.weapon == nullptr ? punch() : use(*stroke_.weapon, roll))) {
            return {.landed = true};
        }
        if (blow_.damage > 0) {
            blow_.damage += her_.ring_bonus("ring of increase damage") + strength() + skill();
            blow_.damage = game_[setting::skill_always_counts] ? std::max(blow_.damage, 1) : blow_.damage;
        }
        if (poisoned_ && !species_.resists(Resistance::Poison)) {
            blow_.slays = dice_.one_in(10, {tr("The poison is deadly"), "blow/poison"}) || blow_.slays;
            blow_.damage += blow_.slays ? 0 : dice_.uniform(1, 6, {tr("The poison's damage"), "blow/poison"});
        }
        blow_.damage = std::max(blow_.damage, foe_.is("shade") ? 0 : 1);
        blow_.damage +=
            jousting_ ? dice_.total(2, stroke_.weapon->wielded ? 10 : 2, {tr("The joust"), "blow/joust"}) : 0;
        blow_.staggers = jousting_ || (stroke_.weapon == nullptr && staggers());
        return blow_.slays ? Blow{.landed = true, .slays = true, .cancels = blow_.cancels} : blow_;
    }

private:
    bool punch() {
        if (!foe_.is("shade")) {
            blow_.damage =
                dice_.uniform(1, knows_martial_arts(her_) ? 4 : 2, {tr("Your bare hand's damage"), "blow/bare-hands"});
            skilled_ = blow_.damage > 1 || game_[setting::skill_always_counts];
        }
        const Possession* gloves = her_.worn(Slot::Gloves);
        if (gloves != nullptr && gloves->blessed() && hates_blessings(species_)) {
            blow_.damage += dice_.uniform(1, 4, {tr("The blessing burns it"), "blow/bare-hands"});
        } else if (gloves == nullptr && stroke_.silver_ring && hates_silver(species_)) {
            blow_.damage += dice_.uniform(1, 20, {tr("The silver sears it"), "blow/bare-hands"});
        }
        return true;
    }

    bool use(const Item& item, int roll) {
        const ItemKind& kind = *item.kind;
        if (stroke_.thrown && (kind.material == Material::Gemstone || kind.material == Material::Mineral) &&
            foe_.has(Trait::Phases) && !foe_.has(Trait::Unsolid) && game_[setting::stones_pass_through]) {
            return false;
        }
        if (!is_weapon(kind) && kind.item_class != ItemClass::Gem) {
            const std::optional<int> damage = roll_object_damage(dice_, game_, item, species_);
            blow_.damage = damage.value_or(0);
            blow_.slays = is_petrifying_corpse(&item) && !species_.resists(Resistance::Stoning);
            return damage.has_value();
        }
        if (is_misused(her_, item, stroke_.thrown)) {
            blow_.damage = roll_misused_damage(dice_, her_, item, species_, stroke_.thrown);
            return true;
        }
        blow_.damage = roll_weapon_damage(dice_, game_, item, {species_});
        skilled_ = blow_.damage > 1 || game_[setting::skill_always_counts];
        if (blow_.damage > 1 && backstabs(item)) {
            blow_.damage += dice_.uniform(1, her_.level(), {tr("You strike it from behind"), "blow/backstab"});
        }
        if (item.artifact != nullptr && !add_artifact(dice_, her_, species_, target_, item, roll, blow_)) {
            return false;
        }
        if (!stroke_.thrown && blow_.damage > 0 && kind.skill == "lance" && her_.is(Condition::Riding)) {
            joust(item);
        }
        if (launched_ && ((her_.role_is("samurai") && item.is("ya") && her_.weapon()->is("yumi")) ||
                          (her_.race_is("elf") && item.is("elven arrow") && her_.weapon()->is("elven bow")))) {
            ++blow_.damage;
        }
        poisoned_ = (item.poisoned && stroke_.thrown && (launched_ || kind.has(ItemFlag::Missile))) ||
                    (is_artifact(item, "Grimtooth") && roll <= 5 && game_[setting::grimtooth_poisons]);
        return true;
    }

    void joust(const Item& lance) {
        if (foe_.holds_her || her_.has(Property::Fumbling) || her_.is_stunned() ||
            (her_.is(Condition::Trapped) && game_[setting::trap_stops_joust])) {
            return;
        }
        const int in_five = jousts_in_five(her_, lance);
        jousting_ = dice_.chance(in_five, 5, {tr("You joust it"), "blow/joust"});
        skilled_ = skilled_ || jousting_;
        blow_.shatters =
            jousting_ && !foe_.has(Trait::Unsolid) &&
            dice_.chance(luck_biased(game_, 50, her_.luck())[49] / in_five, {tr("Your lance shatters"), "blow/joust"});
    }

    bool backstabs(const Item& weapon) const {
        if (!her_.role_is("rogue") || her_.form() != nullptr || foe_.holds_her || her_.second_weapon() != nullptr ||
            (game_[setting::backstab_in_melee_only] && (stroke_.thrown || is_artifact(weapon, "Cleaver")))) {
            return false;
        }
        if (!game_[setting::backstab_needs_a_back]) {
            return target_.fleeing;
        }
        const bool backless = foe_.has(Trait::Amorphous) || foe_.is("air elemental") ||
                              std::string_view("v beF").find(species_.symbol) != std::string_view::npos;
        // The roll to hit frees a paralysed monster one time in ten, before the blow lands.
        return !backless && can_see(her_, species_) &&
               (target_.fleeing || target_.asleep ||
                (target_.paralysed && !dice_.one_in(10, {tr("It can move again"), "blow/to-hit"})));
    }

    int strength() const {
        const int bonus = launched_ ? 0 : strength_damage(her_);
        if (stroke_.thrown || !game_[setting::strength_by_hands]) {
            return bonus;
        }
        const int size = std::abs(bonus);
        const bool both_hands = stroke_.weapon != nullptr && stroke_.weapon->kind->has(ItemFlag::TwoHanded);
        return (bonus < 0 ? -1 : 1) * (stroke_.one_of_two ? (3 * size + 2) / 4
                                       : both_hands       ? (3 * size + 1) / 2
                                                          : size);
    }

    int skill() const {
        return skilled_ ? skill_damage(her_, launched_ ? her_.weapon() : stroke_.weapon, launched_ || !stroke_.thrown)
                        : 0;
    }

    bool staggers() const {
        return blow_.damage > 1 && her_.form() == nullptr && her_.worn(Slot::Suit) == nullptr &&
               her_.worn(Slot::Shield) == nullptr && !is_big(species_) && !foe_.has(Trait::ThickHide) &&
               dice_.chance(static_cast<int>(skill_in(her_, bare_hands_skill)) -
                                static_cast<int>(SkillLevel::Unskilled),
                            100, {tr("It staggers back"), "blow/stagger"});
    }

    Dice& dice_;
    const Character& her_;
    const Game& game_;
    const Monster& foe_;
    const Species& species_;
    const Target& target_;
    const Stroke& stroke_;
    bool launched_;
    Blow blow_{.landed = true};
    bool skilled_ = false;
    bool poisoned_ = false;
    bool jousting_ = false;
};

} // namespace

Phrase Blow::describe() const {
    return !landed ? tr("a miss") : slays ? tr("it is slain outright") : tr("%1 damage").arg(damage);
}

Blow strike(Dice& dice, const Character& her, const Quarry& quarry, const Target& target, const Stroke& stroke,
            const std::function<int()>& highest) {
    constexpr int plain_roll = highest_special_roll + 1;
    const auto roll_to_hit = [&] {
        const int limit = highest();
        if (stroke.weapon == nullptr || !heeds_the_roll(*stroke.weapon)) {
            return dice.chance(limit, 20, {tr("You hit, on %1 or less with a d20").arg(limit), "blow/to-hit"})
                       ? plain_roll
                       : 0;
        }
        const int face = dice.uniform(1, 20, {tr("The d20, which hits on %1 or less").arg(limit), "blow/to-hit"});
        return face <= limit ? std::min(face, plain_roll) : 0;
    };
    const int roll = dice.merge({tr("Your roll to hit"), "blow/to-hit"}, [&] { return HitRoll{roll_to_hit()}; }).face;
    if (roll == 0) {
        return {};
    }
    return dice.merge({tr("The blow"), "blow/damage"},
                      [&] { return Landing(dice, her, quarry, target, stroke)(roll); });
}

Target as_struck(Dice& dice, const Quarry& quarry, Target& target, const Stroke& stroke) {
    Target stance = target.stance();
    if (stroke.weapon != nullptr && drains_life(*stroke.weapon)) {
        // No level is worth more than this, not even a golem's.
        constexpr int dearest_level = 10;
        const int limit = target.level + dearest_level;
        quarry.reveal(dice, target, limit - target.maximum);
        stance.rolled = target.rolled && target.maximum <= limit;
        stance.maximum = stance.rolled ? target.maximum : 0;
    }
    return stance;
}

void receive(Dice& dice, const Quarry& quarry, Target& target, const Blow& blow) {
    constexpr int huge_size = 4;
    if (!blow.landed) {
        return;
    }
    target.asleep = false;
    target.cancelled = target.cancelled || blow.cancels;
    target.fleeing = target.fleeing || blow.scares;
    target.stunned = target.stunned || blow.stuns || blow.staggers;
    target.pushed_back = blow.staggers && !quarry.monster().holds_her && size_number(quarry.species()) < huge_size;
    target.level -= blow.drains ? 1 : 0;
    target.maximum -= blow.drained;
    if (blow.slays) {
        quarry.slay(dice, target);
    } else {
        quarry.wound(dice, target, std::max(blow.damage, target.hit_points - target.maximum));
    }
}

} // namespace farlook
