#include "model/trouble/case_weights.h"

#include "model/chance/dice.h"
#include "model/paste/pasted_prices.h"
#include "model/text/errors.h"
#include "model/trying/weighing.h"

namespace farlook::trouble {

std::optional<CaseWeights> case_weights(const Game& game, const Hero& hero, const ItemLine& line) {
    if (line.candidates.size() == 1 && line.curse_status) {
        return CaseWeights{{{line.candidates.front(), *line.curse_status}, 1}};
    }
    try {
        // Even what never lies about at random, such as a unicorn's horn, gets its curse status by a rule.
        if (line.candidates.size() == 1) {
            const ItemKind* kind = line.candidates.front();
            const ConditionRecipe recipe(game, *kind);
            Budget budget;
            Dice dice(budget);
            CaseWeights weights;
            for (const auto& [condition, chance] : dice.explore([&] { return new_condition(dice, recipe, 1); })) {
                weights[{kind, condition.curse_status}] += chance;
            }
            return weights;
        }
        const std::optional<SeenPrice> price = trying::price_in_line(line);
        CaseWeights weights;
        for (const prices::Candidate& candidate : trying::weigh(
                 price ? price_question(game, *price, &hero) : prices::PriceQuestion{.game = &game, .seen = line})) {
            for (const auto& [condition, chance] : candidate.conditions) {
                weights[{candidate.kind, condition.curse_status}] += candidate.chance * chance;
            }
        }
        return weights;
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

} // namespace farlook::trouble
