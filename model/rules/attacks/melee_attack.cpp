#include "model/mechanics/striking/melee.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/rules/attacks/attacker.h"

namespace farlook::rules {
namespace {

template <Tally tally>
class MeleeAttack {
public:
    MeleeAttack(const Game& /*game*/, const Given& given)
        : melee_(melee_fighter(given.her(), given), given.foe(),
                 {.left = given.is("silver-ring", "left") || given.is("silver-ring", "both"),
                  .right = given.is("silver-ring", "right") || given.is("silver-ring", "both")}) {}

    Outcome operator()(Dice& dice) const {
        assume_skill(dice, melee_.her(), skill_for(melee_.her().weapon()));
        if (melee_.her().second_weapon() != nullptr) {
            assume_skill(dice, melee_.her(), two_weapon_skill);
        }
        const Exchange end = melee_(dice, tally);
        const Backlash& backlash = end.backlash;
        Outcome outcome;
        if (tally == Tally::All) {
            outcome.set("damage", end.target.damage);
        }
        return outcome.happen("hit", end.hits > 0)
            .happen("killed", end.target.dead)
            .happen("divided", end.target.divided)
            .happen("eroded", backlash.eroded)
            .happen("disenchanted", backlash.disenchanted)
            .happen("paralysed", backlash.freezes > 0)
            .happen("stunned", backlash.stunned)
            .happen("stoned", backlash.stoned)
            .record(backlash.fate)
            .set("hits", end.hits)
            .set("damage-taken", backlash.stoned ? 0 : damage_taken(melee_.her(), backlash.fate))
            .set("paralysis-turns",
                 roll_paralysis(dice, melee_.her(), melee_.quarry().species(), end.target.level, backlash.freezes));
    }

private:
    Melee melee_;
};

} // namespace

Scenario melee_attack() {
    using namespace parameter;
    return {.name = "melee-attack",
            .activity = Activity::Fighting,
            .question = tr("If I attack this monster once, will I hit it, kill it, or be sorry?"),
            .keywords = {"to hit", "weapon damage", "melee", "two weapons", "passive attack", "martial arts"},
            .parameters =
                with_combatants({hero("weapon"), skill_parameter("skill", tr("Skill")), hero("offhand").folded(),
                                 skill_parameter("offhand-skill", tr("Skill in the second weapon")).folded(),
                                 skill_parameter("two-weapon-skill", tr("Skill in two-weapon combat")).folded(),
                                 hero("encumbrance").folded(),
                                 choice("silver-ring", tr("Silver ring"), {"no", "left", "right", "both"}).folded(),
                                 attribute("wisdom").folded(), foe("monster-status")}),
            .events = {{"hit", tr("you hit"), Severity::Good},
                       {"killed", tr("you kill it"), Severity::Good},
                       {"divided", tr("it divides")},
                       {"paralysed", tr("you are paralysed"), Severity::Bad},
                       {"stunned", tr("you are stunned"), Severity::Bad},
                       {"disenchanted", tr("your weapon or gloves lose a point"), Severity::Bad},
                       {"eroded", tr("your weapon erodes"), Severity::Bad},
                       {"stoned", tr("you turn to stone"), Severity::Bad},
                       {"died", tr("you die"), Severity::Fatal}},
            .leads = {"hit", "killed", "paralysed"},
            .values = {{"damage", tr("damage"), Quantity::Worse::Lower},
                       {"hits", tr("blows that land"), Quantity::Worse::Lower},
                       {"damage-taken", tr("damage to you"), Quantity::Worse::Higher},
                       {"paralysis-turns", tr("turns of paralysis"), Quantity::Worse::Higher}},
            .assumptions = {tr("Only your attack and the monster's passive answer happen: it gets no move of its own."),
                            tr("The monster is hostile, unhurt, in its own shape, on dry floor, and has no items. "
                               "Armor that it wears is its armor class here."),
                            tr("Harm to your armor, and the hit point that strain may cost, are left out.")},
            .rule = make_rule<MeleeAttack<Tally::All>>,
            .coarse_rule = make_rule<MeleeAttack<Tally::Cheap>>};
}

} // namespace farlook::rules
