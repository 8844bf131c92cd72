#pragma once

#include "model/game/knowledge.h"
#include "model/pages/message_pattern.h"

#include <functional>
#include <set>

namespace farlook::pages {

struct MessageReading {
    std::vector<GameMessage> messages;
    std::vector<std::string> unexplained; ///< The other sentences, as pasted.
};

/// Finds one game's messages in pasted text. Making one costs more than using it, so keep it for many lines.
class MessageFinder {
public:
    MessageFinder(const Knowledge& knowledge, const Game& game);

    /// Throws BadInput if the text is too long.
    MessageReading read(std::string_view text);

private:
    using Fit = std::optional<MessagePattern::Fit>;

    /// Gives the sentences that are no message.
    std::vector<std::string> find_in_sentences(std::string_view text);
    /// Of the messages found from that place on, those that end with the stops come first.
    void put_first(std::size_t from, std::string_view stops);
    /// Takes the message that starts at that sentence and spans most of them, and gives their number.
    std::size_t find_whole(const std::vector<std::string>& sentences, std::size_t start);
    bool find_loosely(const std::string& text, bool finished);
    /// Adds the messages that account for most of the text.
    bool add_best(const std::function<Fit(const MessagePattern&)>& fit_of);
    /// Whether a filler is the name of something in the game, perhaps after adjectives.
    bool has_name(const std::vector<std::string>& fillers);

    const Knowledge& knowledge_;
    const Game& game_;
    std::vector<MessageText> texts_;
    std::vector<MessagePattern> patterns_;
    std::set<std::string> names_;
    std::vector<const MessageText*> found_;
};

} // namespace farlook::pages
