#include "model/answers/verdict.h"

#include "model/answers/claims.h"
#include "model/mechanics/religion/troubles.h"
#include "model/question/given.h"
#include "model/reading/hero/hero.h"

#include <algorithm>

namespace farlook {
namespace {

/// With no combinations to compare, it speaks of single events. The first good one is the best.
Phrase verdict_on_events_apart(const Answer& answer) {
    const std::vector<Event>& events = answer.question.scenario->events;
    const auto claim = [&](std::size_t index) { return Claim{events[index].title, answer.events[index]}; };
    const auto top = std::max_element(answer.events.begin(), answer.events.end()) - answer.events.begin();
    const Claim likeliest = claim(static_cast<std::size_t>(top));
    const Claim worst = worst_event(answer).value_or(likeliest);
    Claim best = likeliest;
    for (std::size_t index = events.size(); index-- > 0;) {
        if (events[index].severity == Severity::Good && answer.events[index] > 0) {
            best = claim(index);
        }
    }
    if (best.what == likeliest.what) {
        return tr("Most likely, %1: %2; at worst, %3: %4.")
            .arg(likeliest.what)
            .arg(Phrase::odds(likeliest.chance))
            .arg(worst.what)
            .arg(Phrase::odds(worst.chance));
    }
    Phrase sentence = tr("Most likely, %1: %2; at best, %3: %4; at worst, %5: %6.");
    for (const Claim& part : {likeliest, best, worst}) {
        sentence = sentence.arg(part.what).arg(Phrase::odds(part.chance));
    }
    return sentence;
}

Phrase likeliest_and_worst(const Answer& answer, const Claim& likeliest, const std::optional<Claim>& worst) {
    const bool worst_is_likeliest =
        worst && (worst->what == likeliest.what || (!worst->value.empty() && worst->value == likeliest.value) ||
                  ((worst->events & likeliest.events) != 0 && worst->chance == likeliest.chance));
    if (likeliest.chance == 1) {
        if (!worst || worst_is_likeliest) {
            return tr("For certain, %1.").arg(likeliest.what);
        }
        return tr("For certain, %1; at worst, %2: %3.")
            .arg(likeliest.what)
            .arg(worst->what)
            .arg(Phrase::odds(worst->chance));
    }
    const Phrase odds = Phrase::odds(likeliest.chance);
    if (!worst) {
        return (answer.question.scenario->events.empty()
                    ? tr("Most likely, %1: %2.")
                    : tr("Most likely, %1: %2; none of the listed outcomes is harmful."))
            .arg(likeliest.what)
            .arg(odds);
    }
    if (worst_is_likeliest) {
        return tr("Most likely, %1: %2, which is also the worst outcome.").arg(likeliest.what).arg(odds);
    }
    return tr("Most likely, %1: %2; at worst, %3: %4.")
        .arg(likeliest.what)
        .arg(odds)
        .arg(worst->what)
        .arg(Phrase::odds(worst->chance));
}

/// The sentences so far, and the events of which they speak.
struct Opening {
    std::vector<Phrase> sentences;
    std::uint64_t events = 0;

    void add(const Claim& claim) {
        if (claim.events == 0 || (events & claim.events) == 0) {
            sentences.push_back(chance_sentence(claim.what, claim.chance));
            events |= claim.events;
        }
    }
};

void add_what_was_asked(Opening& opening, const Answer& answer) {
    const Scenario& scenario = *answer.question.scenario;
    if (!answer.headline.empty()) {
        opening.sentences.push_back(answer.headline);
        const std::string said = answer.headline.english();
        for (const Event& event : scenario.events) {
            if (event.severity == Severity::Bad && said.find(event.title.english()) != std::string::npos) {
                opening.events |= event_claim(answer, event).events;
            }
        }
        return;
    }
    for (const std::string& key : scenario.leads) {
        if (answer.chance(key) > 0) {
            opening.add(event_claim(answer, scenario.event(key)));
        }
    }
    if (opening.sentences.empty() && !scenario.leads.empty()) {
        opening.add(event_claim(answer, scenario.event(scenario.leads.front())));
    }
}

/// A fatal event that always comes with an earlier one, as drowning does with dying, adds nothing.
void add_deaths(Opening& opening, const Answer& answer) {
    std::vector<Claim> deaths;
    for (const Event& event : answer.question.scenario->events) {
        const Claim claim = event_claim(answer, event);
        if ((event.severity == Severity::Fatal || event.key.starts_with("life-saved")) && claim.chance > 0) {
            deaths.push_back(claim);
        }
    }
    std::stable_sort(deaths.begin(), deaths.end(),
                     [](const Claim& left, const Claim& right) { return left.chance > right.chance; });
    for (auto death = deaths.begin(); death != deaths.end(); ++death) {
        const auto covers = [&](const Claim& other) {
            return chance_of_all(answer, other.events | death->events) == death->chance;
        };
        if (std::none_of(deaths.begin(), death, covers)) {
            opening.add(*death);
        }
    }
}

bool can_happen(const Answer& answer, std::string_view key) {
    const std::vector<Event>& events = answer.question.scenario->events;
    return std::ranges::find(events, key, &Event::key) != events.end() && answer.chance(key) > 0;
}

bool may_be_wounded_out_of_form(const Answer& answer) {
    return answer.consulted.greatest_harm > 0 && can_happen(answer, "reverted");
}

/// No screen shows the hit points of the body under her form.
void add_lost_form(Opening& opening, const Answer& answer) {
    if (may_be_wounded_out_of_form(answer)) {
        opening.add(event_claim(answer, answer.question.scenario->event("reverted")));
    }
    if (risks_own_body(answer)) {
        opening.sentences.push_back(
            tr("For the chance of death, give own-hp: the hit points that you had before you took this form."));
    }
}

bool is_surely_fatal(const Answer& answer) {
    const std::vector<Event>& events = answer.question.scenario->events;
    std::uint64_t fatal = 0;
    for (std::size_t index = 0; index < events.size(); ++index) {
        const bool is_death = events[index].severity == Severity::Fatal && events[index].key != "own-body-at-risk";
        fatal |= is_death ? std::uint64_t{1} << index : 0;
    }
    return fatal != 0 &&
           std::ranges::all_of(answer.combinations, [&](const auto& entry) { return (entry.first & fatal) != 0; });
}

std::vector<Phrase> closing_of(const Answer& answer) {
    const auto closing = answer.question.scenario->closing;
    std::vector<Phrase> sentences =
        closing != nullptr && answer.given ? closing(answer, *answer.given) : std::vector<Phrase>();
    std::erase_if(sentences, [](const Phrase& sentence) { return sentence.empty(); });
    return sentences;
}

/// What her status line says that she is dying of, unless the answer is sure to cure it or to kill her first.
std::optional<Trouble> pasted_deadly_trouble(const Answer& answer) {
    const Hero* hero = answer.question.hero.get();
    if (hero == nullptr || !hero->conditions || hero->conditions->empty() || !answer.given || is_surely_fatal(answer)) {
        return std::nullopt;
    }
    const std::optional<Trouble> trouble = deadly_trouble(answer.given->her());
    const std::string_view cure = trouble == Trouble::Stoning    ? "cured-stoning"
                                  : trouble == Trouble::Sliming  ? "cured-sliming"
                                  : trouble == Trouble::Sickness ? "cured-sickness"
                                                                 : "";
    const Claim death =
        can_happen(answer, "died") ? event_claim(answer, answer.question.scenario->event("died")) : Claim();
    const auto is_sure_cure = [&](const Event& event) {
        if (event.key != "trouble-fixed" && event.key != cure) {
            return false;
        }
        const Claim cured = event_claim(answer, event);
        return cured.chance == 1 ||
               (death.chance > 0 &&
                cured.chance + death.chance - chance_of_all(answer, cured.events | death.events) == 1);
    };
    return std::ranges::any_of(answer.question.scenario->events, is_sure_cure) ? std::nullopt : trouble;
}

} // namespace

Phrase verdict(const Answer& answer) {
    if (answer.seed && !answer.has_events_apart) {
        return tr("This time, %1.").arg(likeliest_claim(answer).what);
    }
    Opening opening;
    add_what_was_asked(opening, answer);
    const bool has_lead = !opening.sentences.empty();
    add_deaths(opening, answer);
    add_lost_form(opening, answer);
    if (has_lead || may_be_fatal(answer) || may_be_wounded_out_of_form(answer)) {
        const Claim likeliest = has_lead || answer.has_events_apart ? Claim() : likeliest_claim(answer);
        const std::optional<Claim> worst = may_be_fatal(answer) ? std::nullopt : worst_event(answer);
        if (worst && (worst->events & opening.events) == 0) {
            opening.sentences.push_back(tr("At worst, %1: %2.").arg(worst->what).arg(Phrase::odds(worst->chance)));
        } else if (!likeliest.what.empty() && (likeliest.events & opening.events) == 0) {
            opening.sentences.push_back(
                likeliest.chance == 1
                    ? chance_sentence(likeliest.what, 1)
                    : tr("Most likely, %1: %2.").arg(likeliest.what).arg(Phrase::odds(likeliest.chance)));
        }
    } else if (answer.has_events_apart) {
        opening.sentences.push_back(verdict_on_events_apart(answer));
    } else if (const Claim likeliest = likeliest_claim(answer); (likeliest.events & opening.events) == 0) {
        opening.sentences.push_back(likeliest_and_worst(answer, likeliest, worst_claim(answer)));
    }
    if (answer.deadly_hit_points > 0 && !may_be_fatal(answer)) {
        opening.sentences.push_back(
            tr("It can kill you if your hit points are %1 or fewer.").arg(answer.deadly_hit_points));
    }
    for (Phrase& sentence : closing_of(answer)) {
        opening.sentences.push_back(std::move(sentence));
    }
    if (const std::optional<Trouble> trouble = pasted_deadly_trouble(answer)) {
        opening.sentences.push_back(tr("Unless it is cured soon, %1 kills you.").arg(trouble_name(*trouble)));
    }
    return Phrase::list(std::move(opening.sentences), " ");
}

Phrase verdict_within_case(const Answer& answer) {
    if (answer.combinations.size() == 1 && !answer.has_events_apart && answer.headline.empty() &&
        answer.deadly_hit_points == 0 && !may_be_wounded_out_of_form(answer) && closing_of(answer).empty()) {
        if (const Claim outcome = likeliest_claim(answer); outcome.chance == 1) {
            return tr("In that case, %1.").arg(outcome.what);
        }
    }
    return verdict(answer);
}

bool may_be_fatal(const Answer& answer) {
    const std::vector<Event>& events = answer.question.scenario->events;
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (events[index].severity == Severity::Fatal && answer.events[index] > 0) {
            return true;
        }
    }
    return false;
}

bool risks_own_body(const Answer& answer) {
    return can_happen(answer, "own-body-at-risk");
}

Phrase support_phrase(Support support) {
    switch (support) {
    case Support::Observed:
        return tr("Observed: this rule agrees with counts from the real game.");
    case Support::Read:
        return tr("Read: this rule was read from the game's source, and not checked against play.");
    default:
        return tr("Unsupported: Farlook does not know this for that game.");
    }
}

std::string support_name(Support support) {
    if (support == Support::Unsupported) {
        return "unsupported";
    }
    return support == Support::Observed ? "observed" : "read";
}

} // namespace farlook
