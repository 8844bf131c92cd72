#include "app/commands/commands.h"
#include "app/commands/each_game.h"
#include "model/dungeon/levels.h"
#include "model/dungeon/overview.h"

namespace farlook::commands {
namespace {

Reply run_dungeon(Invocation& call) {
    return reply_for_each_game(call, [&](const Game& game) -> Reply {
        dungeon::require_dungeon(game);
        const std::vector<Find> finds = read_finds(game, call.text());
        return {dungeon::overview(game, dungeon::branch_spots(game, game.branches().front(), finds))};
    });
}

} // namespace

Command dungeon_command() {
    return {.name = "dungeon",
            .operands = "[PLACE DEPTH, ...]",
            .summary = "the branches and special levels, and how deep each can be, given what you have found",
            .examples = {"dungeon", "dungeon oracle 7, medusa 23"},
            .run = run_dungeon};
}

} // namespace farlook::commands
