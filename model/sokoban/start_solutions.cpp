#include "model/sokoban/start_solutions.h"

#include "model/sokoban/level.h"
#include "model/sokoban/solver/solver.h"

#include <stdexcept>

namespace farlook::sokoban {

namespace {

std::string line_start(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    std::string text = "\n";
    for (const auto& [square, ground] : puzzle.ground) {
        text += std::to_string(square.row) + ',' + std::to_string(square.column);
        text += std::string_view(".+~>").at(static_cast<std::size_t>(ground));
        text += position.hero == square              ? "@"
                : position.boulders.contains(square) ? "O"
                : position.holes.contains(square)    ? "^"
                                                     : "";
        text += puzzle.exits.contains(square) ? "<" : "";
    }
    return text + ' ';
}

} // namespace

std::string solve_starts(const Knowledge& knowledge) {
    std::string solutions;
    for (const Game* game : knowledge.games()) {
        if (!game->info().official) {
            continue;
        }
        for (const LevelLayout* layout : all_layouts(*game)) {
            const Level level(*game, *layout);
            if (solutions.find(line_start(level.start)) != std::string::npos) {
                continue;
            }
            const Outcome outcome = solve(level.start);
            if (outcome.kind != Outcome::Kind::Solved) {
                throw std::runtime_error(layout->name + " of " + game->name() + " was not solved");
            }
            solutions += line_start(level.start) + outcome.moves + '.';
        }
    }
    return solutions + '\n';
}

std::optional<std::string> find_start_solution(std::string_view solutions, const Puzzle& puzzle) {
    const std::string start = line_start(puzzle);
    const std::size_t found = solutions.find(start);
    if (found == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view rest = solutions.substr(found + start.size());
    const std::size_t end = rest.find_first_not_of("hjklyubn");
    if (end == std::string_view::npos || rest[end] != '.') {
        return std::nullopt;
    }
    return std::string(rest.substr(0, end));
}

} // namespace farlook::sokoban
