#include "model/mechanics/mauling/intrinsic_theft.h"
#include "model/question/scenario.h"
#include "model/rules/time/game_time.h"
#include "model/rules/verdicts.h"

#include <algorithm>

namespace farlook::rules {
namespace {

class GremlinTheft {
public:
    GremlinTheft(const Game& game, const Given& given) : time_(given), it_(given.her(), {&game.monster("gremlin")}) {
        if (given.flag("cancelled")) {
            it_.foe.status.add(MonsterStatus::Cancelled);
        }
    }

    Outcome operator()(Dice& dice) const {
        Assailant it = it_;
        it.hour.night = time_.night(dice);
        if (!chuckles(dice, it)) {
            return Outcome().set("stolen", "none");
        }
        dice.say("The gremlin chuckles.", "chuckled");
        if (it.her.form_is("clay golem")) {
            dice.say("Some writing vanishes from your head!", "form-destroyed");
            return Outcome().happen("chuckled").happen("form-destroyed").set("stolen", "none");
        }
        const StealableIntrinsic* lost = pick_intrinsic(dice, it.her);
        if (lost == nullptr) {
            return Outcome().happen("chuckled").set("stolen", "none");
        }
        dice.say(lost->message, "intrinsic-stolen");
        return Outcome().happen("chuckled").happen("intrinsic-stolen").set("stolen", lost->key);
    }

private:
    GameTime time_;
    Assailant it_;
};

std::vector<std::string> intrinsics_a_gremlin_may_meet() {
    std::vector<std::string> names{"sleep resistance", "shock resistance", "teleport control"};
    for (const StealableIntrinsic& intrinsic : stealable_intrinsics()) {
        names.emplace_back(spelling(intrinsic.property));
    }
    std::sort(names.begin(), names.end());
    return names;
}

} // namespace

Scenario gremlin_theft() {
    return {.name = "gremlin-theft",
            .activity = Activity::Fighting,
            .question = tr("A gremlin's stealing claw hits you: is an intrinsic lost, and which?"),
            .keywords = {"gremlin", "chuckles", "steal intrinsic", "lose resistance", "night"},
            .parameters = {parameter::when(), parameter::intrinsics(intrinsics_a_gremlin_may_meet()),
                           parameter::flag("cancelled", tr("Monster is cancelled")).folded()},
            .events = {{"chuckled", tr("the gremlin chuckles")},
                       {"intrinsic-stolen", tr("you lose an intrinsic"), Severity::Bad},
                       rare_event("form-destroyed", tr("your clay golem form is destroyed"), Severity::Bad)},
            .otherwise = tr("nothing is stolen"),
            .values = {{"stolen", tr("intrinsic lost")}},
            .assumptions = {tr("The stealing claw hits; the gremlin's other attacks are left out."),
                            tr("Your intrinsics are permanent ones.")},
            .supposes = ordinary_day_suppositions,
            .rule = make_rule<GremlinTheft>};
}

} // namespace farlook::rules
