#pragma once

#include "model/chance/dice.h"
#include "model/game/item.h"

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace farlook {

struct Scenario;

/// KEY=VALUE pairs as the user gave them.
using Settings = std::vector<std::pair<std::string, std::string>>;

/// Splits "KEY=VALUE" at the first "="; throws BadInput if there is none.
std::pair<std::string, std::string> parse_setting(std::string_view text);
/// Replaces the key's value, or adds it.
void set_setting(Settings& settings, const std::string& key, std::string value);

/// A question's parameters, checked against its scenario and with defaults filled in. Every BadInput from here names
/// its field.
class Given {
public:
    Given(const Scenario& scenario, const Game& game, const Settings& settings);

    /// Whether the scenario has that parameter at all.
    bool takes(std::string_view key) const { return values_.contains(key); }
    /// Whether it has a value, by default or not. An empty list and "none" are no value.
    bool has(std::string_view key) const { return !text(key).empty(); }
    /// Whether it differs from its default. A form gives every key, so rules never ask whether a key was typed.
    bool changed(std::string_view key) const;

    /// In its standard spelling, for a choice or name.
    const std::string& text(std::string_view key) const;
    bool is(std::string_view key, std::string_view value) const { return text(key) == value; }
    bool flag(std::string_view key) const { return is(key, "yes"); }
    int integer(std::string_view key) const;
    Tries tries(std::string_view key = "times") const;
    std::vector<std::string> list(std::string_view key) const;
    bool lists(std::string_view key, std::string_view entry) const;
    CurseStatus curse_status(std::string_view key) const;
    Item item(std::string_view key = "item") const;
    std::vector<Item> items(std::string_view key) const;
    const Species& monster(std::string_view key = "monster") const;
    /// Null if it has no value.
    const Species* optional_monster(std::string_view key) const;

    /// Throws BadInput: "KEY: reason". Give the cause and the nearest valid choice.
    [[noreturn]] static void refuse(std::string_view key, const std::string& reason);

private:
    const Scenario* scenario_;
    const Game* game_;
    std::map<std::string, std::string, std::less<>> values_;
};

} // namespace farlook
