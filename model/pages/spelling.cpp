#include "model/pages/spelling.h"

#include "model/text/strings.h"

namespace farlook::pages {
namespace {

/// Guesses: a wrong one names nothing.
void add_singulars(std::vector<std::string>& readings, const std::string& plural) {
    const std::size_t head_end = std::min(plural.find(" of "), plural.size());
    const std::string head = plural.substr(0, head_end);
    for (const auto& [ending, singular] :
         {std::pair<std::string_view, const char*>{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}}) {
        if (head.size() > ending.size() + 1 && head.ends_with(ending)) {
            readings.push_back(head.substr(0, head.size() - ending.size()) + singular + plural.substr(head_end));
        }
    }
}

} // namespace

std::string plain_spelling(std::string_view text) {
    constexpr std::string_view curly_apostrophe = "\xE2\x80\x99";
    std::string plain(text);
    std::size_t size = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const char letter = text[place];
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            plain[size++] = letter;
        } else if (letter >= 'A' && letter <= 'Z') {
            plain[size++] = static_cast<char>(letter - 'A' + 'a');
        } else if (letter == curly_apostrophe.front() && text.substr(place).starts_with(curly_apostrophe)) {
            place += curly_apostrophe.size() - 1;
        } else if (letter != '\'' && size > 0 && plain[size - 1] != ' ') {
            plain[size++] = ' ';
        }
    }
    plain.resize(size > 0 && plain[size - 1] == ' ' ? size - 1 : size);
    return plain;
}

std::vector<std::string> readings_of(const Knowledge& knowledge, std::string_view text) {
    const std::string typed = plain_spelling(text);
    const auto respellings = knowledge.respellings();
    std::vector<std::string> words = split(typed, ' ');
    for (std::string& word : words) {
        if (const auto found = respellings.find(word); found != respellings.end()) {
            word = found->second;
        }
    }
    std::string name = joined(words, " ");
    std::vector<std::string> readings = {typed, name};
    for (const std::string_view start : {"a ", "an ", "the ", "pair of ", "set of "}) {
        if (name.starts_with(start)) {
            name.erase(0, start.size());
            readings.push_back(name);
        }
    }
    add_singulars(readings, name);
    return readings;
}

} // namespace farlook::pages
