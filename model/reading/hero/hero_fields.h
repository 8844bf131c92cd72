#pragma once

#include "model/reading/hero/hero.h"
#include "model/text/phrase.h"

#include <span>

namespace farlook {

/// Stands for the open end of bounds such as "20 or more".
constexpr int unbounded = 1'000'000;

/// One thing about a hero that can be shown, edited and saved as text.
struct HeroField {
    std::string_view key; ///< As questions name it, where they do: "xl", "hp".
    Phrase title;
    /// At most one of these is set; own attributes, spells, skills and discoveries have none.
    std::optional<int> Hero::* number = nullptr;
    std::string Hero::* word = nullptr;
    std::optional<std::vector<std::string>> Hero::* list = nullptr;
    std::optional<Bounds> Hero::* bounds = nullptr;
    std::optional<bool> Hero::* flag = nullptr;
    int low = 0;
    int high = 0;
    bool rarely_known = false; ///< Only a special screen tells it, so its absence is not worth a mention.

    /// Empty if it is unknown; "none" for an empty list; "18/50" for such a Strength; "4..8" or "20 or more" for
    /// bounds.
    std::string text(const Hero& hero) const;
    /// Takes what `text` gives, and "unknown". Throws BadInput, naming the key, and then leaves the hero as it was.
    void set(Hero& hero, const Game& game, std::string_view value) const;
    /// What a word or a list may hold; empty for a number or a free text.
    std::vector<std::string> choices(const Game& game) const;
};

std::span<const HeroField> hero_fields();
/// Throws BadInput with the nearest key.
const HeroField& hero_field(std::string_view key);

} // namespace farlook
