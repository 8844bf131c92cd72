#pragma once

#include "model/game/knowledge.h"
#include "model/pages/markup/message_pattern.h"
#include "model/pages/matching/pasted_line.h"

#include <map>
#include <set>

namespace farlook::pages {

/// What one game can put in the blanks of its messages.
class Blanks {
public:
    Blanks(const Knowledge& knowledge, const Game& game) : knowledge_(knowledge), game_(game) {}

    /// Null for a built-in blank.
    const markup::Pattern* listed(const std::string& blank);
    /// The places at which a built-in blank that starts at `start` may end.
    std::vector<std::size_t> ends(const std::string& blank, const PastedLine& line, std::size_t start);
    /// Something that the blank takes.
    std::string example(const std::string& blank);

private:
    /// Whether the words, in lower case, are one of the game's names of that sort.
    bool is_named(const std::string& blank, const std::string& words);
    const std::set<std::string>& sorts_of(const std::string& words);
    std::vector<std::size_t> given_name_ends(const PastedLine& line, std::size_t start);

    const Knowledge& knowledge_;
    const Game& game_;
    std::map<std::string, std::string, std::less<>> written_;
    std::map<std::string, markup::Pattern> parsed_;
    std::map<std::string, std::set<std::string>> sorts_;
};

} // namespace farlook::pages
