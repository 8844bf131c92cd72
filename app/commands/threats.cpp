#include "model/threats/threats.h"

#include "app/commands/commands.h"
#include "app/commands/each_game.h"
#include "app/commands/put_question.h"
#include "app/commands/running/invocation.h"
#include "model/rules/catalogue.h"

namespace farlook::commands {
namespace {

Reply run_threats(Invocation& call) {
    const Question question = put_question(call, scenario_named("random-monster"), call.operands()).question;
    const bool is_data = call.format_is("json") || call.format_is("csv");
    const auto reply_for = [&](const Game& game) {
        doc::Document document = threats::ranking(question.in(game), is_data || call.has("--all"));
        if (is_data) {
            document.blocks.resize(1);
        }
        return Reply{std::move(document)};
    };
    return call.has("--game") ? reply_for_each_game(call, reply_for) : reply_for(*question.game);
}

} // namespace

Command threats_command() {
    return {.name = "threats",
            .operands = "[KEY=VALUE...]",
            .summary =
                "list the monsters of your level, the most dangerous first; the keys are those of random-monster",
            .flags = {{"--hero", "FILE", "start from a saved or pasted hero"},
                      {"--all", "", "list the lesser threats too, as JSON and CSV always do"}},
            .examples = {"threats depth=8 xl=7 hp=55 armor-class=3"},
            .run = run_threats};
}

} // namespace farlook::commands
