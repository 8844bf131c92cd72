#include "model/pages/markup/message_pattern.h"

#include "model/text/strings.h"

#include <algorithm>
#include <iterator>

namespace farlook::markup {
namespace {

PatternPart take_braces(std::string_view& rest, Faults& faults);

/// Stops before a bar or a closing brace.
Pattern take_pattern(std::string_view& rest, Faults& faults) {
    Pattern pattern;
    while (!rest.empty() && rest.front() != '|' && rest.front() != '}') {
        if (rest.front() == '{') {
            pattern.push_back(take_braces(rest, faults));
            continue;
        }
        if (pattern.empty() || pattern.back().kind != PatternPart::Kind::Words) {
            pattern.emplace_back();
        }
        rest.remove_prefix(rest.front() == '\\' && rest.size() > 1 ? 1 : 0);
        const std::string_view words = rest.substr(0, rest.find_first_of("{|}\\", 1));
        pattern.back().text += words;
        rest.remove_prefix(words.size());
    }
    return pattern;
}

PatternPart take_braces(std::string_view& rest, Faults& faults) {
    std::vector<Pattern> options;
    do {
        rest.remove_prefix(1);
        options.push_back(take_pattern(rest, faults));
    } while (rest.starts_with('|'));
    if (rest.empty()) {
        faults.push_back({0, "a '{' is not closed"});
    } else {
        rest.remove_prefix(1);
    }
    if (options.size() > 1) {
        return {PatternPart::Kind::Choice, {}, std::move(options)};
    }
    if (options[0].size() != 1 || options[0][0].kind != PatternPart::Kind::Words) {
        faults.push_back({0, "braces hold the name of a blank, or choices between bars"});
        return {};
    }
    if (const std::string& name = options[0][0].text; name == "s" || name == "es") {
        options.emplace_back();
        return {PatternPart::Kind::Choice, {}, std::move(options)};
    }
    return {PatternPart::Kind::Blank, options[0][0].text};
}

} // namespace

Pattern parse_pattern(std::string_view text, Faults& faults) {
    Pattern pattern = take_pattern(text, faults);
    if (!text.empty()) {
        faults.push_back({0, "a " + in_quotes(text.substr(0, 1)) + " stands outside braces"});
    }
    return pattern;
}

const std::vector<std::string>& built_in_blanks() {
    static const std::vector<std::string> names{"species", "proper species", "item name", "artifact", "pantheon",
                                                "title",   "number",         "name",      "player",   "text"};
    return names;
}

std::vector<std::string> blanks_in(const Pattern& pattern) {
    std::vector<std::string> names;
    for (const PatternPart& part : pattern) {
        if (part.kind == PatternPart::Kind::Blank) {
            names.push_back(part.text);
        }
        for (const Pattern& option : part.options) {
            std::ranges::move(blanks_in(option), std::back_inserter(names));
        }
    }
    return names;
}

std::vector<std::string> wordings(const Pattern& pattern, const BlankFiller& fill, std::size_t most) {
    std::vector<std::string> texts(1);
    for (const PatternPart& part : pattern) {
        if (part.kind != PatternPart::Kind::Choice) {
            const std::string more = part.kind == PatternPart::Kind::Blank ? fill(part.text) : part.text;
            for (std::string& text : texts) {
                text += more;
            }
            continue;
        }
        std::vector<std::string> longer;
        for (auto option = part.options.begin(); option != part.options.end() && longer.size() < most; ++option) {
            for (const std::string& more : wordings(*option, fill, most)) {
                for (auto text = texts.begin(); text != texts.end() && longer.size() < most; ++text) {
                    longer.push_back(*text + more);
                }
            }
        }
        texts = std::move(longer);
    }
    return texts;
}

bool is_word_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           static_cast<unsigned char>(letter) >= 0x80;
}

std::vector<std::string> message_words(std::string_view text) {
    std::string spaced = lower_case(text);
    std::erase(spaced, '\'');
    for (char& letter : spaced) {
        letter = is_word_letter(letter) ? letter : ' ';
    }
    return split(spaced, ' ');
}

bool is_telling_word(std::string_view word) {
    constexpr std::string_view common =
        " an and are around as at be but by feel feels for from has have hear here in into is it its not of off on "
        "onto out over see seem seems that the there this through to under up was with you your ";
    return word.size() > 1 && common.find(' ' + std::string(word) + ' ') == std::string_view::npos;
}

} // namespace farlook::markup
