#pragma once

#include "model/question/scenario.h"

#include <string_view>
#include <vector>

namespace farlook::rules {

/// Some faces of a die that chooses what happens.
struct Effect {
    std::string_view key;
    long faces = 1;
    std::string_view message;
    /// Left empty when the key is an event, which then happens. Otherwise the rule goes on to decide.
    Phrase label;
};

class EffectTable {
public:
    /// The effects must cover all the die's sides.
    EffectTable(const std::vector<Event>& events, long sides, std::vector<Effect> effects);

    /// Says the effect's message, records its event, and returns its key.
    std::string_view roll(Dice& dice, const Why& why, Outcome& outcome) const;

private:
    std::vector<Effect> effects_;
    std::vector<Option<std::size_t>> options_;
};

/// Records an event with the message that shows it.
void announce(Dice& dice, Outcome& outcome, std::string_view event, std::string_view message);

} // namespace farlook::rules
