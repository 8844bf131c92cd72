#include "model/item_tests/sign_reader.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::item_tests {
namespace {

struct TestSign {
    Test test;
    Sign sign;
};

std::vector<TestSign> signs_of_tests(const Game& game, std::optional<Test> only) {
    std::vector<TestSign> all;
    for (const Test test : all_tests) {
        if (only.value_or(test) == test && test_source(game, test) != nullptr) {
            for (const Sign& sign : possible_signs(game, test)) {
                all.push_back({test, sign});
            }
        }
    }
    return all;
}

std::string_view without_stops(std::string_view sentence) {
    return sentence.substr(0, sentence.find_last_not_of(".!? ") + 1);
}

std::vector<std::string> sentences_of(std::string_view text) {
    std::string marked = simplified(replaced(lower_case(text), "--more--", " ")) + ' ';
    for (const char* stop : {". ", "! ", "? "}) {
        marked = replaced(marked, stop, "\n");
    }
    return split(marked, '\n');
}

/// What fills the message's last blank, if the sentence is that message.
std::optional<std::string_view> match_message(std::string_view message, std::string_view sentence) {
    const std::size_t blank = message.find('{');
    if (blank == std::string_view::npos) {
        return message == sentence ? std::optional(std::string_view()) : std::nullopt;
    }
    if (!sentence.starts_with(message.substr(0, blank))) {
        return std::nullopt;
    }
    const std::string_view rest = message.substr(message.find('}') + 1);
    for (std::size_t end = blank + 1; end <= sentence.size(); ++end) {
        if (const auto later = match_message(rest, sentence.substr(end))) {
            return later->empty() ? sentence.substr(blank, end - blank) : *later;
        }
    }
    return std::nullopt;
}

/// Two signs belong to one item only if one wand can give both.
void add_sign(std::vector<Observation>& found, Observation next) {
    if (next.test == Test::Engrave && !found.empty() && found.back().test == Test::Engrave) {
        Observation both = found.back();
        both.signs.insert(next.signs.begin(), next.signs.end());
        if (!identify(both).candidates.empty()) {
            found.back() = std::move(both);
            return;
        }
    }
    found.push_back(std::move(next));
}

std::vector<Observation> read_signs(const Game& game, const std::vector<TestSign>& signs, std::string_view text,
                                    bool surely_a_test) {
    constexpr std::size_t longest_sentence = 400;
    std::vector<Observation> found;
    for (const std::string& sentence : sentences_of(text)) {
        if (sentence.size() > longest_sentence) {
            continue;
        }
        // The usual wordings come first, and so win over those of a hallucination.
        for (const auto& [test, sign] : signs) {
            const std::string message = lower_case(without_stops(sign.message));
            const auto blank = message.empty() ? std::nullopt : match_message(message, without_stops(sentence));
            if (blank) {
                surely_a_test = surely_a_test || !sign.is_common;
                add_sign(found, {.game = &game,
                                 .test = test,
                                 .signs = {std::string(sign.key)},
                                 .seen = test == Test::Altar ? try_item_line(game, *blank) : std::nullopt});
                break;
            }
        }
    }
    std::erase_if(found, [](const Observation& each) {
        return each.seen && each.seen->candidates.front()->item_class == ItemClass::Coin;
    });
    return surely_a_test ? found : std::vector<Observation>();
}

bool has_words(const Sign& sign, const std::vector<std::string>& words) {
    const std::string text = ' ' + lower_case(sign_text(sign).english()) + ' ' + replaced(sign.key, "-", " ");
    return std::ranges::all_of(words,
                               [&](const std::string& word) { return text.find(' ' + word) != std::string::npos; });
}

} // namespace

std::vector<Observation> observations_in(const Game& game, std::string_view messages) {
    return read_signs(game, signs_of_tests(game, {}), messages, false);
}

std::vector<Observation> observations_told(const Game& game, std::string_view text, std::optional<Test> test) {
    if (test) {
        require_test(game, *test);
    } else if (std::ranges::none_of(all_tests, [&](Test each) { return test_source(game, each) != nullptr; })) {
        throw Unsupported(tr("Farlook does not know these tests in %1").arg(game.name()));
    }
    const std::string told = lower_case(without_stops(simplified(text)));
    if (told == "nothing" || told == "none") {
        if (!test) {
            throw BadInput(tr("say which test showed nothing: engrave, sink or altar"));
        }
        return {{&game, *test}};
    }
    const std::vector<TestSign> signs = signs_of_tests(game, test);
    if (std::vector<Observation> found = read_signs(game, signs, text, true); !found.empty()) {
        return found;
    }
    const std::vector<std::string> words = split(told, ' ');
    std::vector<Observation> fitting;
    std::vector<std::string> wordings;
    for (const TestSign& each : signs) {
        const Observation observation{&game, each.test, {std::string(each.sign.key)}};
        if (each.sign.key == replaced(told, " ", "-")) {
            return {observation};
        }
        if (has_words(each.sign, words) && std::ranges::count(fitting, observation.signs, &Observation::signs) == 0) {
            fitting.push_back(observation);
            wordings.push_back(in_quotes(sign_text(each.sign).english()));
        }
    }
    if (fitting.empty() || words.empty()) {
        throw BadInput(tr("%1 is no sign of %2 in %3")
                           .arg(in_quotes(text))
                           .arg(test ? tr("the %1 test").arg(test_name(*test)) : tr("an engraving, sink or altar test"))
                           .arg(game.name()));
    }
    if (fitting.size() > 1) {
        throw BadInput(
            tr("%1 fits several signs, such as %2 and %3").arg(in_quotes(text)).arg(wordings[0]).arg(wordings[1]));
    }
    return fitting;
}

} // namespace farlook::item_tests
