#pragma once

#include "model/game/game.h"
#include "model/game/item.h"

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace farlook {

struct Hero;
struct Scenario;

/// KEY=VALUE pairs as the user gave them.
using Settings = std::vector<std::pair<std::string, std::string>>;

/// Splits "KEY=VALUE" at the first "="; throws BadInput if there is none.
std::pair<std::string, std::string> parse_setting(std::string_view text);
/// Replaces the key's value, or adds it.
void set_setting(Settings& settings, const std::string& key, std::string value);

/// Where an item stands in a question.
struct ItemPlace {
    std::string key;       ///< Empty for the hero's own inventory.
    std::size_t index = 0; ///< In the key's list; in an inventory, a container's contents count after it.

    bool operator==(const ItemPlace&) const = default;
};

/// What an item that is not fully known is taken to be.
struct Guess {
    ItemPlace place;
    const ItemKind* kind = nullptr;
    CurseStatus curse_status = CurseStatus::Uncursed;
    bool in_use = false; ///< Worn or wielded, although its line is cut off before it says so.
};

struct Question {
    const Scenario* scenario = nullptr;
    const Game* game = nullptr;
    Settings given; ///< These are laid over the hero.
    std::shared_ptr<const Hero> hero;
    std::vector<Guess> guesses;

    [[nodiscard]] Question with(const std::string& key, std::string value) const;
    [[nodiscard]] Question in(const Game& other) const;
};

} // namespace farlook
