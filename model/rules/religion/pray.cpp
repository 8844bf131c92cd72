#include "model/mechanics/religion/prayer.h"
#include "model/question/answer.h"
#include "model/question/pasted_sheet.h"
#include "model/question/unsettled.h"
#include "model/reading/hero/hero.h"
#include "model/rules/religion/gods.h"
#include "model/rules/verdicts.h"

namespace farlook::setting {
constexpr Setting<std::string> god_of_demons{"pray/only-god-to-whom-demons-pray"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

Need greatest_need(const Character& her) {
    const std::vector<Trouble> troubles = troubles_of(her);
    return troubles.empty() ? Need::None : need_of(troubles.front());
}

Need prayer_need(const Given& given) {
    if (given.has("trouble")) {
        return given.is("trouble", "major") ? Need::Major : given.is("trouble", "minor") ? Need::Minor : Need::None;
    }
    return greatest_need(given.her());
}

/// What enlightenment said, if it holds for this question. More trouble than she had then forgives more of the timeout.
std::optional<bool> told_of_prayer(const Given& given) {
    const std::optional<bool> safe = given.her().can_safely_pray();
    if (!safe || given.question().given.empty()) {
        return safe;
    }
    const Need then = greatest_need({*given.question().game, pasted_sheet(given.question(), {})});
    const Need now = prayer_need(given);
    return (*safe ? now >= then : now <= then) ? safe : std::nullopt;
}

Phrase bar_to_prayer(const Given& given) {
    return farlook::bar_to_prayer(given.her(), god_of_altar(given), is_in_gehennom(given));
}

/// An angry god refuses at any degree of anger, so the answer is for the worst that her paste allows.
Character as_she_prays(const Given& given) {
    const std::optional<Bounds> anger = open_anger(given);
    if (anger && anger->low == 0 && bar_to_prayer(given).empty()) {
        throw Unsettled(
            "god-anger", tr("your god may be angry; say how angry, as in 'god-anger=0'"),
            {{"0", tr("your god is not angry")},
             {std::to_string(anger->high), tr("your god's anger is the worst that it may be, %1").arg(anger->high)}});
    }
    if (!given.has("crowned") && !given.has("wizard-killed") && !anger) {
        return given.her();
    }
    return given.her().with([&](CharacterSheet& sheet) {
        sheet.god_anger = anger ? anger->high : sheet.god_anger;
        sheet.crowned = given.has("crowned") ? given.flag("crowned") : sheet.crowned;
        sheet.demigod = given.has("wizard-killed") ? given.flag("wizard-killed") : sheet.demigod;
    });
}

Parameter honor_parameter(std::string key, Phrase title) {
    return parameter::choice(std::move(key), std::move(title), {"yes", "no"})
        .by_default({})
        .explained(tr("Left empty, it is worked out from your hero"))
        .folded();
}

class Pray {
public:
    Pray(const Game& game, const Given& given)
        : her_(as_she_prays(given)),
          prayer_{.god = god_of_altar(given),
                  .need = prayer_need(given),
                  .altar_favor = given.is("altar", "none") ? 0
                                 : given.flag("temple")    ? 2
                                                           : 1,
                  .in_gehennom = is_in_gehennom(given),
                  .barred = !bar_to_prayer(given).empty(),
                  .wait = known_prayer_wait(her_)} {
        if (her_.form_has(Trait::Demon) && spelling(prayer_.god) != game[setting::god_of_demons]) {
            Given::cannot(tr("in a demon's form the very idea of praying to that god is repugnant to you"));
        }
        const std::optional<bool> told = told_of_prayer(given);
        if (given.has("turns")) {
            prayer_.wait = {given.integer("turns"), given.is("after", "start")};
        } else if (given.is("after", "start") && her_.turn() && !(prayer_.wait && prayer_.wait->since_start)) {
            prayer_.wait = {*her_.turn() - 1, true};
        } else if (told.value_or(false)) {
            prayer_.wait.reset();
        } else if (!prayer_.wait && !prayer_.barred && !told) {
            Given::refuse("turns", tr("Farlook does not know when you last prayed; give the turns since then, as in "
                                      "'turns=1000', or 'after=start' if you never have"));
        }
    }

    Outcome operator()(Dice& dice) const {
        using enum PrayerResult::End;
        const PrayerResult result = say_prayer(dice, her_, prayer_);
        Outcome outcome;
        return record_wrath(result.punishment, outcome)
            .happen("rebuked", result.end == Rebuked)
            .happen("too-soon", result.end == TooSoon && (prayer_.wait || !prayer_.barred))
            .happen("accepted", result.end == Accepted || result.end == Helped)
            .happen("trouble-fixed", result.end == Helped);
    }

private:
    Character her_;
    Prayer prayer_;
};

std::vector<Supposition> prayer_suppositions(const Answer& /*answer*/, const Given& given) {
    // A followed game shows every prayer.
    if (given.has("turns") || !given.question().hero->last_seen.empty() || !told_of_prayer(given).value_or(false)) {
        return anger_suppositions(given);
    }
    return {{"turns", tr("you have not prayed or wished since you were enlightened")}};
}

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
                           parameter::experience_level().folded(), gehennom_parameter(),
                           honor_parameter("crowned", tr("Crowned")),
                           honor_parameter("wizard-killed", tr("The Wizard was killed before that prayer"))},
            .events =
                with_wrath_events({{"too-soon", tr("it is too soon, and your god is angered"), Severity::Bad},
                                   {"rebuked", tr("you lose your undead form and up to 20 hit points"), Severity::Bad},
                                   {"trouble-fixed", tr("your worst trouble is fixed"), Severity::Good},
                                   {"accepted", tr("the prayer is accepted"), Severity::Good}}),
            .headline = prayer_headline,
            .otherwise = tr("no help comes"),
            .assumptions = {tr(
                "You are not walled in or in a stinking cloud, and no water stands on another god's altar.")},
            .supposes = prayer_suppositions,
            .rule = make_rule<Pray>};
}

} // namespace farlook::rules
