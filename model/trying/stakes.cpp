#include "model/trying/stakes.h"

#include "model/answers/verdict.h"
#include "model/text/errors.h"
#include "model/text/lists.h"

#include <algorithm>
#include <set>

namespace farlook::trying {
namespace {

/// A bad event lasts, and a neutral one is a passing trouble, unless it is named here.
std::optional<Stake> stake_of(const Event& event) {
    static const std::set<std::string_view> passing{"aggravated",     "blinded",     "confused", "ghost",
                                                    "hallucinating",  "helpless",    "hurt",     "reverted",
                                                    "sleepers-woken", "system-shock"};
    static const std::set<std::string_view> harmless{"darkened", "djinni", "may-drain", "very-fast"};
    if (event.key == "life-saved") {
        return Stake::LifeSaved;
    }
    // Its chance is no chance of death, and the small print tells of it.
    if (event.key == "own-body-at-risk") {
        return std::nullopt;
    }
    switch (event.severity) {
    case Severity::Fatal:
        return Stake::Death;
    case Severity::Good:
        return Stake::Good;
    case Severity::Bad:
        return passing.contains(event.key) ? Stake::PassingTrouble : Stake::LastingHarm;
    default:
        return harmless.contains(event.key) ? std::nullopt : std::optional(Stake::PassingTrouble);
    }
}

void add_consequence(std::vector<Consequence>& all, Consequence one) {
    const auto same = std::ranges::find(all, one.title, &Consequence::title);
    if (same == all.end()) {
        all.push_back(std::move(one));
    } else {
        same->chance += one.chance;
    }
}

} // namespace

Fraction Stakes::of(Stake stake) const {
    const auto found = chances.find(stake);
    return found == chances.end() ? Fraction() : found->second;
}

void Stakes::add(const Stakes& part, const Fraction& weight) {
    for (const auto& [stake, chance] : part.chances) {
        chances[stake] += chance * weight;
    }
    unanswered += part.unanswered * weight;
    for (const Consequence& one : part.consequences) {
        add_consequence(consequences, {one.stake, one.title, one.chance * weight});
    }
}

void Stakes::happen(Stake stake, const Phrase& title) {
    chances[stake] = 1;
    consequences.push_back({stake, title, 1});
}

void SmallPrint::add(const Answer& answer) {
    for (const Supposition& supposition : answer.suppositions) {
        if (std::ranges::find(suppositions, supposition.text, &Supposition::text) == suppositions.end()) {
            suppositions.push_back(supposition);
        }
    }
    for (const Phrase& assumption : answer.assumptions) {
        assume(assumption);
    }
    add_once(sources, answer.sources.front());
    deadly_hit_points = std::max(deadly_hit_points, answer.deadly_hit_points);
    own_body_at_risk = own_body_at_risk || risks_own_body(answer);
}

void SmallPrint::assume(const Phrase& assumption) {
    add_once(assumptions, assumption);
}

void SmallPrint::cite(const Game& game, std::string_view key) {
    const Source* source = game.find_citation(key);
    if (source == nullptr) {
        throw Unsupported(
            tr("Farlook does not know this for %1; try an official release such as 5.0.0").arg(game.name()));
    }
    add_once(sources, *source);
}

Stakes stakes_of(const Answer& answer) {
    const std::vector<Event>& events = answer.question.scenario->events;
    std::map<Stake, std::uint64_t> masks;
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (const std::optional<Stake> stake = stake_of(events[index])) {
            masks[*stake] |= std::uint64_t{1} << index;
        }
    }
    const std::uint64_t deaths = masks[Stake::Death] | masks[Stake::LifeSaved];
    Stakes stakes;
    std::vector<Fraction> counted(events.size());
    for (const auto& [combination, chance] : answer.combinations) {
        const std::uint64_t happened = (combination & deaths) != 0 ? combination & deaths : combination;
        for (const auto& [stake, mask] : masks) {
            stakes.chances[stake] += (happened & mask) != 0 ? chance : Fraction();
        }
        for (std::size_t index = 0; index < events.size(); ++index) {
            counted[index] += ((happened >> index) & 1U) != 0 ? chance : Fraction();
        }
    }
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (const std::optional<Stake> stake = stake_of(events[index]); stake && counted[index] > 0) {
            stakes.consequences.push_back({*stake, events[index].title, counted[index]});
        }
    }
    return stakes;
}

} // namespace farlook::trying
