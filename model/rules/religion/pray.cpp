#include "model/mechanics/religion/prayer_timeout.h"
#include "model/mechanics/religion/troubles.h"
#include "model/mechanics/rolls.h"
#include "model/question/answer.h"
#include "model/rules/religion/gods.h"
#include "model/rules/verdicts.h"

namespace farlook::setting {
constexpr Setting<std::string> god_of_demons{"pray/only-god-to-whom-demons-pray"};
constexpr Setting<bool> moloch_only_laughs{"pray/moloch-only-laughs"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

Need prayer_need(const Given& given) {
    if (given.has("trouble")) {
        return given.is("trouble", "major") ? Need::Major : given.is("trouble", "minor") ? Need::Minor : Need::None;
    }
    const std::vector<Trouble> troubles = troubles_of(given.her());
    return troubles.empty() ? Need::None : need_of(troubles.front());
}

/// Her alignment record, as that god sees it.
int record_before(const Character& her, Alignment god) {
    const bool opposed = (god == Alignment::Lawful && her.alignment() == Alignment::Chaotic) ||
                         (god == Alignment::Chaotic && her.alignment() == Alignment::Lawful);
    return opposed                  ? -her.alignment_record()
           : god != her.alignment() ? her.alignment_record() / 2
                                    : her.alignment_record();
}

/// Why no wait would do; empty if some would.
Phrase bar_to_prayer(const Given& given) {
    const Character& her = given.her();
    const Alignment god = god_of_altar(given);
    if (is_in_gehennom(given)) {
        return tr("you are in Gehennom");
    }
    if (her.form_has(Trait::Undead) && god == Alignment::Lawful) {
        return tr("a lawful god abhors your undead form");
    }
    if (her.luck() < 0) {
        return tr("your Luck is negative");
    }
    if (her.god_angry()) {
        return tr("your god is angry");
    }
    if (record_before(her, god) < 0) {
        return god == her.alignment() ? tr("your alignment record is negative") : tr("this is an opposed god's altar");
    }
    return god == her.alignment() ? Phrase() : tr("this is another god's altar");
}

class Pray {
public:
    Pray(const Game& game, const Given& given)
        : her_(given.her()),
          god_(god_of_altar(given)),
          need_(prayer_need(given)),
          tolerated_(need_ == Need::Major   ? 200
                     : need_ == Need::Minor ? 100
                                            : 0),
          altar_favor_(given.is("altar", "none") ? 0
                       : given.flag("temple")    ? 2
                                                 : 1),
          in_gehennom_(is_in_gehennom(given)),
          barred_(!bar_to_prayer(given).empty()),
          wait_(known_prayer_wait(her_)) {
        if (her_.form_has(Trait::Demon) && spelling(god_) != game[setting::god_of_demons]) {
            Given::cannot(tr("in a demon's form the very idea of praying to that god is repugnant to you"));
        }
        if (given.has("turns")) {
            wait_ = {given.integer("turns"), given.is("after", "start")};
        } else if (given.is("after", "start") && her_.turn() && !(wait_ && wait_->since_start)) {
            wait_ = {*her_.turn() - 1, true};
        } else if (her_.can_safely_pray().value_or(false)) {
            wait_.reset();
        } else if (!wait_ && !barred_ && !her_.can_safely_pray()) {
            Given::refuse("turns", tr("Farlook does not know when you last prayed; give the turns since then, as in "
                                      "'turns=1000', or 'after=start' if you never have"));
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        Standing standing(her_);
        if (in_gehennom_) {
            dice.note({tr("Your god cannot help you in Gehennom"), "pray/gehennom"});
            standing.record -= god_ == Alignment::Unaligned && her_.game()[setting::moloch_only_laughs] ? 2 : 0;
            if (standing.record <= 0 || !luck_roll_below(dice, her_.game(), standing.record, her_.luck(), 1,
                                                         {tr("Moloch lets it pass"), "pray/gehennom"})) {
                record_wrath(dice, her_, standing, false, outcome);
            }
            return outcome;
        }
        if (is_rebuked_as_undead(dice)) {
            dice.say("You feel like you are falling apart.", "rebuked");
            return outcome.happen("rebuked");
        }
        if (god_ == Alignment::Unaligned && her_.game()[setting::moloch_only_laughs]) {
            return outcome;
        }
        if (!waited_enough(dice)) {
            ++standing.anger;
            standing.change_luck(-3);
            record_wrath(dice, her_, standing, true, outcome);
            return outcome.happen("too-soon", wait_ || !barred_);
        }
        if (her_.luck() < 0 || her_.god_angry() || record_before(her_, god_) < 0) {
            dice.note(
                {tr("No prayer is accepted with negative Luck or alignment, or an angry god"), "pray/displeased"});
            record_wrath(dice, her_, standing, true, outcome);
        } else if (god_ == her_.alignment()) {
            dice.say("You are surrounded by a shimmering light.", "accepted");
            outcome.happen("accepted").happen("trouble-fixed", is_helped(dice));
        }
        return outcome;
    }

private:
    bool is_rebuked_as_undead(Dice& dice) const {
        const long tenths = god_ == Alignment::Lawful ? 10 : god_ == Alignment::Neutral ? 1 : 0;
        return her_.form_has(Trait::Undead) &&
               dice.chance(tenths, 10, {tr("The god abhors your undead form"), "pray/undead"});
    }

    bool waited_enough(Dice& dice) const {
        dice.note({tr("In this much trouble the prayer timeout must be %1 or less").arg(tolerated_), "pray/rule"});
        if (wait_) {
            explain_prayer_wait(dice, *wait_);
            return dice.chance(prayer_timeout_at_most(her_, *wait_, tolerated_),
                               {tr("The timeout has run down that far"), "pray/timeout"});
        }
        if (barred_) {
            dice.assume(
                tr("When you last prayed is not known, so the punishment is the heavier one, for praying too soon."));
            return false;
        }
        dice.assume(tr("Whether you can safely pray is as enlightenment told you."));
        return *her_.can_safely_pray();
    }

    bool is_helped(Dice& dice) const {
        const Why why{tr("Your god's favor reaches to your worst trouble"), "pray/favor"};
        if (need_ == Need::None) {
            return false;
        }
        if (need_ == Need::Major) {
            dice.note({tr("Major trouble is always fixed, unless your alignment record is 0"), "pray/favor"});
            return her_.alignment_record() > 0 || luck_roll_below(dice, her_.game(), 2, her_.luck(), 1, why);
        }
        // Minor trouble takes a 3 or more, on a die that grows with Luck and with the place.
        const int sides = her_.luck() + 2 + altar_favor_;
        return dice.chance(her_.alignment_record() >= strident_record ? sides - 2 : 0, sides, why);
    }

    Character her_;
    Alignment god_;
    Need need_;
    int tolerated_;
    int altar_favor_;
    bool in_gehennom_;
    bool barred_;
    std::optional<PrayerWait> wait_;
};

Phrase prayer_headline(const Answer& answer, const Given& given) {
    if (const Phrase bar = bar_to_prayer(given); !bar.empty()) {
        return tr("Do not pray: %1.").arg(bar);
    }
    Phrase accepted = event_sentence(answer, "accepted");
    if (prayer_need(given) == Need::None) {
        return accepted;
    }
    const Phrase clause =
        given.has("trouble")
            ? answer.question.scenario->event("trouble-fixed").title
            : tr("your worst trouble, %1, is fixed").arg(trouble_name(troubles_of(given.her()).front()));
    const Phrase fixed = chance_sentence(clause, answer.chance("trouble-fixed"));
    return answer.chance("trouble-fixed") == answer.chance("accepted") ? fixed : Phrase::list({fixed, accepted}, " ");
}

} // namespace

Scenario pray() {
    return {.name = "pray",
            .activity = Activity::Praying,
            .question = tr("Is it safe to pray now?"),
            .keywords = {"safe to pray", "prayer timeout", "how long to wait to pray", "rnz"},
            .parameters = {parameter::choice("after", tr("Counting from"), {"prayer", "start"})
                               .explained(tr("The last prayer, or the start if you have never prayed")),
                           parameter::integer("turns", tr("Turns"), 0, 1'000'000'000, 0).asked_for("1000"),
                           parameter::choice("trouble", tr("Trouble"), {"none", "minor", "major"})
                               .by_default({})
                               .explained(tr("Left empty, it is worked out from your hero")),
                           parameter::choice("altar", tr("Altar"),
                                             {"none", "own", "lawful", "neutral", "chaotic", "unaligned"}),
                           parameter::flag("temple", tr("The altar is a temple's")).folded(), parameter::luck(),
                           parameter::hero("god-angry"), parameter::hero("alignment-record").folded(),
                           parameter::experience_level().folded(), gehennom_parameter()},
            .events =
                with_wrath_events({{"too-soon", tr("it is too soon, and your god is angered"), Severity::Bad},
                                   {"rebuked", tr("you lose your undead form and up to 20 hit points"), Severity::Bad},
                                   {"trouble-fixed", tr("your worst trouble is fixed"), Severity::Good},
                                   {"accepted", tr("the prayer is accepted"), Severity::Good}}),
            .headline = prayer_headline,
            .otherwise = tr("no help comes"),
            .assumptions = {tr(
                "You are not walled in or in a stinking cloud, and no water stands on another god's altar.")},
            .rule = make_rule<Pray>};
}

} // namespace farlook::rules
