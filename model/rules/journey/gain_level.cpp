#include "model/mechanics/potions/level_gain.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/rules/verdicts.h"

namespace farlook::rules {
namespace {

class GainLevel {
public:
    GainLevel(const Game& /*game*/, const Given& given) : her_(given.her()) {}

    Outcome operator()(Dice& dice) const {
        if (her_.form() != nullptr) {
            dice.assume(tr("The hit points are your form's. Your own body gains its usual share as well."));
        }
        dice.note({{}, "gain-level/rule"});
        Health health(her_);
        gain_level_hit_points(dice, her_, health, 1);
        return Outcome()
            .set("hp-gained", -health.maximum_lost)
            .set("energy-gained", gain_level_energy(dice, her_, health, 1));
    }

private:
    const Character& her_;
};

Phrase gains_of_level(const Answer& answer, const Given& /*given*/) {
    return tr("Your maximum hit points rise by %1, and your maximum energy by %2.")
        .arg(range_phrase(answer.value("hp-gained")))
        .arg(range_phrase(answer.value("energy-gained")));
}

} // namespace

Scenario gain_level() {
    return {
        .name = "gain-level",
        .activity = Activity::Improving,
        .question = tr("How many hit points and how much energy will my next level bring?"),
        .keywords = {"level up", "hit points per level", "energy per level", "experience level", "hp gain"},
        .parameters = {parameter::role(), parameter::race(), parameter::experience_level(),
                       parameter::attribute("constitution"), parameter::attribute("wisdom"),
                       parameter::hero("max-hp").by_default("200").folded(),
                       parameter::hero("max-energy").by_default("100").folded()},
        .headline = gains_of_level,
        .values = {{"hp-gained", tr("hit points gained"), Quantity::Worse::Lower},
                   {"energy-gained", tr("energy gained"), Quantity::Worse::Lower}},
        .assumptions = {tr("You gain or regain one level; experience and magic give the same.")},
        .rule = make_rule<GainLevel>,
    };
}

} // namespace farlook::rules
