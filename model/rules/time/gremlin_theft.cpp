#include "model/question/scenario.h"
#include "model/rules/time/game_time.h"

#include <algorithm>
#include <array>

namespace farlook::rules {
namespace {

struct StealableIntrinsic {
    std::string_view name;
    std::string_view value;
    std::string_view message;
};

/// In the order in which the gremlin tries them.
constexpr std::array<StealableIntrinsic, 11> stealable_intrinsics{{
    {"fire resistance", "fire-resistance", "You feel warmer."},
    {"teleportitis", "teleportitis", "You feel less jumpy."},
    {"poison resistance", "poison-resistance", "You feel a little sick!"},
    {"telepathy", "telepathy", "Your senses fail!"},
    {"cold resistance", "cold-resistance", "You feel cooler."},
    {"invisibility", "invisibility", "You feel paranoid."},
    {"see invisible", "see-invisible", "You thought you saw something!"},
    {"speed", "speed", "You feel slower."},
    {"stealth", "stealth", "You feel clumsy."},
    {"protection", "protection", "You feel vulnerable."},
    {"aggravate monster", "aggravate-monster", "You feel less attractive."},
}};

class GremlinTheft {
public:
    GremlinTheft(const Game& /*game*/, const Given& given) : time_(given), cancelled_(given.flag("cancelled")) {
        // The gremlin starts at a random place in its list, and takes the first from there on that the hero has.
        long starts = 0;
        for (const StealableIntrinsic& intrinsic : stealable_intrinsics) {
            ++starts;
            if (given.lists("intrinsics", intrinsic.name)) {
                losses_.push_back({starts, &intrinsic, std::string(intrinsic.name)});
                starts = 0;
            }
        }
        if (starts != 0) {
            losses_.push_back({starts, nullptr, tr("nothing")});
        }
    }

    Outcome operator()(Dice& dice) const {
        if (!chuckles(dice)) {
            return Outcome().set("stolen", "none");
        }
        dice.say("The gremlin chuckles.", "chuckled");
        const StealableIntrinsic* lost = dice.pick(losses_, {tr("What it takes"), "gremlin-theft/choice"});
        if (lost == nullptr) {
            return Outcome().happen("chuckled").set("stolen", "none");
        }
        dice.say(lost->message, "intrinsic-stolen");
        return Outcome().happen("chuckled").happen("intrinsic-stolen").set("stolen", lost->value);
    }

private:
    bool chuckles(Dice& dice) const {
        if (!time_.night(dice)) {
            dice.note({tr("A gremlin steals only at night"), "gremlin-theft/rule"});
            return false;
        }
        if (cancelled_) {
            dice.note({tr("A cancelled gremlin steals nothing"), "gremlin-theft/steal"});
            return false;
        }
        return dice.one_in(10, {tr("It tries to steal"), "gremlin-theft/steal"});
    }

    GameTime time_;
    bool cancelled_;
    std::vector<Option<const StealableIntrinsic*>> losses_;
};

std::vector<std::string> intrinsics_a_gremlin_may_meet() {
    std::vector<std::string> names{"sleep resistance", "shock resistance", "teleport control"};
    for (const StealableIntrinsic& intrinsic : stealable_intrinsics) {
        names.emplace_back(intrinsic.name);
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
                       {"intrinsic-stolen", tr("you lose an intrinsic"), Severity::Bad}},
            .otherwise = tr("nothing is stolen"),
            .values = {{"stolen", tr("intrinsic lost")}},
            .assumptions = {tr("The stealing claw hits; the gremlin's other attacks are left out."),
                            tr("The intrinsics listed are permanent and are all that you have."),
                            tr("You are not a clay golem.")},
            .rule = make_rule<GremlinTheft>};
}

} // namespace farlook::rules
