#pragma once

#include "model/game/game.h"
#include "model/text/phrase.h"

#include <functional>
#include <string>
#include <vector>

namespace farlook {

/// One KEY=VALUE of a question. The terminal's help, the window's form and the checks of input all come from this.
struct Parameter {
    enum class Type {
        Integer,  ///< low..high
        Tries,    ///< low..high, or "until"
        Strength, ///< as the status line shows it: 16, 18/50, 18/**
        Flag,     ///< yes or no
        Choice,   ///< one of `choices`
        Choices,  ///< a comma-separated list of `choices`
        Name,     ///< one of `names(game)`
        Monster,  ///< one of `names(game)`, or another spelling of it
        Item,     ///< one item as the inventory spells it; `names` only completes
        Items,    ///< a comma-separated list of those
        Moment,   ///< 2026-12-24T23:00, or "now"
        Text,     ///< read by the rule; `names` only completes
    };
    using Names = std::function<std::vector<std::string>(const Game&)>;

    std::string key;
    Phrase title;
    Type type = Type::Text;
    std::string fallback; ///< The default; empty for none.
    std::string example;  ///< What a new form starts with, for a parameter that has no default.
    long low = 0;
    long high = 0;
    std::vector<std::string> choices;
    std::vector<std::string> all_choices; ///< If more is accepted than a form offers.
    Names names;
    std::function<bool(const Species&)> admits; ///< For a monster; unset if all are.
    Phrase help;
    bool rare = false; ///< Folded away in the form.

    bool counts_gear = true;   ///< For an attribute: it is the figure on the status line.
    bool splits_cases = true;  ///< For an item: one that is not fully known is tried each way.
    bool needed_always = true; ///< For one with an example.

    bool is_required() const { return !example.empty() && needed_always; }
    /// The choices or names that a form offers.
    std::vector<std::string> suggestions(const Game& game) const;
    /// Whether they hold that name. For items and monsters, this spares listing them all.
    bool suggests(const Game& game, std::string_view name) const;
    /// The default, or the game's first name if it lacks that one, as Fourk lacks the Valkyrie role.
    std::string fallback_in(const Game& game) const;

    [[nodiscard]] Parameter required(std::string example_value) &&;
    [[nodiscard]] Parameter by_default(std::string value) &&;
    [[nodiscard]] Parameter between(long lowest, long highest) &&;
    [[nodiscard]] Parameter explained(Phrase text) &&;
    [[nodiscard]] Parameter folded() &&;
    /// A fact of hers that has no ordinary value. The rule asks for it when nothing else settles the answer, and a
    /// form starts with the example only when there is no hero.
    [[nodiscard]] Parameter asked_for(std::string example_value) &&;
    /// For an attribute to which her rings and helmet are still to be added.
    [[nodiscard]] Parameter before_gear() &&;
    /// For an item whose candidates the rule weighs itself, from `Given::line`.
    [[nodiscard]] Parameter left_open() &&;
};

/// Makers of parameters, for scenario definitions.
namespace parameter {

using ItemFilter = std::function<bool(const ItemKind&)>;
using MonsterFilter = std::function<bool(const Species&)>;

Parameter integer(std::string key, Phrase title, long low, long high, long fallback);
Parameter flag(std::string key, Phrase title);
/// The first choice is the default.
Parameter choice(std::string key, Phrase title, std::vector<std::string> choices);
Parameter choices(std::string key, Phrase title, std::vector<std::string> choices);
Parameter name(std::string key, Phrase title, Parameter::Names names);
Parameter text(std::string key, Phrase title, Parameter::Names completions = {});
/// Monsters that fail the filter are refused.
Parameter monster(std::string key, Phrase title, MonsterFilter filter = {});
/// The filter only chooses what to offer: the rule refuses what it cannot answer, with its reason.
Parameter item(std::string key, Phrase title, ItemFilter filter = {});
Parameter items(std::string key, Phrase title, ItemFilter filter = {});

// Keys that describe the hero; hero_keys.h lists them all. Every scenario accepts them. It declares those that its
// form should show, and may change their range or default.
Parameter hero(std::string_view key);
Parameter luck();
Parameter role();
Parameter race();
Parameter alignment();
Parameter experience_level();
Parameter depth();
/// "strength", "dexterity", "constitution", "intelligence", "wisdom" or "charisma"; by default 12.
Parameter attribute(std::string_view key);
Parameter form(MonsterFilter filter = {});
Parameter wearing();
Parameter carrying();
/// The form offers these; any other is accepted too.
Parameter intrinsics(std::vector<std::string> those_that_matter);

/// One of the keys that `Given::foe` reads beside `monster`: "shape", "monster-level", "monster-hp",
/// "monster-armor-class", "monster-status", "monster-weapon", "monster-gender", "cancelled" or "held".
Parameter foe(std::string_view key);

Parameter when();
/// "scroll": its curse status.
Parameter scroll();
Parameter times(long most);
/// Also takes times=until; the phrase says until what.
Parameter times_or_until(long most, Phrase until_what);

} // namespace parameter
} // namespace farlook
