#include "model/game/languages.h"
#include "model/game/word_title.h"
#include "model/question/choice_title.h"
#include "model/question/hero_keys.h"
#include "model/rules/catalogue.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"

#include <set>

namespace farlook::test {
namespace {

std::vector<const Parameter*> parameters_with_choices() {
    std::vector<const Parameter*> found;
    const auto keep = [&](const Parameter& parameter) {
        if (parameter.type == Parameter::Type::Choice || parameter.type == Parameter::Type::Choices) {
            found.push_back(&parameter);
        }
    };
    for (const Parameter& parameter : hero_keys()) {
        keep(parameter);
    }
    for (const Scenario& scenario : all_scenarios()) {
        for (const Parameter& parameter : scenario.parameters) {
            keep(parameter);
        }
    }
    return found;
}

} // namespace

TEST_CASE("every choice of every question is translated, or is the game's name for an item or spell") {
    const Game& game = knowledge().default_game();
    // No Japanese word is spelt as its English is, as a German one may be.
    const Language japanese = language_named(knowledge(), "ja");
    REQUIRE(parameters_with_choices().size() > 50);
    for (const Parameter* parameter : parameters_with_choices()) {
        for (const std::string& choice : parameter->choices) {
            CAPTURE(parameter->key, choice);
            const Phrase title = choice_title(*parameter, choice);
            const bool is_name =
                game.find_item(choice) != nullptr || game.find_item("spellbook of " + choice) != nullptr;
            CHECK((is_name || title.in(japanese) != title.english()));
        }
    }
}

TEST_CASE("no two choices of a parameter read the same") {
    const Language language = language_named(knowledge(), GENERATE("en", "de", "ja"));
    for (const Parameter* parameter : parameters_with_choices()) {
        std::set<std::string> titles;
        for (const std::string& choice : parameter->choices) {
            CAPTURE(language.code, parameter->key, choice);
            CHECK(titles.insert(choice_title(*parameter, choice).in(language)).second);
        }
    }
}

TEST_CASE("every property is translated, but a spell of the same name is not") {
    const Language japanese = language_named(knowledge(), "ja");
    for (const auto& [property, name] : spellings(Property::None)) {
        CHECK(word_title(name).english() == name);
        CHECK(word_title(name).in(japanese) != name);
    }
    CHECK(choice_title(scenario_named("cast-spell").parameter("spell"), "levitation").in(japanese) == "levitation");
}

TEST_CASE("sentences name properties in their own language") {
    CHECK_THAT(terminal({"show", "red dragon", "--language", "de"}).output, containing("resistent gegen Feuer"));
    CHECK_THAT(terminal({"ask", "eat-corpse", "monster=killer bee", "--language", "de"}).output,
               containing("Giftresistenz") && !containing("poison resistance"));
}

} // namespace farlook::test
