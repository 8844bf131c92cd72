#include "model/trouble/prayer_outlook.h"

#include "model/answers/cases.h"
#include "model/mechanics/religion/prayer_timeout.h"
#include "model/question/pasted_sheet.h"
#include "model/reading/hero/hero_fields.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::trouble {
namespace {

std::optional<int> first_safe_turn(Question question, int now, const std::atomic<bool>* cancelled) {
    // Early in the game it follows from the turn that no prayer has succeeded, and later it would not.
    if (known_prayer_wait(character_of(*question.game, *question.hero)).value_or(PrayerWait()).since_start) {
        Hero hero = *question.hero;
        hero.last_prayer = 0;
        question.hero = std::make_shared<const Hero>(std::move(hero));
    }
    const auto is_safe = [&](int turn) {
        return ask(question.with("turn", std::to_string(turn)), {.cancelled = cancelled}).chance("trouble-fixed") >=
               fraction(95, 100);
    };
    constexpr int longest_wait = 16'384;
    int early = now;
    int late = now + longest_wait;
    if (now > 1'000'000'000 || !is_safe(late)) {
        return std::nullopt;
    }
    while (late - early > 1) {
        const int middle = early + (late - early) / 2;
        (is_safe(middle) ? late : early) = middle;
    }
    return late;
}

void add_unknowns(PrayerOutlook& outlook, const Answer& answer, bool items_matter) {
    for (Supposition supposed : answer.suppositions) {
        supposed.text = supposed.key == "luck" && items_matter ? tr("no Luck but from items") : supposed.text;
        supposed.key = supposed.key == "god-angry" ? "god-anger"
                       : supposed.key == "hunger"  ? "conditions"
                                                   : supposed.key;
        const auto has_key = [&](const auto& one) { return one.key == supposed.key; };
        // No intrinsic bears on whether her god helps.
        if (supposed.key != "intrinsics" && std::ranges::any_of(hero_fields(), has_key) &&
            std::ranges::none_of(outlook.unknowns, has_key)) {
            outlook.unknowns.push_back(std::move(supposed));
        }
    }
}

/// With no `troubles`, for a major one.
PrayerOutlook outlook_for(const Game& game, const std::shared_ptr<const Hero>& hero, std::vector<Trouble> troubles,
                          const std::atomic<bool>* cancelled) {
    PrayerOutlook outlook{std::move(troubles)};
    const Question question{&scenario_named("pray"), &game,
                            outlook.troubles.empty() ? Settings{{"trouble", "major"}} : Settings(), hero};
    try {
        const Case* worst = nullptr;
        const std::vector<Case> cases = answer_cases(question, {.cancelled = cancelled});
        for (const Case& one : cases) {
            // Only an unknown timeout is refused in some cases and not in others.
            if (!one.answer) {
                throw BadInput(one.refusal, "turns");
            }
            const Range chance = Range::exactly(one.answer->chance("trouble-fixed"));
            outlook.chance = outlook.chance.value_or(chance).widened(chance);
            add_unknowns(outlook, *one.answer, cases.size() > 1);
            worst = chance.low == outlook.chance->low ? &one : worst;
        }
        if (worst == nullptr || !worst->answer || !outlook.chance) {
            return outlook;
        }
        if (outlook.chance->low != outlook.chance->high) {
            outlook.worst_case = tr("The least is for %1.").arg(Phrase::list(worst->suppositions, "; "));
        }
        if (hero->turn && outlook.chance->low < fraction(95, 100)) {
            outlook.safe_turn = first_safe_turn(worst->answer->question, *hero->turn, cancelled);
            const bool is_barred =
                !outlook.safe_turn && outlook.chance->high == 0 && worst->answer->chance("accepted") == 0;
            outlook.obstacle = is_barred ? worst->answer->headline : Phrase();
        }
    } catch (const BadInput& error) {
        outlook.chance.reset();
        outlook.unknowns.clear();
        if (error.field() != "turns") {
            outlook.obstacle = error.phrase().as_sentence();
        } else if (hero->turn) {
            outlook.obstacle = tr("Whether prayer would help hangs on when you last prayed.");
            outlook.unknowns.push_back({"last-prayer", tr("your last prayer")});
        } else {
            outlook.obstacle = tr("Whether prayer would help hangs on the turn, and on when you last prayed.");
            outlook.unknowns = {{"turn", tr("the turn")}, {"last-prayer", tr("your last prayer")}};
        }
    }
    return outlook;
}

} // namespace

PrayerOutlook prayer_outlook(const Game& game, const std::shared_ptr<const Hero>& hero,
                             const std::atomic<bool>* cancelled) {
    PrayerOutlook outlook = outlook_for(game, hero, troubles_of(character_of(game, *hero)), cancelled);
    // No wait may make a minor trouble's cure likely, and what she must know is when prayer would save her life.
    if (outlook.chance && !outlook.troubles.empty() && need_of(outlook.troubles.front()) == Need::Minor) {
        const PrayerOutlook major = outlook_for(game, hero, {}, cancelled);
        outlook.obstacle = major.obstacle;
        outlook.if_major = prayer_sentence(major);
    }
    return outlook;
}

Phrase prayer_sentence(const PrayerOutlook& outlook) {
    if (!outlook.chance || !outlook.obstacle.empty()) {
        return outlook.obstacle;
    }
    const Phrase odds = outlook.safe_turn
                            ? tr("%1, and 95% from turn %2").arg(percent_range(*outlook.chance)).arg(*outlook.safe_turn)
                            : percent_range(*outlook.chance);
    const Phrase sentence = outlook.troubles.empty()
                                ? tr("Prayer would fix a major trouble: %1.").arg(odds)
                                : tr("Prayer would fix %1: %2.").arg(trouble_name(outlook.troubles.front())).arg(odds);
    if (!outlook.if_major.empty()) {
        return Phrase::list({sentence, outlook.if_major}, " ");
    }
    return outlook.worst_case.empty() ? sentence : Phrase::list({sentence, outlook.worst_case}, " ");
}

Phrase percent_range(const Range& chance) {
    const auto percent = [](const Fraction& value) {
        // Rounded down, so that nothing looks safer than it is.
        return Phrase::list({Phrase::decimal((value * 1000).whole_part() / 10), "%"}, "");
    };
    return percent(chance.low) == percent(chance.high)
               ? percent(chance.low)
               : tr("%1 to %2").arg(percent(chance.low)).arg(percent(chance.high));
}

} // namespace farlook::trouble
