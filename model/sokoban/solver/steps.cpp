#include "model/sokoban/solver/steps.h"

#include "model/sokoban/solver/board.h"

namespace farlook::sokoban {

std::vector<Step> steps_of(const Puzzle& puzzle, std::string_view moves) {
    const Board board(puzzle);
    State state = board.start();
    std::vector<Step> steps;
    Step step{.after = puzzle.position};
    for (const char key : moves) {
        const auto direction = static_cast<Direction>(direction_keys.find(key));
        state.hero = board.next(state.hero, direction);
        step.keys += key;
        step.after.hero = board.square(state.hero);
        if (!state.boulders.has(state.hero)) {
            continue;
        }

        const Landing landing = board.push(state.hero, direction, state.boulders, state.holes);
        const Step::Push push{step.after.hero, board.square(landing.cell), landing.kind == Landing::Kind::Sinks};
        state.boulders.remove(state.hero);
        step.after.boulders.erase(push.from);
        if (push.fills) {
            state.holes.remove(landing.cell);
            step.after.holes.erase(push.to);
        } else {
            state.boulders.add(landing.cell);
            step.after.boulders.insert(push.to);
        }
        steps.push_back({step.keys, push, step.after});
        step.keys.clear();
    }
    if (!step.keys.empty()) {
        steps.push_back(step);
    }
    return steps;
}

} // namespace farlook::sokoban
