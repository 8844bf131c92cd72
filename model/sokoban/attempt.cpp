#include "model/sokoban/attempt.h"

#include "model/dungeon/levels.h"
#include "model/reading/screen/html_text.h"
#include "model/reading/screen/screen_text.h"
#include "model/sokoban/pasted_position.h"
#include "model/sokoban/start_solutions.h"
#include "model/text/encoding.h"
#include "model/text/errors.h"

#include <algorithm>
#include <iterator>

namespace farlook::sokoban {

namespace {

/// A mimic taken for a boulder would spoil both a solution and a proof.
void set_mimics_apart(Problem& problem, int surplus) {
    if (surplus <= 0 || surplus > problem.level.mimics) {
        return;
    }
    const std::set<Square> untouched = flipped(problem.level.start, problem.flips).position.boulders;
    std::set<Square>& boulders = problem.puzzle.position.boulders;
    std::ranges::set_difference(boulders, untouched, std::inserter(problem.mimics, problem.mimics.end()));
    if (!std::ranges::includes(boulders, untouched) || std::ssize(problem.mimics) != surplus) {
        throw BadInput(tr("the paste has %1 more than this level's boulders, and mimics pose as boulders here; type m "
                          "over each mimic")
                           .arg(std::to_string(surplus)));
    }
    boulders = untouched;
}

Problem read_problem(const Level& level, const Screen& screen, const Placement& placement) {
    const PastedPosition read = read_position(level.start, screen, placement);
    Problem problem{
        level, read.flips, read.puzzle, true, std::max(-read.surplus, 0), read.holes_counted, read.lacks_roller};
    set_mimics_apart(problem, read.surplus);
    return problem;
}

} // namespace

Problem starting_problem(const Level& level, Flips flips) {
    return {level, flips, flipped(level.start, flips)};
}

bool shows_level(const Game& game, std::string_view text) {
    constexpr std::size_t lowest_level = 10;
    constexpr std::size_t tallest_screen = 200;
    const Screen screen = screen_rows(text.substr(0, largest_paste));
    return screen.size() >= lowest_level && screen.size() <= tallest_screen &&
           std::ranges::any_of(all_layouts(game), [&](const LevelLayout* layout) {
               return find_level(Level(game, *layout).start, screen).has_value();
           });
}

Problem pasted_problem(const Game& game, const LevelLayout* layout, std::string_view bytes) {
    dungeon::require_dungeon(game);
    const std::string text = decode_text(bytes).text;
    const Screen screen = screen_rows(is_html_page(text) ? text_of_html(text) : text);
    if (layout != nullptr) {
        const Level level(game, *layout);
        if (const auto placement = find_level(level.start, screen)) {
            return read_problem(level, screen, *placement);
        }
    }
    for (const LevelLayout* other : all_layouts(game)) {
        const Level level(game, *other);
        const auto placement = find_level(level.start, screen);
        if (placement && layout != nullptr) {
            throw BadInput(tr("the paste shows %1, not %2").arg(other->name).arg(layout->name));
        }
        if (placement) {
            return read_problem(level, screen, *placement);
        }
    }
    throw BadInput(
        tr("the paste shows no Sokoban level of %1; copy the whole map, with no menu over it").arg(game.name()));
}

Attempt attempt(Problem problem, std::string_view start_solutions, const Watcher& watcher) {
    Attempt result{std::move(problem)};
    const Puzzle& puzzle = result.problem.puzzle;
    const Flips flips = result.problem.flips;
    // Solved unflipped, so that a position and its mirror image get the same reply.
    const Puzzle upright = flipped(puzzle, flips);
    if (const auto moves = find_start_solution(start_solutions, upright)) {
        result.outcome = {Outcome::Kind::Solved, *moves};
    } else {
        result.outcome = solve(upright, watcher);
    }
    result.outcome.moves = flipped(result.outcome.moves, flips);
    Puzzle lost = upright;
    lost.position.boulders = result.outcome.lost_among;
    result.outcome.lost_among = flipped(lost, flips).position.boulders;
    result.steps = steps_of(puzzle, result.outcome.moves);
    return result;
}

} // namespace farlook::sokoban
