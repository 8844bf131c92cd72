#include "model/question/scenario.h"
#include "model/rules/water/site.h"

namespace farlook::setting {
constexpr Setting<bool> floats_on_plane_of_water{"push-boulder/floats-on-plane-of-water"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

class PushBoulder {
public:
    PushBoulder(const Game& game, const Given& given) : game_(&game), site_(given_site(game, given)) {
        const Character& her = given.her();
        if (her.has(Property::Levitation)) {
            Given::cannot(tr("you are levitating, and lack the leverage"));
        }
        if (her.form() != nullptr && her.form()->size == Size::Tiny && !her.is(Condition::Riding)) {
            Given::cannot(tr("you are too small to push a boulder"));
        }
    }

    Outcome operator()(Dice& dice) const {
        if (site_.on_plane_of_water()) {
            dice.note({tr("Nothing fills the Plane of Water"), "push-boulder/plane"});
            if ((*game_)[setting::floats_on_plane_of_water]) {
                return Outcome().happen("floated");
            }
        } else if (dice.chance(tenths_that_fill(), 10, {tr("The boulder fills the square"), "push-boulder/fill"})) {
            dice.say("You push the boulder into the " + site_.name(*game_) + ".", "filled");
            dice.say("Now you can cross it!", "filled");
            return Outcome().happen("filled");
        }
        dice.say("There is a large splash as the boulder falls into the " + site_.name(*game_) + ".", "sank");
        if (site_.is("lava")) {
            dice.note({tr("Pushing from two squares away, you are clear of the splash"), "push-boulder/splash"});
        }
        dice.say("It sinks without a trace!", "sank");
        return Outcome().happen("sank");
    }

private:
    int tenths_that_fill() const {
        if (site_.is("water")) {
            return 5;
        }
        return site_.is("lava") ? 1 : 9;
    }

    const Game* game_;
    Site site_;
};

} // namespace

Scenario push_boulder() {
    return {.name = "push-boulder",
            .activity = Activity::Water,
            .question = tr("Does a boulder pushed into liquid make dry land?"),
            .keywords = {"boulder", "fill moat", "fill pool", "bridge", "scroll of earth", "sinks without a trace"},
            .parameters = {terrain_parameter({"pool", "moat", "lava", "water"}), place_parameter(),
                           parameter::luck().explained(tr("Makes no difference here")).folded()},
            .events = {{"filled", tr("the square becomes floor"), Severity::Good},
                       {"sank", tr("the boulder sinks"), Severity::Bad},
                       {"floated", tr("the boulder floats"), Severity::Neutral}},
            .leads = {"filled"},
            .exactly_one_of = {"filled", "sank", "floated"},
            .assumptions = {tr("One push moves one boulder onto an empty square.")},
            .rule = make_rule<PushBoulder>};
}

} // namespace farlook::rules
