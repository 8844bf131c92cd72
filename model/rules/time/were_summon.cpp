#include "model/mechanics/mauling/were.h"
#include "model/question/scenario.h"
#include "model/rules/time/game_time.h"
#include "model/rules/time/were_creature.h"

namespace farlook::rules {
namespace {

class WereSummon {
public:
    WereSummon(const Game& /*game*/, const Given& given)
        : time_(given),
          were_(&given.monster()),
          animal_(given.is("shape", "animal")),
          cancelled_(given.flag("cancelled")),
          her_(given.her()) {}

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        if (cancelled_) {
            dice.note({tr("A cancelled one neither changes nor summons"), "were-summon/cancelled"});
            return outcome.set("arrivals", 0);
        }
        if (were_changes_shape(dice, her_, animal_, !animal_ && time_.night(dice))) {
            dice.say(shape_change_message(*were_, !animal_), "changed");
            outcome.happen("changed");
        }
        if (!were_summons_help(dice)) {
            return outcome.set("arrivals", 0);
        }
        dice.say(monster_message(*were_, " summons help!"), "called-for-help");
        outcome.happen("called-for-help");
        if (her_.has(Property::ProtectionFromShapeChangers)) {
            dice.note({tr("Protection from shape changers keeps the help away"), "were-summon/none-comes"});
            dice.say("But none comes.", "called-for-help");
            return outcome.set("arrivals", 0);
        }
        return outcome.happen("help-arrived")
            .set("arrivals", dice.uniform(1, 5, {tr("How many come"), "were-summon/arrivals"}));
    }

private:
    GameTime time_;
    const Species* were_;
    bool animal_;
    bool cancelled_;
    const Character& her_;
};

} // namespace

Scenario were_summon() {
    return {.name = "were-summon",
            .activity = Activity::Fighting,
            .question = tr("A were-creature attacks you for one round: does it change shape or summon help?"),
            .keywords = {"werewolf", "werejackal", "wererat", "summons help", "fight a were-creature"},
            .parameters = {parameter::when(), were_creature_parameter(), were_shape_parameter(),
                           parameter::flag("cancelled", tr("Monster is cancelled")).folded(),
                           parameter::wearing().folded()},
            .events = {{"changed", tr("it changes shape")},
                       {"called-for-help", tr("it calls for help")},
                       {"help-arrived", tr("more monsters arrive"), Severity::Bad}},
            .leads = {"help-arrived"},
            .otherwise = tr("it only attacks"),
            .values = {{"arrivals", tr("monsters summoned"), Quantity::Worse::Higher}},
            .assumptions = {tr("The blows themselves, and its chance to change on every turn, are left out."),
                            tr("There is room for all that come, and no species is genocided or extinct.")},
            .supposes = ordinary_day_suppositions,
            .rule = make_rule<WereSummon>};
}

} // namespace farlook::rules
