#include "model/pages/searching/name_rank.h"

#include "model/pages/searching/words.h"
#include "model/pages/spelling.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::pages {
namespace {

bool starts_a_word(std::string_view typed, std::string_view name) {
    for (std::size_t place = name.find(typed); place != std::string_view::npos; place = name.find(typed, place + 1)) {
        if (place == 0 || name[place - 1] == ' ') {
            return true;
        }
    }
    return false;
}

/// 0 if some word of the name starts with the typed one.
std::optional<std::size_t> slips_to_any_word(std::string_view typed, std::string_view name) {
    if (starts_a_word(typed, name)) {
        return 0;
    }
    std::optional<std::size_t> least;
    while (!name.empty()) {
        const std::string_view word = name.substr(0, name.find(' '));
        if (const auto slips = slips_between(typed, word); slips && (!least || slips < least)) {
            least = slips;
        }
        name.remove_prefix(std::min(word.size() + 1, name.size()));
    }
    return least;
}

/// "twoweapon" starts "two weapon combat".
bool starts_run_together(std::string_view name, std::string_view typed) {
    std::size_t place = 0;
    for (const char letter : typed) {
        place += letter != ' ' && place < name.size() && name[place] == ' ' ? 1U : 0U;
        if (place < name.size() && name[place] == letter) {
            ++place;
        } else if (letter != ' ') {
            return false;
        }
    }
    return typed.size() > 5;
}

/// A name counts for more than an alias, and a short one for more than a long one.
std::size_t label_length(const Label& label) {
    return label.plain.size() + (label.sort == Label::Sort::Name ? 0 : 100);
}

} // namespace

TypedName::TypedName(const Knowledge& knowledge, std::string_view text)
    : text_(simplified(text)), readings_(readings_of(knowledge, text)), words_(split(readings_[1], ' ')) {}

std::optional<SearchRank> TypedName::rank(const Label& label) const {
    using Match = SearchHit::Match;
    if (words_.empty()) {
        return std::nullopt;
    }
    // Plain spelling would make an orc of "?oRC", and could not tell "[oR" from the amulet.
    if (same_ignoring_case(label.spelling, text_) && label.spelling.find_first_of("?!/=\"[(+") == 0) {
        return SearchRank{Match::Name};
    }
    const auto sort = static_cast<std::size_t>(label.sort);
    if (const auto same = std::ranges::find(readings_, label.plain); same != readings_.end()) {
        const auto steps = static_cast<std::size_t>(same - readings_.begin());
        return SearchRank{sort + steps == 0 ? Match::Name : Match::Alias,
                          2 * steps + sort + 1 + (label.sort >= Label::Sort::Keyword ? 100 : 0)};
    }
    if (label.sort >= Label::Sort::Keyword) {
        return std::nullopt;
    }
    if (label.plain.starts_with(readings_[0]) || label.plain.starts_with(readings_[1]) ||
        starts_run_together(label.plain, readings_[1])) {
        return SearchRank{Match::Prefix, label_length(label)};
    }
    const bool has_all =
        std::ranges::all_of(words_, [&](const auto& word) { return starts_a_word(word, label.plain); });
    return has_all ? std::optional(SearchRank{Match::Word, label_length(label)}) : std::nullopt;
}

std::optional<SearchRank> TypedName::near_miss(const Label& label) const {
    using Match = SearchHit::Match;
    if (words_.empty() || label.sort >= Label::Sort::Keyword) {
        return std::nullopt;
    }
    if (const std::optional<std::size_t> whole = slips_between(readings_[1], label.plain)) {
        return SearchRank{Match::NearMiss, *whole * 1000 + label_length(label)};
    }
    std::size_t slips = 0;
    for (const std::string& word : words_) {
        const std::optional<std::size_t> more = slips_to_any_word(word, label.plain);
        if (!more) {
            return std::nullopt;
        }
        slips += *more;
    }
    return SearchRank{Match::NearMiss, slips * 1000 + 500 + label_length(label)};
}

} // namespace farlook::pages
