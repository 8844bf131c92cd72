#pragma once

#include "model/chance/numbered_race.h"
#include "model/chance/walk.h"

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace farlook::chain {

/// One side of a race, explored for the most steps that it can be given.
struct Course {
    Course(const NumberedSide& side, long most_steps)
        : steps(most_steps), graph(side.start(), most_steps, [&](State state) {
              return side.finished(state) ? Distribution<State>() : side.step(state);
          }) {
        for (State state = 0; state < graph.rows.size(); ++state) {
            finished.push_back(side.finished(state));
            summaries.push_back(side.summary(state));
            summary_count = std::max(summary_count, summaries.back() + 1);
            if (finished.back() && graph.start.contains(state)) {
                throw std::logic_error("a side of a race starts finished");
            }
        }
    }

    long steps;
    Graph graph;
    std::vector<bool> finished;
    std::vector<std::size_t> summaries;
    std::size_t summary_count = 0;
};

/// When a side finishes, and how it stands until then.
template <class Weight>
struct StoppingTime {
    /// By the number of steps made, and then by summary.
    using Table = std::vector<std::vector<Weight>>;

    StoppingTime(const Course& course, Budget& budget)
        : finishing(static_cast<std::size_t>(course.steps) + 1, std::vector<Weight>(course.summary_count)),
          going(finishing) {
        Walk<Weight> walk(course.graph, budget);
        mpz_class steps_left_scale = 1;
        if constexpr (std::is_same_v<Weight, mpz_class>) {
            mpz_pow_ui(steps_left_scale.get_mpz_t(), course.graph.scale.get_mpz_t(), going.size() - 1);
            out_of = course.graph.start_scale * steps_left_scale;
        }
        for (std::size_t made = 0; made < going.size(); ++made) {
            if (made > 0) {
                walk.step();
                steps_left_scale /= course.graph.scale;
            }
            const auto lift = weight_of<Weight>(1, steps_left_scale);
            for (State state = 0; state < walk.weights.size(); ++state) {
                Table& table = course.finished[state] ? finishing : going;
                add_product(table[made][course.summaries[state]], walk.weights[state], lift);
                if (course.finished[state]) {
                    clear(walk.weights[state]);
                }
            }
            if (std::any_of(going[made].begin(), going[made].end(),
                            [](const Weight& weight) { return !is_zero(weight); })) {
                most_steps_survived = made;
            }
            budget.spend(cost_of_products(static_cast<long>(walk.weights.size()), lift, lift));
        }
    }

    Table finishing; ///< With exactly that step.
    Table going;
    std::size_t most_steps_survived = 0;
    mpz_class out_of = 1; ///< Of every whole weight in both.
};

} // namespace farlook::chain
