#include "app/commands/put_question.h"

#include "app/commands/hero_file.h"

namespace farlook::commands {

PutQuestion put_question(Invocation& call, const Scenario& scenario, std::span<const std::string> operands) {
    Settings given;
    for (const std::string& operand : operands) {
        // A word without "=" continues the value before it, so `item=+4 gray dragon scales` needs no quotes.
        if (!given.empty() && operand.find('=') == std::string::npos) {
            given.back().second += ' ' + operand;
        } else {
            given.push_back(parse_setting(operand));
        }
    }
    const auto path = call.value("--hero");
    const auto hero = path ? std::make_shared<const Hero>(hero_from_file(call, *path)) : nullptr;
    const std::vector<const Game*> games =
        hero && !call.has("--game") ? std::vector{&call.knowledge().game(hero->game)} : call.games();
    return {{&scenario, games.front(), given, hero}, games};
}

} // namespace farlook::commands
