#include "model/mechanics/rays/ray.h"

#include "model/mechanics/harm/poison.h"
#include "model/mechanics/harm/wear.h"
#include "model/mechanics/striking/monster_kinds.h"

#include <utility>

namespace farlook::setting {
constexpr Setting<bool> acid_picks_as_scroll{"rays/acid-picks-armor-as-a-scroll-does"};
constexpr Setting<bool> golem_healing_rounds_up{"rays/flesh-golem-healing-rounds-up"};
} // namespace farlook::setting

namespace farlook {
namespace {

class RayStrike {
public:
    RayStrike(Dice& dice, const Character& her, const ItemDestruction& destruction, const Ray& ray)
        : dice_(dice), her_(her), destruction_(destruction), ray_(ray), result_(her) {}

    RayResult operator()() {
        dice_.note({{}, "rays/effect"});
        switch (ray_.kind) {
        case DamageKind::Fire:
            element(Property::FireResistance, corrode_or_burn(Erosion::Burn));
            break;
        case DamageKind::Cold:
            element(Property::ColdResistance, true);
            break;
        case DamageKind::Shock:
            element(Property::ShockResistance, true);
            break;
        case DamageKind::Acid:
            acid();
            break;
        case DamageKind::Sleep:
            result_.slept = !her_.has(Property::SleepResistance);
            break;
        case DamageKind::Poison:
            gas();
            break;
        case DamageKind::Disintegration:
            disintegration();
            break;
        case DamageKind::Death:
            death();
            break;
        default:
            wound(her_.has(Property::MagicResistance) ? 0 : roll_damage());
        }
        return result_;
    }

private:
    int roll_damage() { return dice_.total(ray_.dice, 6, {tr("The strength of the ray"), "rays/effect"}); }

    void wound(int damage) {
        const bool halved = ray_.halved_as_spell && her_.has(Property::HalfSpellDamage);
        hurt(dice_, her_, result_.fate, halved ? (damage + 1) / 2 : damage);
    }

    /// Says whether it ended on her torso.
    bool corrode_or_burn(Erosion erosion) {
        const auto [eroded, torso] = dice_.merge({tr("What it does to your armor"), "rays/effect"}, [&] {
            Wear wear;
            const bool on_torso = erode_armor(dice_, her_, wear, erosion);
            return std::pair(wear.eroded(), on_torso && !destruction_.at_risk(ray_.kind).empty());
        });
        result_.armor_eroded = eroded;
        return torso;
    }

    void element(Property resistance, bool reaches_pack) {
        const bool resists = her_.has(resistance);
        const bool feeds =
            her_.form_is(ray_.kind == DamageKind::Fire ? "iron golem" : "flesh golem") && ray_.kind != DamageKind::Cold;
        const bool matters = !resists || feeds || (reaches_pack && destruction_.depends_on_damage());
        const int damage = matters ? roll_damage() : 0;
        if (feeds) {
            const int rounding = her_.game()[setting::golem_healing_rounds_up] ? 5 : 0;
            heal(her_, result_.fate, ray_.kind == DamageKind::Fire ? damage : (damage + rounding) / 6);
        }
        if (reaches_pack) {
            result_.losses =
                destruction_(dice_, result_.fate, Exposure::to_ray(ray_.kind, damage), her_.maximum_hit_points());
            result_.losses.damage = result_.losses.own_damage = 0;
        }
        wound(resists ? 0 : damage);
    }

    void splash(const Possession* weapon, long one_in) {
        if (weapon != nullptr && dice_.one_in(one_in, {tr("The acid splashes your weapon"), "rays/effect"})) {
            Item after = *weapon;
            result_.weapon_eroded |= splash_with_acid(dice_, her_, after) == Eroded::Damaged;
        }
    }

    void acid() {
        splash(her_.weapon(), her_.second_weapon() != nullptr ? 3 : 6);
        splash(her_.second_weapon(), 3);
        if (dice_.one_in(6, {tr("The acid splashes your armor"), "rays/effect"})) {
            if (!her_.game()[setting::acid_picks_as_scroll]) {
                corrode_or_burn(Erosion::Corrode);
            } else if (const Possession* piece = pick_armor(dice_, her_, {});
                       piece != nullptr && piece->kind->slot != Slot::Boots) {
                Item after = *piece;
                result_.armor_eroded = erode_weapon(dice_, her_, after, Erosion::Corrode) == Eroded::Damaged;
            }
        }
        wound(her_.has(Property::AcidResistance) ? 0 : roll_damage());
    }

    void gas() {
        Health health(result_.fate);
        result_.poisoned = poison(dice_, her_, health, {Attribute::Dexterity, 15, Poison::Carrier::Gas});
        result_.fate = health.fate;
    }

    void disintegration() {
        if (her_.has(Property::DisintegrationResistance)) {
            return;
        }
        const bool shielded = her_.worn(Slot::Shield) != nullptr;
        const bool survives = shielded || her_.worn(Slot::Suit) != nullptr;
        Wear wear;
        for (const Slot slot :
             shielded ? std::vector{Slot::Shield} : std::vector{Slot::Cloak, survives ? Slot::Suit : Slot::Shirt}) {
            if (const Possession* piece = her_.worn(slot)) {
                result_.armor_destroyed |= disintegrate(dice_, wear, *piece);
            }
        }
        if (!survives) {
            dice_.note({tr("Without a shield or a suit, you are disintegrated"), "rays/effect"});
            die(dice_, her_, result_.fate);
        }
    }

    void death() {
        if (!resists_death_ray(her_)) {
            die(dice_, her_, result_.fate);
        }
    }

    Dice& dice_;
    const Character& her_;
    const ItemDestruction& destruction_;
    Ray ray_;
    RayResult result_;
};

} // namespace

bool resists_death_ray(const Character& her) {
    const Species* form = her.form();
    return her.has(Property::MagicResistance) || (form != nullptr && (is_nonliving(*form) || form->has(Trait::Demon)));
}

bool ray_hits(Dice& dice, int armor_class, int bonus) {
    const Why why{tr("The ray hits"), "rays/hit"};
    return dice.merge(why, [&] {
        if (dice.one_in(20, {tr("Even a poorly armored target may dodge"), why.source})) {
            return dice.chance(armor_class + bonus - 1, 10, why);
        }
        const int effective =
            armor_class >= 0 ? armor_class
                             : -dice.uniform(1, -armor_class, {tr("How much of the armor class counts"), why.source});
        return dice.chance(16 + effective + bonus, 19, why);
    });
}

RayResult suffer_ray(Dice& dice, const Character& her, const ItemDestruction& destruction, const Ray& ray) {
    return RayStrike(dice, her, destruction, ray)();
}

} // namespace farlook
