#include "model/pages/matching/similar_messages.h"

#include "model/pages/markup/message_pattern.h"
#include "model/text/strings.h"

#include <algorithm>
#include <set>

namespace farlook::pages {
namespace {

constexpr std::size_t most_compared = 60;
constexpr std::size_t most_similar = 3;

/// From 0 to 100. A telling word counts three times.
std::size_t likeness(const std::vector<std::string>& left, const std::vector<std::string>& right) {
    std::size_t shared = 0;
    std::size_t all = 0;
    for (const auto& [words, others] : {std::pair(&left, &right), std::pair(&right, &left)}) {
        for (const std::string& word : *words) {
            const std::size_t weight = markup::is_telling_word(word) ? 3 : 1;
            all += weight;
            shared += std::ranges::find(*others, word) == others->end() ? 0 : weight;
        }
    }
    return all == 0 ? 0 : 100 * shared / all;
}

} // namespace

std::vector<std::string> similar_messages(const Knowledge& knowledge, const Game& game, std::string_view text) {
    const std::vector<std::string> words = markup::message_words(text);
    std::set<std::pair<std::size_t, std::string>> by_distance;
    for (const MessageText& message : knowledge.messages_with(game, words, most_compared)) {
        if (const std::size_t alike = likeness(words, markup::message_words(message.text)); alike >= 55) {
            by_distance.emplace(100 - alike, simplified(message.text));
        }
    }
    std::vector<std::string> texts;
    for (auto found = by_distance.begin(); found != by_distance.end() && texts.size() < most_similar; ++found) {
        texts.push_back(found->second);
    }
    return texts;
}

} // namespace farlook::pages
