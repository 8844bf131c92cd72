#include "model/pages/matching/blanks.h"

#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook::pages {
namespace {

/// "The Platinum Yendorian Express Card"; "worthless piece of yellowish brown glass".
constexpr std::size_t most_name_words = 7;

bool is_capital(char letter) {
    return (letter >= 'A' && letter <= 'Z') || static_cast<unsigned char>(letter) >= 0x80;
}

/// Where each of the next words ends, up to the first mark that no name has.
std::vector<std::size_t> word_ends(std::string_view text, std::size_t start, std::size_t most) {
    std::vector<std::size_t> ends;
    for (std::size_t place = start; place < text.size() && ends.size() < most; ++place) {
        if (markup::is_word_letter(text[place])) {
            if (place + 1 == text.size() || !markup::is_word_letter(text[place + 1])) {
                ends.push_back(place + 1);
            }
        } else if (place == start || std::string_view(" -'_").find(text[place]) == std::string_view::npos) {
            break;
        }
    }
    return ends;
}

std::vector<std::size_t> number_ends(std::string_view text, std::size_t start) {
    const std::size_t digits = start + (text[start] == '+' || text[start] == '-' ? 1 : 0);
    const std::size_t end = std::min(text.find_first_not_of("0123456789", digits), text.size());
    return end > digits ? std::vector{end} : std::vector<std::size_t>();
}

/// Only between quotes does it run on past the end of a sentence.
std::vector<std::size_t> free_text_ends(const PastedLine& line, std::size_t start) {
    const std::string& text = line.lowered;
    const bool is_quoted = start > 0 && text[start - 1] == '"';
    const std::size_t limit = std::min(text.find('"', start), is_quoted ? text.size() : line.sentence_end(start));
    std::vector<std::size_t> ends;
    for (std::size_t end = start + 1; end <= limit; ++end) {
        if (end == limit || !markup::is_word_letter(text[end])) {
            ends.push_back(end);
        }
    }
    return ends;
}

/// The words themselves, and each singular that they may be the plural of.
std::vector<std::string> with_singulars(const std::string& words) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 14> endings{{{"s", ""},
                                                                                     {"es", ""},
                                                                                     {"ies", "y"},
                                                                                     {"ves", "f"},
                                                                                     {"ves", "fe"},
                                                                                     {"men", "man"},
                                                                                     {"i", "us"},
                                                                                     {"ae", "a"},
                                                                                     {"ia", "ium"},
                                                                                     {"ices", "ex"},
                                                                                     {"teeth", "tooth"},
                                                                                     {"il", ""},
                                                                                     {"kil", "k"},
                                                                                     {"yes", "ys"}}};
    const std::string head = words.substr(0, std::min(words.find(" of "), words.find(" labeled ")));
    std::vector<std::string> readings{words};
    for (const auto& [plural, singular] : endings) {
        if (head.size() > plural.size() + 1 && head.ends_with(plural)) {
            readings.push_back(head.substr(0, head.size() - plural.size()).append(singular).append(words, head.size()));
        }
    }
    return readings;
}

bool names_in_role(const Role& role, const std::string& blank, std::string_view words) {
    const auto has_it = [words](const std::vector<std::string>& names) {
        return std::ranges::any_of(names, [words](const std::string& name) { return same_ignoring_case(name, words); });
    };
    return blank == "pantheon"
               ? has_it(role.gods)
               : has_it(role.ranks) || has_it(role.female_ranks) || has_it({role.name, role.female_name});
}

} // namespace

const markup::Pattern* Blanks::listed(const std::string& blank) {
    if (const auto parsed = parsed_.find(blank); parsed != parsed_.end()) {
        return &parsed->second;
    }
    if (written_.empty()) {
        written_ = knowledge_.message_blanks();
    }
    const auto written = written_.find(blank);
    markup::Faults faults;
    return written == written_.end() ? nullptr : &(parsed_[blank] = markup::parse_pattern(written->second, faults));
}

std::vector<std::size_t> Blanks::ends(const std::string& blank, const PastedLine& line, std::size_t start) {
    const std::string& text = line.lowered;
    if (start >= text.size()) {
        return {};
    }
    if (blank == "number") {
        return number_ends(text, start);
    }
    if (blank == "text") {
        return free_text_ends(line, start);
    }
    if (blank == "name") {
        return given_name_ends(line, start);
    }
    std::vector<std::size_t> found = word_ends(text, start, most_name_words);
    std::erase_if(found, [&](std::size_t end) {
        const std::string words = text.substr(start, end - start);
        return blank == "player" ? words.find(' ') != std::string::npos : !is_named(blank, words);
    });
    return found;
}

std::vector<std::size_t> Blanks::given_name_ends(const PastedLine& line, std::size_t start) {
    const markup::Pattern* no_name = listed("no name");
    std::vector<std::size_t> found;
    for (const std::size_t end : word_ends(line.lowered, start, 5)) {
        const std::size_t space = line.lowered.rfind(' ', end - 1);
        const std::size_t first = space == std::string::npos || space < start ? start : space + 1;
        const std::string word = line.lowered.substr(first, end - first);
        // A capital says nothing at the start of a sentence, so the words that open the game's own are left out.
        const auto is_word = [&word](const markup::Pattern& option) { return option.at(0).text == word; };
        if (!is_capital(line.written[first]) || word.ends_with("'s") ||
            (first == start && no_name != nullptr && std::ranges::any_of(no_name->at(0).options, is_word))) {
            break;
        }
        found.push_back(end);
    }
    return found;
}

bool Blanks::is_named(const std::string& blank, const std::string& words) {
    if (blank == "pantheon" || blank == "title") {
        return std::ranges::any_of(game_.roles(), [&](const Role& role) { return names_in_role(role, blank, words); });
    }
    return sorts_of(words).contains(blank);
}

const std::set<std::string>& Blanks::sorts_of(const std::string& words) {
    const auto [known, is_new] = sorts_.try_emplace(words);
    for (const std::string& reading : is_new ? with_singulars(words) : std::vector<std::string>()) {
        for (const PageName& page : knowledge_.pages_spelled(game_, reading)) {
            if (page.kind == "monster") {
                known->second.insert({"species", is_capital(page.name.front()) ? "proper species" : "species"});
            } else if (page.kind == "artifact") {
                known->second.insert("artifact");
            } else if (page.kind == "item" || page.kind == "appearance") {
                known->second.insert("item name");
            }
        }
    }
    return known->second;
}

std::string Blanks::example(const std::string& blank) {
    if (const markup::Pattern* pattern = listed(blank)) {
        return markup::wordings(*pattern, [this](const std::string& inner) { return example(inner); }, 1).front();
    }
    static const std::map<std::string, std::string> examples{
        {"species", "jackal"}, {"proper species", "Medusa"}, {"item name", "dagger"}, {"artifact", "Sting"},
        {"pantheon", "Tyr"},   {"title", "Wizard"},          {"number", "12"},        {"name", "Fido"}};
    const auto found = examples.find(blank);
    return found == examples.end() ? "Xyzzy" : found->second;
}

} // namespace farlook::pages
