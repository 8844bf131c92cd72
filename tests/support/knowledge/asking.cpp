#include "tests/support/knowledge/asking.h"

#include "model/reading/hero/read_hero.h"
#include "model/rules/catalogue.h"
#include "model/text/strings.h"
#include "tests/support/knowledge/knowledge.h"

namespace farlook::test {

const Game& game(const std::string& id) {
    return knowledge().game(id);
}

Question question(const std::string& scenario, const std::string& game_id, const std::string& given,
                  const std::string& paste) {
    Question made{&scenario_named(scenario), &game(game_id)};
    for (const std::string& setting : split(given, ';')) {
        made.given.push_back(parse_setting(setting));
    }
    if (!paste.empty()) {
        made.hero = std::make_shared<const Hero>(read_hero(knowledge(), paste, made.game));
    }
    return made;
}

Answer answer(const std::string& scenario, const std::string& game_id, const std::string& given,
              const std::string& paste) {
    return ask(question(scenario, game_id, given, paste));
}

Character character(const std::string& game_id, const std::string& given, const std::string& paste) {
    static const Scenario without_keys_of_its_own{.name = "hero"};
    Question about_her = question(all_scenarios().front().get().name, game_id, given, paste);
    about_her.scenario = &without_keys_of_its_own;
    return Given(about_her).her();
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
