#include "app/commands/commands.h"
#include "app/commands/hero_file.h"
#include "app/commands/running/invocation.h"
#include "model/game/knowledge.h"
#include "model/text/errors.h"
#include "model/trouble/emergencies.h"

namespace farlook::commands {
namespace {

Reply run_trouble(Invocation& call) {
    const auto path = call.value("--hero");
    if (!path && call.operands().empty()) {
        throw BadInput(
            tr("trouble needs --hero FILE, with your status lines and inventory, or a trouble such as stoning"));
    }
    const Hero hero = path ? hero_from_file(call, *path) : Hero{.game = call.game().id()};
    const Game& game = call.has("--game") ? call.game() : call.knowledge().game(hero.game);
    const trouble::Diagnosis diagnosis = trouble::diagnose(game, hero, call.operands());
    return {call.format_is("json") || call.format_is("csv") ? trouble::trouble_table(diagnosis)
                                                            : trouble::trouble_document(diagnosis)};
}

} // namespace

Command trouble_command() {
    return {.name = "trouble",
            .operands = "[TROUBLE...]",
            .summary = "how long you have, and the cures in your pack; name a trouble that your status line lacks: "
                       "stoning, grip, strangling, sliming, lava, illness or starving",
            .flags = {{"--hero", "FILE", "your status lines and inventory, or a saved hero"}},
            .examples = {"trouble --hero ada.json", "trouble grip --hero ada.json"},
            .run = run_trouble};
}

} // namespace farlook::commands
