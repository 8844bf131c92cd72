#include "model/mechanics/rolls.h"
#include "model/question/scenario.h"
#include "model/rules/dungeon/effect_table.h"

#include <mutex>

namespace farlook::rules {
namespace {

constexpr int starting_prayer_timeout = 300;
constexpr int typical_prayer_timeout = 350;

/// The chance that a successful prayer set a timeout no greater than this. The running totals are kept, since a search
/// for a safe wait asks many times.
Fraction prayer_timeout_at_most(int turns, int experience_level) {
    static std::mutex guard;
    static std::map<const Distribution<int>*, Distribution<int>> known;
    const Distribution<int>& timeouts = long_tailed(typical_prayer_timeout, experience_level);
    const std::scoped_lock lock(guard);
    Distribution<int>& totals = known[&timeouts];
    if (totals.empty()) {
        Fraction total;
        for (const auto& [timeout, chance] : timeouts) {
            totals.emplace_hint(totals.end(), timeout, total += chance);
        }
    }
    const auto above = totals.upper_bound(turns);
    return above == totals.begin() ? Fraction() : std::prev(above)->second;
}

int tolerated_prayer_timeout(const Given& given) {
    if (given.is("trouble", "major")) {
        return 200;
    }
    return given.is("trouble", "minor") ? 100 : 0;
}

class Pray {
public:
    Pray(const Game& /*game*/, const Given& given)
        : turns_(given.integer("turns")),
          tolerated_(tolerated_prayer_timeout(given)),
          experience_level_(given.integer("xl")),
          first_prayer_(given.is("after", "start")),
          unlucky_(given.integer("luck") < 0),
          god_angry_(given.flag("god-angry")) {}

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        dice.note({tr("In this much trouble the prayer timeout must be %1 or less").arg(tolerated_), "pray/rule"});
        dice.note({tr("The timeout falls by 1 each turn"), "pray/countdown"});
        if (!waited_enough(dice)) {
            return outcome.happen("too-soon");
        }
        if (unlucky_ || god_angry_) {
            dice.note({tr("No prayer is accepted with negative Luck or an angry god"), "pray/displeased"});
        } else {
            announce(dice, outcome, "accepted", "You are surrounded by a shimmering light.");
        }
        return outcome;
    }

private:
    bool waited_enough(Dice& dice) const {
        const int longest = turns_ + tolerated_;
        if (first_prayer_) {
            dice.note({tr("The timeout starts at %1").arg(starting_prayer_timeout), "pray/start"});
            return starting_prayer_timeout <= longest;
        }
        dice.assume(tr("The last prayer succeeded, brought no special favor and came before turn 100,000."));
        dice.assume(tr("You have not been crowned, killed the Wizard of Yendor or done the invocation."));
        return dice.chance(prayer_timeout_at_most(longest, experience_level_),
                           {tr("The last prayer set a timeout of %1 or less").arg(longest), "pray/timeout"});
    }

    int turns_;
    int tolerated_;
    int experience_level_;
    bool first_prayer_;
    bool unlucky_;
    bool god_angry_;
};

} // namespace

Scenario pray() {
    return {.name = "pray",
            .activity = Activity::Praying,
            .question = tr("Is it safe to pray now?"),
            .keywords = {"safe to pray", "prayer timeout", "how long to wait to pray", "rnz"},
            .parameters = {parameter::choice("after", tr("Counting from"), {"prayer", "start"})
                               .explained(tr("The last prayer, or the start if you have never prayed")),
                           parameter::integer("turns", tr("Turns"), 0, 1'000'000'000, 0).required("1000"),
                           parameter::choice("trouble", tr("Trouble"), {"none", "minor", "major"})
                               .explained(tr("Your worst trouble, as the game ranks it")),
                           parameter::luck(), parameter::flag("god-angry", tr("Your god is angry")),
                           parameter::experience_level().explained(tr("At the last prayer")).folded()},
            .events = {{"too-soon", tr("it is too soon, and your god is angered"), Severity::Bad},
                       {"accepted", tr("the prayer is accepted"), Severity::Good}},
            .otherwise = tr("your god is displeased and may punish you"),
            .assumptions = {tr("You are not on an altar, in Gehennom, or in undead or demon form."),
                            tr("Your alignment record is positive."),
                            tr("No wish or sacrifice has changed the prayer timeout."),
                            tr("An accepted prayer does not always fix a trouble.")},
            .rule = make_rule<Pray>};
}

} // namespace farlook::rules
