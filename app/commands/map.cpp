#include "app/commands/commands.h"
#include "app/commands/each_game.h"
#include "app/commands/solve_map.h"
#include "model/dungeon/contents.h"
#include "model/dungeon/levels.h"
#include "model/game/terrain.h"
#include "model/text/errors.h"

#include <nlohmann/json.hpp>

namespace farlook::commands {
namespace {

nlohmann::ordered_json layout_json(const Game& game, const LevelLayout& layout, dungeon::Flips flips) {
    const std::vector<LevelFeature> features = game.features(layout);
    nlohmann::ordered_json result{
        {"game", game.id()}, {"layout", layout.name}, {"title", dungeon::layout_title(game, layout).english()}};
    result["flags"] = layout.flags;
    result["rows"] = dungeon::terrain_rows(game, layout, features, flips);
    for (const auto& [terrain, name] : counted_terrains) {
        result["counts"][std::string(name)] = {layout.count(terrain).least, layout.count(terrain).most};
    }
    result["always"]["monsters"] = dungeon::always_there(game, features, "monster");
    result["always"]["objects"] = dungeon::always_there(game, features, "object");
    result["source"] = {{"game", game.id()}, {"file", layout.source.file}, {"line", layout.source.line}};
    return result;
}

Reply map_of_game(Invocation& call, const Game& game) {
    const LevelLayout& layout = dungeon::layout_named(game, call.text());
    const dungeon::Flips flips = dungeon::flips_named(game, layout, call.value("--flip").value_or("none"));
    if (call.has("--solve")) {
        return solve_map(call, game, layout, flips);
    }
    if (call.format_is("json")) {
        return {.text = layout_json(game, layout, flips).dump(2) + '\n'};
    }
    return {dungeon::layout_document(game, layout, flips)};
}

Reply run_map(Invocation& call) {
    if (call.has("--from") && !call.has("--solve")) {
        throw BadInput(tr("--from goes with --solve"));
    }
    if (call.has("--from")) {
        return map_of_game(call, call.game());
    }
    return reply_for_each_game(call, [&](const Game& game) { return map_of_game(call, game); });
}

} // namespace

Command map_command() {
    return {.name = "map",
            .operands = "LAYOUT",
            .summary = "a special level's map, and what it holds",
            .flags = {{"--flip", "WAY", "horizontal, vertical or both, where the game flips its levels"},
                      {"--solve", "", "a Sokoban level's solution, without cheating"},
                      {"--from", "FILE", "solve from this pasted screen, in mid-level"}},
            .examples = {"map castle", "map medusa-3 --game 5.0.0 --flip horizontal", "map soko4-1 --solve"},
            .run = run_map};
}

} // namespace farlook::commands
