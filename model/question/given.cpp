#include "model/question/given.h"

#include "model/question/character_maker.h"
#include "model/question/hero_keys.h"
#include "model/question/pasted_sheet.h"
#include "model/question/possessions.h"
#include "model/question/scenario.h"
#include "model/question/slot_settings.h"
#include "model/question/typed_value.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <stdexcept>

namespace farlook {
namespace {

/// Blames the field for any BadInput from the look-up.
template <class Lookup>
decltype(auto) for_field(std::string_view key, const Lookup& lookup) {
    try {
        return lookup();
    } catch (const BadInput& error) {
        if (!error.field().empty()) {
            throw;
        }
        Given::refuse(key, error.phrase());
    }
}

/// For these, "none" takes away what the hero has. For the others it is as if nothing were typed.
bool can_be_none(const Parameter& parameter) {
    using enum Parameter::Type;
    return parameter.type == Choices || parameter.type == Items || parameter.type == Item || parameter.type == Monster;
}

} // namespace

Given::Given(Question question) : question_(std::move(question)) {
    const Scenario& scenario = *question_.scenario;
    const Game& game = *question_.game;
    for (const auto& setting : with_slots_spelled_out(question_)) {
        const std::string& key = setting.first;
        const Parameter& parameter = scenario.parameter(key);
        const std::string value = for_field(key, [&] { return standard_value(parameter, game, setting.second); });
        if (!values_.emplace(key, value.empty() ? parameter.fallback_in(game) : value).second) {
            refuse(key, tr("it is given twice; keep one"));
        }
        if (!value.empty() || can_be_none(parameter)) {
            typed_.insert(key);
        }
    }
    for (const Parameter& parameter : scenario.parameters) {
        if (values_.emplace(parameter.key, parameter.fallback_in(game)).first->second.empty() &&
            parameter.is_required() && !(question_.hero && is_hero_key(parameter.key))) {
            refuse(parameter.key, tr("it is required, as in '%1=%2'").arg(parameter.key).arg(parameter.example));
        }
    }
    // A mistake in what she wears is reported even where the rule never looks at her.
    if (std::any_of(typed_.begin(), typed_.end(), [&](const std::string& key) { return is_hero_key(key); })) {
        her();
    }
}

const Character& Given::her() const {
    if (!her_) {
        her_ = make_character(*this);
    }
    return *her_;
}

bool Given::states(Part part) const {
    const std::vector<std::string_view> keys = keys_of(part);
    return (question_.hero && hero_states(*question_.hero, part)) ||
           std::any_of(keys.begin(), keys.end(), [&](std::string_view key) { return typed(key); });
}

Monster Given::foe() const {
    const auto says = [&](std::string_view key) { return takes(key) && has(key); };
    const auto figure = [&](std::string_view key) { return says(key) ? std::optional(integer(key)) : std::nullopt; };
    Monster foe{&monster(), figure("monster-level"), figure("monster-hp"), figure("monster-armor-class")};
    if (foe.has(Trait::Were) && says("shape") && is("shape", "human")) {
        for (const Species& shape : question_.game->monsters()) {
            foe.species = shape.name == foe.species->name ? &shape : foe.species;
        }
    }
    if (says("monster-weapon")) {
        foe.weapon = item("monster-weapon");
    }
    for (const std::string& word : says("monster-status") ? list("monster-status") : std::vector<std::string>()) {
        foe.status.add(Term<MonsterStatus>::named(word));
    }
    if (says("cancelled") && flag("cancelled")) {
        foe.status.add(MonsterStatus::Cancelled);
    }
    if (says("monster-gender")) {
        foe.gender = is("monster-gender", "male") ? Gender::Male : Gender::Female;
    }
    foe.holds_her = says("held") && flag("held");
    return foe;
}

bool Given::takes(std::string_view key) const {
    return question_.scenario->find_parameter(key) != nullptr;
}

bool Given::changed(std::string_view key) const {
    return text(key) != question_.scenario->parameter(key).fallback_in(*question_.game);
}

const std::string& Given::text(std::string_view key) const {
    const auto found = values_.find(key);
    if (found == values_.end()) {
        throw std::logic_error(question_.scenario->name + " has no parameter " + std::string(key));
    }
    return found->second;
}

int Given::integer(std::string_view key) const {
    return static_cast<int>(parse_integer(text(key)).value());
}

Tries Given::tries(std::string_view key) const {
    return is(key, "until") ? Tries() : Tries(integer(key));
}

std::vector<std::string> Given::list(std::string_view key) const {
    return split(text(key), ',');
}

bool Given::lists(std::string_view key, std::string_view entry) const {
    const std::vector<std::string> entries = list(key);
    return std::find(entries.begin(), entries.end(), entry) != entries.end();
}

CurseStatus Given::curse_status(std::string_view key) const {
    return parse_curse_status(text(key));
}

const InventoryLine& Given::line_in_slot(std::string_view key, char letter) const {
    if (!inventory_) {
        inventory_ = std::make_shared<const std::vector<InventoryLine>>(inventory_lines(question_));
    }
    for (const InventoryLine& entry : *inventory_) {
        if (entry.line.letter == letter) {
            return entry;
        }
    }
    refuse(key, tr("the hero has nothing in slot %1").arg(in_quotes(std::string{letter})));
}

Possession Given::item(std::string_view key) const {
    if (!has(key)) {
        refuse(key, tr("it needs an item"));
    }
    Possession found = possessions(key).front();
    if (question_.hero && slot_reference(text(key))) {
        // Other keys may have put it on or taken it up.
        for (const Possession& held : her().pack()) {
            if (held.letter == found.letter) {
                found.worn = held.worn;
                found.wielded = held.wielded;
            }
        }
    }
    return found;
}

std::vector<Possession> Given::possessions(std::string_view key) const {
    std::vector<Possession> found;
    for (const std::string& entry : item_entries(question_.scenario->parameter(key), text(key))) {
        if (const auto slot = question_.hero ? slot_reference(entry) : std::nullopt) {
            Possession& held = found.emplace_back(possession_of(line_in_slot(key, slot->letter), question_.guesses));
            held.enchantment = slot->enchantment.value_or(held.enchantment);
            continue;
        }
        const ItemPlace place{std::string(key), found.size()};
        const ItemLine line = for_field(key, [&] { return read_item_line(*question_.game, entry); });
        const auto& guesses = question_.guesses;
        const bool guessed =
            std::any_of(guesses.begin(), guesses.end(), [&](const Guess& guess) { return guess.place == place; });
        if (line.kind() == nullptr && !guessed && key != "carrying") {
            // This names what it may be.
            for_field(key, [&] { return parse_item(*question_.game, entry); });
        }
        found.push_back(possession_of(line, place, guesses));
    }
    return found;
}

ItemLine Given::line(std::string_view key) const {
    const auto slot = question_.hero ? slot_reference(text(key)) : std::nullopt;
    if (!slot) {
        return for_field(key, [&] { return read_item_line(*question_.game, text(key)); });
    }
    return line_in_slot(key, slot->letter).line;
}

const Species& Given::monster(std::string_view key) const {
    return *for_field(key, [&] { return &question_.game->monster(text(key)); });
}

const Species* Given::optional_monster(std::string_view key) const {
    return has(key) ? &monster(key) : nullptr;
}

void Given::refuse(std::string_view key, const Phrase& reason) {
    throw BadInput(std::string(key), reason, std::string(key));
}

void Given::cannot(const Phrase& reason) {
    throw BadInput(tr("you cannot do this now"), reason, {});
}

} // namespace farlook
