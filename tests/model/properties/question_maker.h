#pragma once

#include "model/question/answer.h"
#include "model/text/strings.h"

#include <cstdlib>
#include <random>

namespace farlook::test {

/// FARLOOK_QUESTIONS and FARLOOK_SEED make a longer search, or another.
inline long environment_number(const char* name, long otherwise) {
    const char* text = std::getenv(name);
    return parse_integer(text != nullptr ? text : "").value_or(otherwise);
}

class QuestionMaker {
public:
    /// The example question with about `percent` of its parameters changed at random.
    Question make(const Scenario& scenario, const Game& game, long percent) {
        Question question{&scenario, &game};
        for (const Parameter& parameter : scenario.parameters) {
            if (between(1, 100) <= percent) {
                question.given.emplace_back(parameter.key, value(parameter, game));
            } else if (!parameter.example.empty()) {
                question.given.emplace_back(parameter.key, parameter.example);
            }
        }
        return question;
    }

private:
    long between(long low, long high) {
        return low + static_cast<long>(random_() % static_cast<unsigned long>(high - low + 1));
    }
    std::string any(const std::vector<std::string>& words) {
        return words.empty() ? "" : words[random_() % words.size()];
    }

    std::string item(const Parameter& parameter, const Game& game) {
        const std::string name = any(parameter.suggestions(game));
        const ItemKind* kind = game.find_item(name);
        std::string text = any({"", "", "blessed ", "cursed ", "greased "});
        if (kind != nullptr && (kind->item_class == ItemClass::Armor || kind->item_class == ItemClass::Weapon)) {
            text += any({"", "-4 ", "+3 ", "+6 ", "+9 "});
        }
        const bool wand = kind != nullptr && kind->item_class == ItemClass::Wand;
        return text + name + (wand ? any({" (0:0)", " (0:4)", " (2:1)", " (7:8)"}) : "");
    }

    std::string value(const Parameter& parameter, const Game& game) {
        using Type = Parameter::Type;
        constexpr long widest_range = 3000;
        const long number = between(parameter.low, std::min(parameter.high, parameter.low + widest_range));
        switch (parameter.type) {
        case Type::Integer:
        case Type::Strength:
            return std::to_string(parameter.key == "times" ? between(1, 4) : number);
        case Type::Tries:
            return any({"1", "2", "5", "until"});
        case Type::Item:
            return item(parameter, game);
        case Type::Items:
            return item(parameter, game) + (between(0, 1) == 0 ? "" : ',' + item(parameter, game));
        case Type::Moment:
            return std::to_string(between(1985, 2100)) + "-0" + std::to_string(between(1, 9)) + '-' +
                   std::to_string(between(10, 28)) + any({"T00:30", "T12:00", "T23:00"});
        default:
            return any(parameter.suggestions(game));
        }
    }

    std::mt19937 random_{static_cast<unsigned>(environment_number("FARLOOK_SEED", 1))};
};

} // namespace farlook::test
