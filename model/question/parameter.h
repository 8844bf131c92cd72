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
        Integer, ///< low..high
        Tries,   ///< low..high, or "until"
        Flag,    ///< yes or no
        Choice,  ///< one of `choices`
        Choices, ///< a comma-separated list of `choices`
        Name,    ///< one of `names(game)`
        Monster, ///< one of `names(game)`, or another spelling of it
        Item,    ///< one item as the inventory spells it; `names` only completes
        Items,   ///< a comma-separated list of those
        Moment,  ///< 2026-12-24T23:00, or "now"
        Text,    ///< read by the rule; `names` only completes
    };
    using Names = std::function<std::vector<std::string>(const Game&)>;

    std::string key;
    Phrase title;
    Type type = Type::Text;
    std::string fallback; ///< The default; empty for none.
    std::string example;  ///< Set for a required parameter: what a new form starts with.
    long low = 0;
    long high = 0;
    std::vector<std::string> choices;
    Names names;
    Phrase help;
    bool rare = false; ///< Folded away in the form.

    bool is_required() const { return !example.empty(); }
    /// The choices or names that a form offers.
    std::vector<std::string> suggestions(const Game& game) const;
    /// The default, or the game's first name if it lacks that one, as Fourk lacks the Valkyrie role.
    std::string fallback_in(const Game& game) const;

    [[nodiscard]] Parameter required(std::string example_value) const;
    [[nodiscard]] Parameter by_default(std::string value) const;
    [[nodiscard]] Parameter between(long lowest, long highest) const;
    [[nodiscard]] Parameter explained(Phrase text) const;
    [[nodiscard]] Parameter folded() const;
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

// The words that all scenarios share.
Parameter luck();
Parameter role();
Parameter race();
Parameter alignment();
Parameter experience_level();
Parameter depth(long deepest);
/// "strength", "dexterity", "constitution", "intelligence", "wisdom" or "charisma"; from 3, by default 12.
Parameter attribute(const std::string& key, long highest);
Parameter form(MonsterFilter filter = {});
Parameter wearing();
Parameter carrying();
Parameter intrinsics(std::vector<std::string> those_that_matter);
Parameter when();
/// "scroll": its curse status.
Parameter scroll();
Parameter times(long most);
/// Also takes times=until; the phrase says until what.
Parameter times_or_until(long most, Phrase until_what);

} // namespace parameter
} // namespace farlook
