#include "model/pages/searching/words.h"

#include "model/text/strings.h"

#include <algorithm>
#include <set>

namespace farlook::pages {
namespace {

bool is_ending(std::string_view stem, std::string_view rest) {
    static const std::set<std::string_view> inflections{"", "s", "e", "es", "ed", "ing", "ings"};
    // After three letters these mostly make another word: "rub" and "ruby", "mine" and "minion".
    static const std::set<std::string_view> derivations{"er",   "ers",   "y",     "ies",  "ied",   "ication",
                                                        "ion",  "ions",  "ation", "ance", "ances", "ant",
                                                        "ment", "ments", "ness",  "ous",  "ity",   "ic"};
    // "dig" doubles its last letter in "digging".
    const bool is_doubled = rest.size() > 2 && rest.front() == stem.back();
    return inflections.contains(rest) || (is_doubled && inflections.contains(rest.substr(1))) ||
           (stem.size() > 3 && derivations.contains(rest)) || (stem.back() == 'b' && (rest == "le" || rest == "ility"));
}

} // namespace

bool is_stop_word(std::string_view word) {
    static const std::set<std::string_view> words{
        "a",        "about",    "actually", "after",   "already", "also",    "am",    "an",     "and",     "any",
        "anything", "are",      "as",       "at",      "be",      "been",    "being", "best",   "but",     "by",
        "can",      "could",    "did",      "do",      "does",    "doing",   "even",  "ever",   "exactly", "for",
        "from",     "get",      "gets",     "getting", "good",    "got",     "had",   "happen", "happens", "has",
        "have",     "help",     "how",      "i",       "if",      "im",      "in",    "into",   "is",      "it",
        "its",      "ive",      "just",     "keep",    "keeps",   "make",    "makes", "many",   "me",      "mean",
        "means",    "much",     "my",       "myself",  "need",    "nethack", "now",   "of",     "ok",      "okay",
        "on",       "or",       "please",   "really",  "rid",     "should",  "so",    "some",   "someone", "something",
        "still",    "suddenly", "that",     "the",     "their",   "them",    "then",  "there",  "these",   "they",
        "thing",    "this",     "to",       "use",     "versus",  "vs",      "was",   "way",    "were",    "what",
        "whats",    "when",     "where",    "which",   "while",   "who",     "why",   "will",   "with",    "work",
        "works",    "worth",    "would",    "you",     "your"};
    return words.contains(word);
}

std::vector<std::string_view> without_stop_words(std::string_view plain_text) {
    std::vector<std::string_view> words;
    while (!plain_text.empty()) {
        const std::string_view word = plain_text.substr(0, plain_text.find(' '));
        if (!is_stop_word(word)) {
            words.push_back(word);
        }
        plain_text.remove_prefix(std::min(word.size() + 1, plain_text.size()));
    }
    return words;
}

bool have_same_stem(std::string_view one, std::string_view other) {
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
    for (std::size_t length = shared; length >= 3; --length) {
        const std::string_view stem = one.substr(0, length);
        if (is_ending(stem, one.substr(length)) && is_ending(stem, other.substr(length))) {
            return true;
        }
    }
    return one == other;
}

std::optional<std::size_t> slips_between(std::string_view typed, std::string_view word) {
    const std::size_t allowed = typed.size() < 4 ? 0 : (typed.size() < 7 ? 1 : 2);
    if (allowed == 0 || typed.size() > word.size() + allowed || word.size() > typed.size() + allowed) {
        return std::nullopt;
    }
    // Each letter that the word lacks costs an edit, and counting them is cheap.
    const auto is_lacking = [word](char letter) { return word.find(letter) == std::string_view::npos; };
    if (static_cast<std::size_t>(std::count_if(typed.begin(), typed.end(), is_lacking)) > allowed) {
        return std::nullopt;
    }
    const std::size_t edits = edit_distance(typed, word);
    return edits <= allowed ? std::optional(edits) : std::nullopt;
}

} // namespace farlook::pages
