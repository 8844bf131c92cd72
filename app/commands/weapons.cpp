#include "app/commands/commands.h"
#include "app/commands/each_game.h"
#include "app/commands/put_question.h"
#include "model/rules/catalogue.h"
#include "model/weapons/ranking.h"

namespace farlook::commands {
namespace {

Reply run_weapons(Invocation& call) {
    const Question question = put_question(call, scenario_named("melee-attack"), call.operands()).question;
    const auto reply_for = [&](const Game& game) {
        doc::Document document = weapons::ranking(question.in(game), call.has("--all"));
        if (call.format_is("json") || call.format_is("csv")) {
            document.blocks.resize(1);
        }
        return Reply{std::move(document)};
    };
    return call.has("--game") ? reply_for_each_game(call, reply_for) : reply_for(*question.game);
}

} // namespace

Command weapons_command() {
    return {.name = "weapons",
            .operands = "monster=NAME [KEY=VALUE...]",
            .summary = "rank your weapons, or all, against a monster; the keys are those of melee-attack",
            .flags = {{"--hero", "FILE", "start from a saved or pasted hero"},
                      {"--all", "", "rank every weapon of the game beside yours"}},
            .examples = {"weapons 'monster=master lich' xl=14 strength=18/50 skill=skilled",
                         "weapons monster=vampire xl=10 'weapon=+2 long sword' 'carrying=silver saber, Sting'"},
            .run = run_weapons};
}

} // namespace farlook::commands
