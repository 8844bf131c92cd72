#include "model/rules/dungeon/effect_table.h"

#include <algorithm>
#include <stdexcept>

namespace farlook::rules {

EffectTable::EffectTable(const std::vector<Event>& events, long sides, std::vector<Effect> effects)
    : effects_(std::move(effects)) {
    for (const Effect& effect : effects_) {
        const auto event =
            std::find_if(events.begin(), events.end(), [&](const Event& entry) { return entry.key == effect.key; });
        const bool titled = effect.label.empty() && event != events.end();
        options_.push_back({effect.faces, options_.size(), titled ? event->title : effect.label});
        sides -= effect.faces;
    }
    if (sides != 0) {
        throw std::logic_error("a table of effects does not match its die");
    }
}

std::string_view EffectTable::roll(Dice& dice, const Why& why, Outcome& outcome) const {
    const Effect& effect = effects_[dice.pick(options_, why)];
    const bool is_event = effect.label.empty();
    outcome.happen(effect.key, is_event);
    if (!effect.message.empty()) {
        dice.say(effect.message, is_event ? effect.key : std::string_view());
    }
    return effect.key;
}

void announce(Dice& dice, Outcome& outcome, std::string_view event, std::string_view message) {
    outcome.happen(event);
    dice.say(message, event);
}

} // namespace farlook::rules
