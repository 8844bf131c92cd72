#include "model/question/scenario.h"
#include "model/text/big_fraction.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> ice_thaws{"ice-melt/ice-thaws"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

constexpr long earliest_thaw = 50;
constexpr long latest_thaw = 2000;

/// The game rolls 1 in (2050 - turn) for each turn in order, and the first success sets the thaw. A further ray takes
/// the rolls up again from there, so the ice is gone by a turn if as many rolls as rays have succeeded up to it.
Fraction chance_of_thaw(long turns, int rays) {
    // The ways to have each number of successes that is too few.
    std::vector<mpz_class> too_few(static_cast<std::size_t>(rays));
    too_few.front() = 1;
    mpz_class all = 1;
    for (long turn = earliest_thaw; turn <= std::min(turns, latest_thaw); ++turn) {
        const long sides = latest_thaw + earliest_thaw - turn;
        for (std::size_t successes = too_few.size(); successes-- > 0;) {
            too_few[successes] *= sides - 1;
            if (successes > 0) {
                too_few[successes] += too_few[successes - 1];
            }
        }
        all *= sides;
    }
    mpz_class enough = all;
    for (const mpz_class& ways : too_few) {
        enough -= ways;
    }
    return big_fraction(enough, all);
}

class IceMelt {
public:
    IceMelt(const Game& game, const Given& given)
        : water_(given.text("terrain")),
          thaws_(game[setting::ice_thaws]),
          rays_(given.integer("zaps")),
          chance_(thaws_ ? chance_of_thaw(given.integer("turns"), rays_) : Fraction(0)) {}

    Outcome operator()(Dice& dice) const {
        if (!thaws_) {
            dice.note({tr("Ice never thaws by itself in this game"), "ice-melt/rule"});
            return Outcome().set("terrain", "ice-over-" + water_);
        }
        dice.note({tr("Each turn from %1 to %2 is rolled for in order; if none comes up, the ice stays for good")
                       .arg(earliest_thaw)
                       .arg(latest_thaw),
                   "ice-melt/timer"});
        if (rays_ > 1) {
            dice.note({tr("Each further ray rolls on from the turn that was set"), "ice-melt/firm"});
        }
        if (dice.chance(chance_, {tr("The thaw is due by then"), "ice-melt/timer"})) {
            dice.say("Some ice melts away.", "melted");
            return Outcome().happen("melted").set("terrain", water_);
        }
        return Outcome().set("terrain", "ice-over-" + water_);
    }

private:
    std::string water_;
    bool thaws_;
    int rays_;
    Fraction chance_;
};

} // namespace

Scenario ice_melt() {
    return {.name = "ice-melt",
            .activity = Activity::Water,
            .question = tr("Has ice made by a cold ray thawed by itself after so many turns?"),
            .keywords = {"ice", "thaw", "melt", "how long does ice last", "frozen moat", "ice bridge"},
            .parameters = {parameter::integer("turns", tr("Turns since the freezing"), 0, 1'000'000, 0),
                           parameter::choice("terrain", tr("What was frozen"), {"pool", "moat"}),
                           parameter::integer("zaps", tr("Cold rays"), 1, 10, 1)
                               .explained(tr("All within the turn of the freezing, the first included"))},
            .events = {{"melted", tr("the ice has melted"), Severity::Bad}},
            .leads = {"melted"},
            .otherwise = tr("the ice holds"),
            .values = {{"terrain", tr("terrain afterwards")}},
            .assumptions = {tr("You stay on the level, and nothing else touches the square.")},
            .rule = make_rule<IceMelt>};
}

} // namespace farlook::rules
