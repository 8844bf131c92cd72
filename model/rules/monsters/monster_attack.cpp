#include "model/mechanics/mauling/mauling.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/water/plunge.h"
#include "model/rules/monsters/afflicted.h"
#include "model/rules/potions/polymorph_risk.h"
#include "model/rules/time/game_time.h"
#include "model/rules/verdicts.h"

#include <memory>

namespace farlook::rules {
namespace {

class MonsterAttack {
public:
    MonsterAttack(const Game& /*game*/, const Given& given)
        : time_(given),
          her_(std::make_shared<const Character>(placed_by_depth(given))),
          mauling_(*her_, given.foe(), time_.hour()) {}

    Outcome operator()(Dice& dice) const {
        const Assailant& it = mauling_.assailant();
        if (it.foe.has(Trait::Collects) && it.species().has(AttackKind::Weapon) && !it.foe.weapon) {
            dice.assume(tr("It wields nothing. If it does, name its weapon."));
        }
        assume_its_footing(dice, it.her, it.species());
        if (petrifies(it.species()) || it.foe.has(Trait::Undead) || it.foe.is("gremlin")) {
            time_.state_default(dice);
        }
        const Mauled mauled = mauling_(dice);
        Outcome outcome = afflicted(it.her, mauled.fate, mauled.got);
        // A lycanthrope only takes or leaves her animal shape.
        if (mauled.got.has(Affliction::Polymorphed) && it.species().has(DamageKind::Polymorph) &&
            !it.her.is(Condition::Lycanthropy)) {
            dice.assume(tr("System shock counts only where it kills you."));
            risk_polymorph(dice, it.her, mauled.fate.hit_points, outcome);
        }
        return outcome;
    }

private:
    GameTime time_;
    std::shared_ptr<const Character> her_; ///< The rule is copied, and its Mauling refers to her.
    Mauling mauling_;
};

std::vector<Event> events_of_a_round() {
    std::vector<Affliction> all;
    for (const AfflictionName& name : affliction_names()) {
        if (name.affliction != Affliction::ArmorDestroyed && name.affliction != Affliction::ItemCursed &&
            name.affliction != Affliction::StrengthLost) {
            all.push_back(name.affliction);
        }
    }
    std::vector<Event> events = affliction_events(all);
    events.push_back(fatal_polymorph());
    return events;
}

/// What follows if it gets her in its hold or its belly.
Phrase fate_of_its_catch(const Answer& answer, const Character& her, const Species& species) {
    if (answer.chance("grabbed") > 0 && is_in_water(her, species) && species.has(DamageKind::Wrap) &&
        !lives_in_water(her)) {
        return tr("Once it holds you, its next wrap drowns you.");
    }
    const bool digests = species.has(DamageKind::Digest) && !her.has(Property::SlowDigestion);
    return digests && answer.chance("engulfed") > 0
               ? tr("Once it has swallowed you, it digests you unless you get out in time.")
               : Phrase();
}

/// A harmless round is no proof of a harmless monster.
std::vector<Phrase> beyond_the_round(const Answer& answer, const Given& given) {
    const Species& species = given.monster();
    const Attack* passive = passive_attack(species);
    const bool answers =
        (passive != nullptr && passive->damage != DamageKind::Slime) || species.has(AttackKind::DeathExplosion);
    return {chance_of_second_death(answer),
            fate_of_its_catch(answer, given.her(), species),
            weapon_left_out(given),
            species.has(AttackKind::Spell) ? tr("Its spell is left out, and may be deadly: ask monster-spell.")
                                           : Phrase(),
            species.has(AttackKind::Breath) ? tr("From further off it breathes: ask hit-by-ray.") : Phrase(),
            answers ? tr("Attacking it may harm you too: ask melee-attack.") : Phrase()};
}

} // namespace

Scenario monster_attack() {
    using namespace parameter;
    return {.name = "monster-attack",
            .activity = Activity::Fighting,
            .question = tr("What can this monster do to you in one round?"),
            .keywords = {"monster damage", "how hard does it hit", "can it kill me", "melee", "one round"},
            .parameters = {monster("monster", tr("Monster")).required("soldier ant"),
                           hero("hp"),
                           hero("armor-class"),
                           experience_level(),
                           depth(),
                           wearing(),
                           intrinsics({"fire resistance", "cold resistance", "sleep resistance", "shock resistance",
                                       "poison resistance", "drain resistance", "magic resistance", "reflection",
                                       "free action", "half physical damage", "invisibility", "speed"}),
                           foe("monster-weapon"),
                           carrying().folded(),
                           hero("max-hp").folded(),
                           hero("gold").folded(),
                           attribute("dexterity").before_gear().folded(),
                           attribute("constitution").before_gear().folded(),
                           attribute("intelligence").before_gear().folded(),
                           foe("monster-level"),
                           foe("shape"),
                           foe("monster-gender"),
                           foe("held"),
                           foe("cancelled"),
                           when().folded()},
            .events = events_of_a_round(),
            .headline = damage_headline,
            .closing = beyond_the_round,
            .otherwise = tr("nothing touches you"),
            .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
            .assumptions = {tr("It is next to you in an open room, awake, and strikes at your true square."),
                            tr("Breath, spit, missiles and wands are no part of the round.")},
            .rule = make_rule<MonsterAttack>};
}

} // namespace farlook::rules
