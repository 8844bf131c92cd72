#include "model/rules/dungeon/repeated_tries.h"
#include "model/question/given.h"
#include "model/rules/verdicts.h"

#include <set>

namespace farlook::rules {
namespace {

Fraction chance_in_any_try(const TryTable& table, std::string_view event, Tries tries, Budget& budget) {
    // The chain stops as soon as the question is settled either way.
    constexpr chain::State happened = 1;
    constexpr chain::State missed = 2;
    std::map<chain::State, chain::State> numbers{{0, 0}};
    std::vector<chain::State> origins(missed + 1);
    const auto destination = [&](chain::State state, const TryTable::Events& events) {
        if (std::find(events.begin(), events.end(), event) != events.end()) {
            return happened;
        }
        if (!table.rows.contains(state)) {
            return missed;
        }
        const auto [entry, is_new] = numbers.emplace(state, origins.size());
        if (is_new) {
            origins.push_back(state);
        }
        return entry->second;
    };
    const auto transitions = [&](chain::State from) {
        Distribution<chain::State> moves;
        if (from != happened && from != missed) {
            for (const auto& [result, chance] : table.rows.at(origins[from])) {
                budget.spend_on(moves[destination(result.first, result.second)] += chance);
            }
        }
        return moves;
    };
    return (tries ? chain::after(*tries, transitions, budget) : chain::ending(transitions, budget).states)[happened];
}

} // namespace

std::vector<std::pair<std::string_view, Fraction>> TryTable::chances(Tries tries, Budget& budget) const {
    std::set<std::string_view> possible;
    for (const auto& [from, row] : rows) {
        for (const auto& [result, chance] : row) {
            possible.insert(result.second.begin(), result.second.end());
        }
    }
    std::vector<std::pair<std::string_view, Fraction>> found;
    found.reserve(possible.size());
    for (const std::string_view event : possible) {
        found.emplace_back(event, chance_in_any_try(*this, event, tries, budget));
    }
    return found;
}

Outcome outcome_of_try(const FixtureTry& done) {
    Outcome outcome{done.events};
    outcome.record(done.fate);
    return done.is_only_try ? outcome.set("damage", done.damage) : outcome;
}

Event unrested_death() {
    return rare_event("died-unrested", tr("you die if you do not rest between tries"), Severity::Fatal);
}

bool rest_matters(const Given& given) {
    const Character& her = given.her();
    return given.tries() != 1 && given.states(Part::HitPoints) && !her.has(Property::LifeSaving) &&
           (her.form() == nullptr || her.has(Property::Unchanging));
}

void record_unrested_death(Dice& dice, Fraction chance, Outcome& outcome) {
    const auto rested = std::ranges::find(outcome.events_apart, "died", [](const auto& event) { return event.first; });
    if (chance > (rested != outcome.events_apart.end() ? rested->second : Fraction())) {
        dice.assume(tr("Without rest, no wound heals but on a throne, which restores at most %1 hit points.")
                        .arg(most_hit_points_followed));
        outcome.events_apart.emplace_back("died-unrested", std::move(chance));
    }
}

} // namespace farlook::rules
