#include "tests/support/knowledge/asking.h"

#include "model/rules/catalogue.h"
#include "model/text/strings.h"
#include "tests/support/knowledge/knowledge.h"

namespace farlook::test {

const Game& game(const std::string& id) {
    return knowledge().game(id);
}

Answer answer(const std::string& scenario, const std::string& game_id, const std::string& given) {
    Question question{&scenario_named(scenario), &game(game_id)};
    for (const std::string& setting : split(given, ';')) {
        question.given.push_back(parse_setting(setting));
    }
    return ask(question);
}

std::string chance(const std::string& scenario, const std::string& game_id, const std::string& given,
                   const std::string& event) {
    return fraction_text(answer(scenario, game_id, given).chance(event));
}

std::string values(const std::string& scenario, const std::string& game_id, const std::string& given,
                   const std::string& key) {
    const Answer result = answer(scenario, game_id, given);
    std::vector<std::string> parts;
    for (const auto& [amount, probability] : result.value(key)) {
        parts.push_back(amount_text(amount) + ": " + fraction_text(probability));
    }
    return joined(parts, ", ");
}

} // namespace farlook::test
