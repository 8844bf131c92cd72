#include "model/question/scenario.h"
#include "model/rules/time/game_time.h"
#include "model/rules/time/were_creature.h"

namespace farlook::rules {
namespace {

struct WereShape {
    bool animal = false;
    bool changed = false;

    Phrase describe() const {
        if (!changed) {
            return tr("it keeps its shape");
        }
        return animal ? tr("it ends in animal shape") : tr("it ends in human shape");
    }

    auto operator<=>(const WereShape&) const = default;
};

class WereChange {
public:
    WereChange(const Game& /*game*/, const Given& given)
        : time_(given),
          were_(&given.monster()),
          start_{given.is("shape", "animal")},
          turns_(given.integer("turns")),
          warded_(given.her().has(Property::ProtectionFromShapeChangers)) {}

    Outcome operator()(Dice& dice) const {
        const int odds = odds_against_animal_shape(dice);
        const WereShape end = dice.repeat(
            start_, turns_, {tr("After all the turns"), "were-change/rule"}, [](const WereShape&) { return false; },
            [&](const WereShape& shape) {
                if (!changes(dice, shape.animal, odds)) {
                    return shape;
                }
                dice.say(shape_change_message(*were_, !shape.animal), "changed");
                return WereShape{!shape.animal, true};
            });
        return Outcome().happen("changed", end.changed).happen("ends-as-animal", end.animal);
    }

private:
    int odds_against_animal_shape(Dice& dice) const {
        const bool full_moon = time_.full_moon(dice);
        if (time_.night(dice)) {
            return full_moon ? 3 : 30;
        }
        return full_moon ? 10 : 50;
    }

    bool changes(Dice& dice, bool animal, int odds) const {
        if (warded_) {
            dice.note({tr("Protection from shape changers holds it in human shape"),
                       animal ? "were-change/to-human" : "were-change/protection"});
            return animal;
        }
        return animal ? dice.one_in(30, {tr("It takes human shape"), "were-change/to-human"})
                      : dice.one_in(odds, {tr("It takes animal shape"), "were-change/to-animal"});
    }

    GameTime time_;
    const Species* were_;
    WereShape start_;
    long turns_;
    bool warded_;
};

} // namespace

Scenario were_change() {
    return {.name = "were-change",
            .activity = Activity::Fighting,
            .question = tr("Does a were-creature that is left alone change shape?"),
            .keywords = {"werewolf", "werejackal", "wererat", "howling at the moon", "shape change", "full moon"},
            .parameters = {parameter::when(), were_creature_parameter(), were_shape_parameter(),
                           parameter::integer("turns", tr("Turns"), 1, 1000, 1), parameter::wearing().folded()},
            .events = {{"changed", tr("it changes shape")},
                       {"ends-as-animal", tr("it ends in animal shape"), Severity::Bad}},
            .leads = {"changed"},
            .otherwise = tr("it stays in human shape"),
            .assumptions = {moon_fixed_at_start(), clock_stands_still(),
                            tr("It does not fight; a round of attacks gives it a further chance to change.")},
            .supposes = ordinary_day_suppositions,
            .rule = make_rule<WereChange>};
}

} // namespace farlook::rules
