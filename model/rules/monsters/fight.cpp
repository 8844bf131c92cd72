#include "model/mechanics/duel/admission.h"
#include "model/mechanics/duel/duel.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/rules/attacks/attacker.h"
#include "model/rules/monsters/afflicted.h"
#include "model/rules/monsters/fight_objection.h"
#include "model/rules/monsters/round_each_way.h"
#include "model/rules/time/game_time.h"
#include "model/text/errors.h"

#include <array>

namespace farlook::rules {
namespace {

Duel admitted_duel(const Given& given) {
    const Character her = melee_fighter(given.her(), given);
    const Monster foe = given.foe();
    if (const Phrase objection = objection_to_fight(given); !objection.empty()) {
        throw Unsupported(Phrase::list({objection, round_each_way(her, foe, hour_of(given))}, " "));
    }
    return {her, foe, hour_of(given)};
}

class Fight {
public:
    Fight(const Game& /*game*/, const Given& given)
        : duel_(admitted_duel(given)),
          turns_(given.integer("turns")),
          unarmed_(given.monster().has(AttackKind::Weapon) && !given.has("monster-weapon")),
          in_water_(given.monster().symbol == ';'),
          undead_(given.monster().has(Trait::Undead)),
          time_(given) {}

    Outcome operator()(Dice& dice) const {
        const DuelEnd end = dice.merge({tr("The fight"), "fight/rule"}, [&] {
            if (unarmed_) {
                dice.assume(tr("It wields nothing. If it does, name its weapon."));
            }
            if (in_water_) {
                dice.assume(tr("It is in the water."));
            }
            if (undead_) {
                time_.state_default(dice);
            }
            assume_skill(dice, duel_.her(), skill_for(duel_.her().weapon()));
            return duel_(dice, turns_);
        });
        Outcome outcome;
        if (end.turn > 0) {
            outcome.set("turns", end.turn);
        }
        Fate fate(duel_.her());
        if (end.fell) {
            die(dice, duel_.her(), fate);
        } else {
            static constexpr std::array<std::string_view, 5> left{"up-to-1/4", "over-1/4", "over-1/2", "over-3/4",
                                                                  "unhurt"};
            outcome.set("hp-left", left.at(static_cast<std::size_t>(end.quarters_left - 1)));
        }
        return outcome.happen("won", end.won).record(fate);
    }

private:
    Duel duel_;
    long turns_;
    bool unarmed_;
    bool in_water_;
    bool undead_;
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
    return {.name = "fight",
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
                           foe("monster-hp").between(1, 999).folded(),
                           foe("monster-level"),
                           foe("cancelled"),
                           foe("held"),
                           hero("encumbrance").folded(),
                           role().folded(),
                           race().folded(),
                           integer("turns", tr("Turns at most"), 1, 200, 50).folded(),
                           when().folded()},
            .events = {{"won", tr("you kill it"), Severity::Good}, {"died", tr("you die"), Severity::Fatal}},
            .leads = {"won"},
            .otherwise = tr("you are both still standing"),
            .values = {{"turns", tr("turns until one of you dies")}, {"hp-left", tr("hit points left")}},
            .assumptions = {tr("You strike first, and both of you stand and trade blows to the end."),
                            tr("Nobody heals, flees or comes to help, and it uses no breath, missile or wand."),
                            tr("Nothing is eroded, burnt or stolen, and poison leaves your attributes alone.")},
            .rule = make_rule<Fight>,
            // The dearest fight that the parameters allow takes under half of this.
            .most_work = 12 * Budget::usual};
}

} // namespace farlook::rules
