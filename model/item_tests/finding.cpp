#include "model/item_tests/finding.h"

#include "model/mechanics/generation/new_condition.h"
#include "model/prices/generation.h"
#include "model/text/errors.h"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

namespace farlook::item_tests {
namespace {

using Weights = std::map<const ItemKind*, Distribution<CurseStatus>>;

bool has_kind(const std::vector<const ItemKind*>& kinds, const ItemKind* kind) {
    return std::ranges::find(kinds, kind) != kinds.end();
}

Fraction total_weight(const Distribution<CurseStatus>& statuses) {
    Fraction total;
    for (const auto& [status, weight] : statuses) {
        total += weight;
    }
    return total;
}

class Weigher {
public:
    explicit Weigher(const Observation& observation)
        : observation_(observation),
          generation_(*observation.game),
          kinds_(tested_kinds(*observation.game, observation.test)) {
        std::erase_if(kinds_, [&](const ItemKind* kind) {
            return (observation.item_class != ItemClass::None && kind->item_class != observation.item_class) ||
                   (observation.seen && !has_kind(observation.seen->candidates, kind));
        });
        if (kinds_.empty()) {
            throw BadInput(tr("the %1 test tells nothing of such an item").arg(test_name(observation.test)));
        }
    }

    /// `as_generated` weighs by the game's odds; without it, every kind and condition weighs the same.
    Weights weigh(const SignKeys& noticed, const Circumstances& circumstances, bool as_generated) {
        Weights weights;
        for (const ItemKind* kind : kinds_) {
            const Fraction share = as_generated ? generation_.share(*kind) : Fraction(1);
            if (share == 0) {
                continue;
            }
            for (const auto& [condition, chance] : as_generated ? conditions(*kind) : any_condition()) {
                const Item item{.kind = kind,
                                .curse_status = condition.curse_status,
                                .enchantment = condition.enchantment,
                                .charges = noticed.contains("worn-out") ? 0 : 1};
                if (const Fraction fit = likelihood(noticed, circumstances, item); fit > 0) {
                    weights[kind][condition.curse_status] += share * chance * fit;
                }
            }
        }
        return weights;
    }

private:
    /// A paste may hold only some of the signs, but "nothing" means that there was none.
    Fraction likelihood(const SignKeys& noticed, const Circumstances& circumstances, Item item) {
        if (const auto& seen = observation_.seen) {
            if (seen->evident_curse_status().value_or(item.curse_status) != item.curse_status) {
                return 0;
            }
            item.enchantment = seen->enchantment.value_or(item.enchantment);
        }
        Fraction sum;
        for (const auto& [keys, chance] : shown(circumstances, item)) {
            if (noticed.empty() ? keys.empty() : std::ranges::includes(keys, noticed)) {
                sum += chance;
            }
        }
        return sum;
    }

    const Distribution<SignKeys>& shown(const Circumstances& circumstances, const Item& item) {
        const auto [known, is_new] =
            shown_.try_emplace({&circumstances, item.kind, item.curse_status, item.enchantment, item.charges});
        if (is_new) {
            for (const auto& [signs, chance] : signs_shown(observation_.test, circumstances, item)) {
                SignKeys keys;
                for (const Sign& sign : signs) {
                    keys.emplace(sign.key);
                }
                known->second[std::move(keys)] += chance;
            }
        }
        return known->second;
    }

    /// Of an enchantment, the tests heed only whether it is negative.
    const Distribution<NewCondition>& conditions(const ItemKind& kind) {
        const ConditionRecipe recipe(*observation_.game, kind);
        Distribution<NewCondition>& found = conditions_[recipe];
        if (found.empty()) {
            Budget budget;
            Dice dice(budget);
            found = dice.explore([&] {
                NewCondition condition = new_condition(dice, recipe, 1);
                condition.enchantment = condition.enchantment < 0 ? -1 : 0;
                return condition;
            });
        }
        return found;
    }

    static const Distribution<NewCondition>& any_condition() {
        static const Distribution<NewCondition> all = [] {
            Distribution<NewCondition> each;
            for (const CurseStatus status : {CurseStatus::Cursed, CurseStatus::Uncursed, CurseStatus::Blessed}) {
                each[{0, status}] = each[{-1, status}] = 1;
            }
            return each;
        }();
        return all;
    }

    const Observation& observation_;
    prices::ItemGeneration generation_;
    std::vector<const ItemKind*> kinds_;
    std::map<ConditionRecipe, Distribution<NewCondition>> conditions_;
    std::map<std::tuple<const Circumstances*, const ItemKind*, CurseStatus, int, int>, Distribution<SignKeys>> shown_;
};

Finding finding_from(Weights weights, const std::vector<const ItemKind*>& known) {
    Finding finding;
    for (const auto& [kind, statuses] : weights) {
        if (has_kind(known, kind)) {
            finding.ruled_out.push_back(kind);
        }
    }
    if (finding.ruled_out.size() == weights.size()) {
        finding.ruled_out.clear();
    }
    std::erase_if(weights, [&](const auto& entry) { return has_kind(finding.ruled_out, entry.first); });
    Fraction total;
    for (const auto& [kind, statuses] : weights) {
        total += total_weight(statuses);
    }
    for (auto& [kind, statuses] : weights) {
        for (const auto& [status, weight] : statuses) {
            finding.curse_status[status] += weight / total;
        }
        const Fraction weight = total_weight(statuses);
        finding.candidates.push_back({kind, weight / total, statuses[CurseStatus::Cursed] / weight});
    }
    std::ranges::stable_sort(finding.candidates, std::greater(), &Candidate::chance);
    return finding;
}

/// For what she has not said: what was written there, and whether she could see.
void add_alternatives(Finding& finding, Weigher& weigher, const Weights& listed, std::span<const Circumstances> all,
                      const Observation& observation, const SignKeys& noticed) {
    for (const Circumstances& other : all) {
        if (other.old == all.front().old &&
            (observation.her || !other.her.is_blind() || other.her.is(Condition::Deaf))) {
            continue;
        }
        Alternative alternative{other.difference};
        for (const auto& [kind, statuses] : weigher.weigh(noticed, other, true)) {
            if (!has_kind(observation.known, kind) && !listed.contains(kind)) {
                alternative.kinds.push_back(kind);
            }
        }
        if (!alternative.kinds.empty() &&
            std::ranges::count(finding.alternatives, alternative.kinds, &Alternative::kinds) == 0) {
            finding.alternatives.push_back(std::move(alternative));
        }
    }
}

} // namespace

void require_test(const Game& game, Test test) {
    if (test_source(game, test) == nullptr) {
        throw Unsupported(tr("Farlook does not know the %1 test in %2").arg(test_name(test)).arg(game.name()));
    }
}

std::vector<Finding> identify_each(const Observation& observation, const std::vector<SignKeys>& results) {
    require_test(*observation.game, observation.test);
    Weigher weigher(observation);
    const Character bare(*observation.game, {});
    std::vector<Circumstances> all =
        circumstances_of(observation.test, observation.her.value_or(bare), observation.old);
    const std::size_t hers = all.size();
    if (observation.her) {
        // What Farlook knows of her may be older than a message.
        const std::vector<Circumstances> others = circumstances_of(observation.test, bare, observation.old);
        all.insert(all.end(), others.begin(), others.end());
    }
    const auto explain = [&](const SignKeys& noticed) {
        const auto tried = std::span<const Circumstances>(all).first(noticed.empty() ? hers : all.size());
        for (std::size_t place = 0; place < tried.size(); ++place) {
            for (const bool as_generated : {true, false}) {
                const Weights weights = weigher.weigh(noticed, tried[place], as_generated);
                if (!weights.empty()) {
                    Finding finding = finding_from(weights, observation.known);
                    finding.difference = tried[place].difference;
                    finding.not_random = !as_generated;
                    finding.contradicts_her = place >= hers;
                    add_alternatives(finding, weigher, weights, tried, observation, noticed);
                    return finding;
                }
            }
        }
        return Finding();
    };
    std::vector<Finding> findings(results.size());
    std::ranges::transform(results, findings.begin(), explain);
    return findings;
}

Finding identify(const Observation& observation) {
    return std::move(identify_each(observation, {observation.signs}).front());
}

} // namespace farlook::item_tests
