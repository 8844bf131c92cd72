#pragma once

#include "data/importer/levels/des_commands.h"
#include "data/importer/levels/des_tokens.h"

namespace farlook::importer {

/// Steps through the tokens of a .des file and reads its values. Throws BadInput, without the place.
class DesValues {
public:
    explicit DesValues(std::vector<DesToken> tokens) : tokens_(std::move(tokens)) {}

    const DesToken& next(std::size_t ahead = 0) const { return tokens_[std::min(place_ + ahead, tokens_.size() - 1)]; }
    DesToken take();
    /// Whether the next token is that word, sign or end of a line.
    bool sees(std::string_view text, std::size_t ahead = 0) const;
    bool skip(std::string_view text);
    void expect(std::string_view text);

    DesValue value(int depth = 0);
    /// One or more, with commas between.
    std::vector<DesValue> values(int depth = 0);

private:
    DesValue term(int depth);
    DesValue worded(const std::string& word, int depth);
    DesValue group(std::string_view end, int depth);

    std::vector<DesToken> tokens_;
    std::size_t place_ = 0;
};

/// Of values within values, and blocks within blocks.
inline constexpr int deepest_des_nesting = 40;

} // namespace farlook::importer
