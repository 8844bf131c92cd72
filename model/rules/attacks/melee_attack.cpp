#include "model/mechanics/striking/melee.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/rules/attacks/attacker.h"
#include "model/rules/verdicts.h"

#include <algorithm>
#include <optional>

namespace farlook::rules {
namespace {

std::optional<SilverRings> stated_rings(const Given& given) {
    if (!given.has("silver-ring")) {
        return std::nullopt;
    }
    const bool both = given.is("silver-ring", "both");
    return SilverRings{both || given.is("silver-ring", "left"), both || given.is("silver-ring", "right")};
}

/// Her inventory no longer shows the look of a ring that she has identified.
bool may_wear_unseen_silver(const Character& her) {
    return her.weapon() == nullptr && her.worn(Slot::Gloves) == nullptr &&
           std::ranges::any_of(her.pack(), [](const Possession& item) {
               return item.worn && item.kind->item_class == ItemClass::Ring && item.appearance.empty();
           });
}

template <Tally tally>
class MeleeAttack {
public:
    MeleeAttack(const Game& /*game*/, const Given& given)
        : melee_(melee_fighter(given.her(), given), given.foe(), stated_rings(given)),
          rings_stated_(given.has("silver-ring")) {}

    Outcome operator()(Dice& dice) const {
        assume_skill(dice, melee_.her(), skill_for(melee_.her().weapon()));
        if (melee_.her().second_weapon() != nullptr) {
            assume_skill(dice, melee_.her(), two_weapon_skill);
        }
        assume_riding_skill(dice, melee_.her());
        if (!rings_stated_ && hates_silver(melee_.quarry().species()) && may_wear_unseen_silver(melee_.her())) {
            dice.assume(tr("The rings that you have identified are not silver. If one is, say on which hand."));
        }
        const Exchange end = melee_(dice, tally);
        const Backlash& backlash = end.backlash;
        Outcome outcome;
        if (tally != Tally::Cheap) {
            outcome.set("damage", end.target.damage);
        }
        if (tally == Tally::Dearest) {
            return outcome;
        }
        return outcome.happen("hit", end.hits > 0)
            .happen("killed", end.target.dead)
            .happen("divided", end.target.divided)
            .happen("eroded", backlash.eroded)
            .happen("shattered", backlash.shattered)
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
    bool rings_stated_;
};

} // namespace

Scenario melee_attack() {
    using namespace parameter;
    return {.name = "melee-attack",
            .activity = Activity::Fighting,
            .question = tr("If I attack this monster once, will I hit it, kill it, or be sorry?"),
            .keywords = {"to hit", "weapon damage", "melee", "two weapons", "passive attack", "martial arts"},
            .parameters = with_combatants(
                {hero("weapon"), skill_parameter("skill", tr("Skill")), hero("offhand").folded(),
                 skill_parameter("offhand-skill", tr("Skill in the second weapon")).folded(),
                 skill_parameter("two-weapon-skill", tr("Skill in two-weapon combat")).folded(),
                 skill_parameter("riding-skill", tr("Skill in riding")).folded(), hero("encumbrance").folded(),
                 choice("silver-ring", tr("Silver ring"), {"no", "left", "right", "both"})
                     .by_default({})
                     .explained(tr("If left out, as your inventory shows"))
                     .folded(),
                 attribute("wisdom").folded(), foe("monster-status")}),
            .events = {{"hit", tr("you hit"), Severity::Good},
                       {"killed", tr("you kill it"), Severity::Good},
                       {"divided", tr("it divides")},
                       {"paralysed", tr("you are paralysed"), Severity::Bad},
                       {"stunned", tr("you are stunned"), Severity::Bad},
                       {"disenchanted", tr("your weapon or gloves lose a point"), Severity::Bad},
                       {"eroded", tr("your weapon erodes"), Severity::Bad},
                       {"shattered", tr("your lance shatters"), Severity::Bad},
                       {"stoned", tr("you turn to stone"), Severity::Bad},
                       {"died", tr("you die"), Severity::Fatal}},
            .leads = {"hit", "killed", "paralysed"},
            .closing = [](const Answer& answer,
                          const Given&) { return std::vector{toll_sentence(answer, "damage-taken")}; },
            .values = {{"damage", tr("damage"), Quantity::Worse::Lower},
                       {"hits", tr("blows that land"), Quantity::Worse::Lower},
                       {"damage-taken", tr("damage to you"), Quantity::Worse::Higher},
                       {"paralysis-turns", tr("turns of paralysis"), Quantity::Worse::Higher}},
            .assumptions = {tr("Only your attack and the monster's passive answer happen: it gets no move of its own."),
                            tr("The monster is hostile, unhurt, in its own shape, on dry floor, and has no items. "
                               "Armor that it wears is its armor class here."),
                            tr("Harm to your armor, and the hit point that strain may cost, are left out.")},
            .rule = make_rule<MeleeAttack<Tally::All>>,
            .coarse_rule = make_rule<MeleeAttack<Tally::Cheap>>,
            .remainder_rule = make_rule<MeleeAttack<Tally::Dearest>>};
}

} // namespace farlook::rules
