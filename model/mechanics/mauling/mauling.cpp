#include "model/mechanics/mauling/mauling.h"

#include "model/chance/long_sum.h"
#include "model/mechanics/harm/defences.h"
#include "model/mechanics/mauling/aim.h"
#include "model/mechanics/mauling/handlers.h"
#include "model/mechanics/mauling/settings.h"
#include "model/mechanics/mauling/were.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook {
namespace {

const Species& other_shape(const Game& game, const Species& were) {
    return *std::ranges::find_if(game.monsters(),
                                 [&](const Species& shape) { return shape.name == were.name && &shape != &were; });
}

void check_monster_weapon(const Character& her, const Species& species, const Item& weapon) {
    const auto refuse = [](const Phrase& reason) { throw BadInput("monster-weapon", reason, "monster-weapon"); };
    if (!species.has(AttackKind::Weapon)) {
        refuse(tr("the %1 does not fight with weapons").arg(species.name));
    }
    const bool stones = is_petrifying_corpse(&weapon);
    if (!is_weapon(*weapon.kind) && !stones) {
        refuse(
            tr("a monster strikes only with a weapon or a cockatrice corpse, not with the %1").arg(weapon.kind->name));
    }
    if (is_artifact(weapon, "Magicbane") && her.form() != nullptr && !her.has(Property::MagicResistance)) {
        throw Unsupported("monster-weapon",
                          tr("Magicbane can cancel your form, and Farlook does not know what follows"),
                          "monster-weapon");
    }
}

/// The rolls of a round are folded into one step, so an explanation first says what goes into them.
void explain_round(Dice& dice, const Assailant& it) {
    dice.note({tr("An attack hits if a d20, one side larger for each later attack, is below 10, plus its level %1, "
                  "plus your armor class %2, which is rolled if it is negative")
                   .arg(it.level)
                   .arg(it.her.armor_class()),
               "mauling/to-hit"});
    for (const Attack& attack : attacks_of(it)) {
        if (is_melee(attack)) {
            dice.note({tr("Its attack: %1").arg(attack.text()), "mauling/rule"});
        }
    }
}

bool has_known_round(const Species& species) {
    return !species.has(DamageKind::Other) && !species.has(AttackKind::Other);
}

} // namespace

bool summons_demons(const Species& species) {
    return species.has(Trait::Demon) && species.name != "balrog" && !seduces(species);
}

bool calls_for_help(Dice& dice, const Assailant& it) {
    const Game& game = it.her.game();
    if (it.cancelled()) {
        return false;
    }
    if (it.foe.has(Trait::Were)) {
        return were_summons_help(dice);
    }
    return summons_demons(it.species()) &&
           dice.one_in(game[it.her.branch() == "gehennom" ? setting::demon_summons_at_home : setting::demon_summons],
                       {tr("It summons help"), "mauling/summon"});
}

Mauling::Mauling(const Character& her, const Monster& foe, Hour hour) : it_(her, foe, hour) {
    const Species& species = *foe.species;
    if (!has_known_round(species)) {
        throw Unsupported("monster", tr("Farlook does not know what a round of the %1 does").arg(species.name),
                          "monster");
    }
    if (foe.weapon) {
        check_monster_weapon(her, species, *foe.weapon);
    }
    if (her.form() != nullptr && passive_attack(*her.form()) != nullptr &&
        std::ranges::count_if(species.attacks, is_melee) > 1) {
        throw Unsupported(tr("Farlook does not know how soon your form's passive defence would stop its attacks"));
    }
    if (her.form() != nullptr && her.form()->has(AttackKind::DeathExplosion) &&
        std::ranges::any_of(species.attacks, is_melee)) {
        throw Unsupported(tr("a blow may make your form explode, and Farlook does not know what follows"));
    }
    const bool can_hold = is_sticky(species) || species.has(AttackKind::Engulf);
    it_.foe.holds_her = foe.holds_her || (can_hold && (her.is(Condition::Held) || her.is(Condition::Grabbed)));
    if (it_.foe.holds_her && species.has(DamageKind::Digest) && !her.has(Property::SlowDigestion)) {
        throw Unsupported(tr("if it has swallowed you, it may finish digesting you on any turn, and Farlook does not "
                             "know which"));
    }
    if (species.has(DamageKind::Famine) && her.hunger() >= Hunger::Hungry) {
        throw Unsupported(tr("you are so hungry that its touch may make you faint or starve, and Farlook does not "
                             "know your exact nutrition"));
    }
}

bool Mauling::changes_shape(Dice& dice) const {
    return it_.foe.has(Trait::Were) && !it_.cancelled() &&
           were_changes_shape(dice, it_.her, !it_.foe.has(Trait::Human), it_.hour.night);
}

Mauled Mauling::operator()(Dice& dice) const {
    const Character& her = it_.her;
    if (dice.explaining()) {
        explain_round(dice, it_);
    }
    Mauled mauled{.fate = Fate(her), .held = it_.foe.holds_her};
    for (const Attack& attack : it_.species().attacks) {
        if (attack.kind == AttackKind::Gaze && attack.damage == DamageKind::Stoning) {
            Assault assault{dice, it_, attack, Health(her)};
            gaze(assault);
            mauled.fate = assault.health.fate;
            if (mauled.fate.end == Fate::End::Died || assault.footing.over) {
                return {mauled.fate, assault.got};
            }
        }
    }
    if ((her.is(Condition::Submerged) && !it_.foe.has(Trait::Swims)) ||
        (her.is(Condition::Riding) &&
         dice.one_in(it_.foe.has(Trait::Orc) ? 2 : 4, {tr("It attacks your steed instead"), "mauling/steed"}))) {
        return {mauled.fate};
    }
    if (changes_shape(dice)) {
        Assailant changed = it_;
        changed.foe.species = &other_shape(her.game(), it_.species());
        mauled = run_attacks(dice, changed, mauled);
    } else {
        mauled = run_attacks(dice, it_, mauled);
    }
    // The call comes first in the game, but changes nothing in the round.
    mauled.got.add(Affliction::CalledForHelp, calls_for_help(dice, it_));
    return mauled;
}

Menace menace_of(const Character& her, const Monster& foe, Hour hour) {
    const Mauling mauling(her, foe, hour);
    return menace_of(her, [&](Dice& dice) { return mauling(dice); });
}

Menace menace_of(const Character& her, const std::function<Mauled(Dice&)>& step) {
    Budget budget;
    Dice dice(budget);
    Menace menace;
    LongSum mean_damage;
    LongSum death;
    std::map<Affliction, LongSum> afflictions;
    for (const auto& [mauled, chance] : dice.explore([&] { return step(dice); })) {
        const int damage = damage_taken(her, mauled.fate);
        mean_damage.add(chance * damage, budget);
        menace.most_damage = std::max(menace.most_damage, damage);
        if (mauled.fate.is_dead()) {
            death.add(chance, budget);
        }
        if (mauled.fate.own_body_at_risk()) {
            afflictions[Affliction::OwnBodyAtRisk].add(chance, budget);
        }
        for (const AfflictionName& name : affliction_names()) {
            if (mauled.got.has(name.affliction)) {
                afflictions[name.affliction].add(chance, budget);
            }
        }
    }
    menace.mean_damage = mean_damage.total(budget);
    menace.death = death.total(budget);
    for (const auto& [affliction, chance] : afflictions) {
        menace.afflictions[affliction] = chance.total(budget);
    }
    return menace;
}

} // namespace farlook
