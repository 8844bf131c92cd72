#include "model/question/scenario.h"
#include "model/rules/time/game_time.h"

namespace farlook::rules {
namespace {

class EnterMorgue {
public:
    EnterMorgue(const Game& /*game*/, const Given& given) : time_(given), visited_(given.flag("visited")) {}

    Outcome operator()(Dice& dice) const {
        if (visited_) {
            dice.note({tr("A graveyard is announced only on the first visit"), "enter-morgue/visited"});
            return {};
        }
        if (time_.midnight(dice)) {
            dice.say("Run away!  Run away!", "run-away");
            return Outcome().happen("run-away");
        }
        dice.say("You have an uncanny feeling...", "uncanny-feeling");
        return Outcome().happen("uncanny-feeling");
    }

private:
    GameTime time_;
    bool visited_;
};

} // namespace

Scenario enter_morgue() {
    return {.name = "enter-morgue",
            .activity = Activity::Time,
            .question = tr("What are you told on walking into a graveyard?"),
            .keywords = {"graveyard", "morgue", "run away", "uncanny feeling", "midnight"},
            .parameters = {parameter::when(), parameter::flag("visited", tr("You have been in this room before"))},
            .events = {{"run-away", tr("you are urged to run away")},
                       {"uncanny-feeling", tr("you have an uncanny feeling")}},
            .otherwise = tr("there is no message"),
            .supposes = ordinary_day_suppositions,
            .rule = make_rule<EnterMorgue>};
}

} // namespace farlook::rules
