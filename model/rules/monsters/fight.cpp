#include "model/mechanics/duel/admission.h"
#include "model/mechanics/duel/whole_fight.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/rules/attacks/attacker.h"
#include "model/rules/monsters/afflicted.h"
#include "model/rules/monsters/fight_objection.h"
#include "model/rules/monsters/fight_verdict.h"
#include "model/rules/monsters/round_each_way.h"
#include "model/rules/time/game_time.h"
#include "model/rules/verdicts.h"
#include "model/text/errors.h"

#include <array>

namespace farlook::rules {
namespace {

WholeFight admitted_fight(const Given& given) {
    const Character her = melee_fighter(placed_by_depth(given), given);
    const Monster foe = given.foe();
    if (const Phrase objection = objection_to_fight(given); !objection.empty()) {
        throw Unsupported(Phrase::list({objection, round_each_way(her, foe, hour_of(given))}, " "));
    }
    return {her, foe, hour_of(given), given.integer("turns")};
}

class Fight {
public:
    Fight(const Game& /*game*/, const Given& given)
        : fight_(admitted_fight(given)),
          unarmed_(given.monster().has(AttackKind::Weapon) && !given.has("monster-weapon")),
          unarmored_(given.monster().has(AttackKind::Weapon) && !given.has("monster-armor-class")),
          species_(given.monster()),
          time_(given) {}

    Outcome operator()(Dice& dice) const {
        state_assumptions(dice);
        const auto [end, in_doubt, as_it_heals] = fight_(dice);
        Outcome outcome;
        if (end.turn > 0) {
            outcome.set("turns", end.turn);
        }
        Fate fate(fight_.her());
        if (end.fell) {
            die(dice, fight_.her(), fate);
        } else if (end.quarters_left > 0) {
            static constexpr std::array<std::string_view, 5> left{"up-to-1/4", "over-1/4", "over-1/2", "over-3/4",
                                                                  "unhurt"};
            outcome.set("hp-left", left.at(static_cast<std::size_t>(end.quarters_left - 1)));
        }
        if (as_it_heals == Survivors::It) {
            Fate real = fate;
            if (!end.fell) {
                die(dice, fight_.her(), real);
            }
            outcome.happen(real.end == Fate::End::LifeSaved ? "life-saved-as-it-heals" : "died-as-it-heals");
        }
        return outcome.happen("won-as-it-heals", as_it_heals == Survivors::She)
            .happen("won", end.won)
            .happen("called-for-help", end.called_for_help)
            .happen("changed-shape", fight_.it_changes_shape(dice, end))
            .happen("death-in-doubt", in_doubt)
            .record(fate);
    }

private:
    void state_assumptions(Dice& dice) const {
        if (unarmed_) {
            dice.assume(tr("It wields nothing. If it does, name its weapon."));
        }
        if (unarmored_) {
            dice.assume(tr("It wears no armor. If it does, give its armor class."));
        }
        assume_its_footing(dice, fight_.her(), species_);
        if (species_.has(Trait::Undead)) {
            time_.state_default(dice);
        }
        assume_skill(dice, fight_.her(), skill_for(fight_.her().weapon()));
    }

    WholeFight fight_;
    bool unarmed_;
    bool unarmored_;
    const Species& species_;
    GameTime time_;
};

} // namespace

Phrase objection_to_fight(const Given& given) {
    const Monster foe = given.foe();
    const Phrase objection = objection_to_duel(given.her(), foe);
    return objection.empty()
               ? objection
               : tr("Farlook cannot follow a whole fight with the %1, since %2.").arg(foe.species->name).arg(objection);
}

Scenario fight() {
    using namespace parameter;
    return {
        .name = "fight",
        .activity = Activity::Fighting,
        .question = tr("Can you win this fight?"),
        .keywords = {"can I beat", "can I win", "can I kill", "melee", "duel", "stand and fight"},
        .parameters = {monster("monster", tr("Monster"),
                               [](const Species& species) { return species.name != "long worm tail"; })
                           .required("soldier ant"),
                       hero("weapon"),
                       skill_parameter("skill", tr("Skill")),
                       hero("hp"),
                       hero("armor-class"),
                       experience_level(),
                       depth(),
                       attribute("strength"),
                       attribute("dexterity"),
                       luck(),
                       wearing(),
                       intrinsics({"fire resistance", "cold resistance", "sleep resistance", "shock resistance",
                                   "poison resistance", "drain resistance", "free action", "half physical damage",
                                   "speed", "very fast speed"}),
                       foe("monster-weapon"),
                       carrying().folded(),
                       foe("monster-hp").between(1, 999).folded(),
                       foe("monster-level"),
                       foe("monster-armor-class"),
                       foe("cancelled"),
                       foe("held"),
                       hero("encumbrance").folded(),
                       role().folded(),
                       race().folded(),
                       integer("turns", tr("Turns at most"), 1, 200, 50).folded(),
                       when().folded()},
        .events = {rare_event("won-as-it-heals", tr("you kill it, counting that it heals"), Severity::Good),
                   rare_event("died-as-it-heals", tr("you die, counting that it heals"), Severity::Fatal),
                   rare_event("life-saved-as-it-heals", tr("your amulet is used up, counting that it heals"),
                              Severity::Bad),
                   {"won", tr("you kill it"), Severity::Good},
                   {"died", tr("you die"), Severity::Fatal},
                   rare_event("called-for-help", tr("it tries to summon another demon"), Severity::Bad),
                   rare_event("changed-shape", tr("it changes shape"), Severity::Bad),
                   rare_event("death-in-doubt", tr("your life hangs on how much of your pack bursts"),
                              Severity::Neutral)},
        .leads = {"won"},
        .headline = fight_headline,
        .closing = beyond_the_fight,
        .otherwise = tr("you are both still standing"),
        .values = {{"turns", tr("turns until one of you dies")}, {"hp-left", tr("hit points left")}},
        .assumptions = {tr("You strike first, and both of you stand and trade blows to the end."),
                        tr("You do not heal, nobody flees or comes to help, and it uses no breath, missile or wand."),
                        tr("No gear is eroded, burnt or stolen, and poison leaves your attributes alone.")},
        .rule = make_rule<Fight>,
        // The dearest fight with a monster that does not heal takes under half of this.
        .most_work = 12 * Budget::usual};
}

} // namespace farlook::rules
