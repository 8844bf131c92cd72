#pragma once

#include "model/pages/matching/pattern_fitter.h"

namespace farlook::pages {

/// A stretch of pasted text, and what it is.
struct Passage {
    enum class Match { Exact, Partial, None };

    std::string text;
    Match match = Match::None;
    /// The commonest first. For a partial match, the messages that the text may be a part of.
    std::vector<GameMessage> causes;
};

/// Finds one game's messages in pasted text. It remembers what it looks up, so keep it for many lines.
class MessageFinder {
public:
    MessageFinder(const Knowledge& knowledge, const Game& game)
        : knowledge_(knowledge), game_(game), blanks_(knowledge, game) {}

    /// The whole text, in order. Throws BadInput if it is too long.
    std::vector<Passage> read(std::string_view text);
    /// The same without looking for fragments, which is quicker.
    std::vector<Passage> read_whole_messages(std::string_view text);

    Blanks& blanks() { return blanks_; }

private:
    struct Found {
        long id = 0;
        Fit fit;
    };

    std::vector<Passage> read_line(const PastedLine& line);
    /// The messages that start at that place and reach furthest, with the least leeway that any of them needs.
    std::vector<Found> find_whole(const PastedLine& line, std::size_t start, const std::vector<MessageText>& candidates,
                                  std::vector<PatternFitter>& fitters);
    void find_reworded(Passage& passage);
    void find_fragment(Passage& passage);
    std::vector<GameMessage> causes_of(const std::vector<Found>& found) const;
    const markup::Pattern& pattern_of(const MessageText& message);

    const Knowledge& knowledge_;
    const Game& game_;
    Blanks blanks_;
    std::map<long, markup::Pattern> patterns_;
};

} // namespace farlook::pages
