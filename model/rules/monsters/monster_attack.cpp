#include "model/mechanics/mauling/mauling.h"
#include "model/rules/monsters/afflicted.h"

namespace farlook::rules {
namespace {

class MonsterAttack {
public:
    MonsterAttack(const Game& /*game*/, const Given& given) : mauling_(given.her(), given.foe(), hour_of(given)) {}

    Outcome operator()(Dice& dice) const {
        const Assailant& it = mauling_.assailant();
        if (it.foe.has(Trait::Collects) && it.species().has(AttackKind::Weapon) && !it.foe.weapon) {
            dice.assume(tr("It wields nothing. If it does, name its weapon."));
        }
        if (it.species().symbol == ';') {
            dice.assume(tr("It is in the water."));
        }
        if (it.species().name.ends_with(" elemental") && it.her.branch() == "the elemental planes") {
            dice.assume(tr("It is on its own plane."));
        }
        const Mauled mauled = mauling_(dice);
        return afflicted(it.her, mauled.fate, mauled.got);
    }

private:
    Mauling mauling_;
};

std::vector<Affliction> afflictions_of_a_round() {
    std::vector<Affliction> all;
    for (const AfflictionName& name : affliction_names()) {
        if (name.affliction != Affliction::ArmorDestroyed && name.affliction != Affliction::ItemCursed &&
            name.affliction != Affliction::StrengthLost) {
            all.push_back(name.affliction);
        }
    }
    return all;
}

Phrase round_headline(const Answer& answer, const Given& given) {
    Phrase damage = damage_headline(answer, given);
    if (damage.empty() || !given.monster().has(AttackKind::Spell)) {
        return damage;
    }
    return Phrase::list({damage, tr("Its spell is left out, and may be deadly: ask monster-spell.")}, " ");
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
            .events = affliction_events(afflictions_of_a_round()),
            .headline = round_headline,
            .otherwise = tr("nothing touches you"),
            .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
            .assumptions = {tr("It is next to you in an open room, awake, and strikes at your true square."),
                            tr("Breath, spit, missiles and wands are no part of the round.")},
            .rule = make_rule<MonsterAttack>};
}

} // namespace farlook::rules
