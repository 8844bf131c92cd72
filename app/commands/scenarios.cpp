#include "app/commands/commands.h"
#include "app/commands/running/invocation.h"
#include "model/answers/scenario_pages.h"
#include "model/rules/catalogue.h"

namespace farlook::commands {
namespace {

Reply run_scenarios(Invocation& call) {
    if (!call.operands().empty()) {
        return {scenario_page(scenario_named(call.text()), call.games())};
    }
    return {call.has("--full") ? scenario_manual(call.games()) : scenario_list(call.games())};
}

} // namespace

Command scenarios_command() {
    return {.name = "scenarios",
            .operands = "[NAME]",
            .summary = "list the questions, or one question's parameters",
            .flags = {{"--full", "", "describe every question"}},
            .examples = {"scenarios enchant-armor", "scenarios --game all"},
            .makes_tables = true,
            .run = run_scenarios};
}

} // namespace farlook::commands
