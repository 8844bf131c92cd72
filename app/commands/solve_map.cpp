#include "app/commands/solve_map.h"

#include "app/commands/running/invocation.h"
#include "data/store/open_knowledge.h"
#include "model/document/cells.h"
#include "model/document/map.h"
#include "model/sokoban/attempt_document.h"
#include "model/sokoban/pictures.h"
#include "model/text/errors.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace farlook::commands {
namespace {

const char* outcome_key(sokoban::Outcome::Kind kind) {
    using enum sokoban::Outcome::Kind;
    return kind == Solved       ? "solved"
           : kind == Unsolvable ? "unsolvable"
           : kind == Undecided  ? "undecided"
                                : "out-of-budget";
}

} // namespace

nlohmann::ordered_json attempt_json(const sokoban::Attempt& attempt, const doc::Document& document) {
    const sokoban::Problem& problem = attempt.problem;
    const dungeon::Flips flips = problem.flips;
    nlohmann::ordered_json result{
        {"game", problem.level.game->id()},
        {"layout", problem.level.layout->name},
        {"flip", flips.horizontal ? (flips.vertical ? "both" : "horizontal") : (flips.vertical ? "vertical" : "none")},
        {"outcome", outcome_key(attempt.outcome.kind)},
        {"verdict", doc::plain_text(std::get<doc::Paragraph>(document.blocks.front()).content)},
        {"position", doc::symbol_rows(sokoban::picture_after(attempt, 0, false))}};
    if (attempt.outcome.kind == sokoban::Outcome::Kind::Solved) {
        result["moves"] = attempt.outcome.moves;
    }
    return result;
}

std::string stored_start_solutions() {
    std::ostringstream text;
    text << std::ifstream(std::filesystem::path(find_database()).replace_filename("sokoban-solutions.txt")).rdbuf();
    return text.str();
}

Reply solve_map(Invocation& call, const Game& game, const LevelLayout& layout, dungeon::Flips flips) {
    const auto path = call.value("--from");
    sokoban::Problem problem = path ? sokoban::pasted_problem(game, &layout, call.read(*path, sokoban::largest_paste))
                                    : sokoban::starting_problem({game, layout}, flips);
    if (call.has("--flip") &&
        (flips.horizontal != problem.flips.horizontal || flips.vertical != problem.flips.vertical)) {
        throw BadInput(tr("the paste is not flipped as --flip says; leave --flip out"));
    }

    const sokoban::Attempt attempt = sokoban::attempt(std::move(problem), stored_start_solutions());
    Reply reply{sokoban::attempt_document(attempt)};
    if (call.format_is("json")) {
        reply.text = attempt_json(attempt, reply.document).dump(2) + '\n';
    }
    reply.status = attempt.outcome.kind == sokoban::Outcome::Kind::Solved ? Status::Done : Status::NothingFound;
    return reply;
}

} // namespace farlook::commands
