#pragma once

#include "model/reading/hero/hero.h"
#include "model/text/phrase.h"

#include <span>

namespace farlook {

/// One thing about a hero that can be shown, edited and saved as text.
struct HeroField {
    std::string_view key; ///< As questions name it, where they do: "xl", "hp".
    Phrase title;
    /// Exactly one of these is set.
    std::optional<int> Hero::* number = nullptr;
    std::string Hero::* word = nullptr;
    std::optional<std::vector<std::string>> Hero::* list = nullptr;
    int low = 0;
    int high = 0;

    /// Empty if it is unknown; "none" for an empty list; "18/50" for such a Strength.
    std::string text(const Hero& hero) const;
    /// Takes what `text` gives, and "unknown". Throws BadInput, naming the key, and then leaves the hero as it was.
    void set(Hero& hero, const Game& game, std::string_view value) const;
    /// What a word or a list may hold; empty for a number or a free text.
    std::vector<std::string> choices(const Game& game) const;
};

std::span<const HeroField> hero_fields();
/// Throws BadInput with the nearest key.
const HeroField& hero_field(std::string_view key);

/// The condition for which a word of the status line stands: "confused" for "Conf" or "Cf". Empty for other words.
std::string_view condition_named(std::string_view word);

} // namespace farlook
