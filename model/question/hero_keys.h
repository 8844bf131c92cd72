#pragma once

#include "model/character/character.h"
#include "model/question/parameter.h"

#include <span>

namespace farlook {

/// The keys that describe the hero, which every scenario accepts.
std::span<const Parameter> hero_keys();
/// Null for any other key.
const Parameter* find_hero_key(std::string_view key);
inline bool is_hero_key(std::string_view key) {
    return find_hero_key(key) != nullptr;
}

/// The keys that state a part of her; the first is the usual one.
std::vector<std::string_view> keys_of(Part part);

/// The words of the key `troubles`, and the conditions that they stand for.
std::span<const std::pair<std::string_view, Condition>> trouble_words();
/// The conditions that have a yes-or-no key of their own name.
inline constexpr std::array flagged_conditions{Condition::Blind, Condition::Confused, Condition::Stunned,
                                               Condition::Hallucinating, Condition::Punished};

} // namespace farlook
