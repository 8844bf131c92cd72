#pragma once

#include "model/chance/dice.h"
#include "model/mechanics/fate.h"
#include "model/question/activity.h"
#include "model/question/given.h"
#include "model/question/parameter.h"

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace farlook {

enum class Severity { Good, Neutral, Bad, Fatal };

struct Event {
    std::string key;
    Phrase title; ///< A lower-case clause: "the armor evaporates".
    Severity severity = Severity::Neutral;
    /// An official release's answers and tables leave it out.
    bool only_in_variants = false;
    /// Answers and tables leave it out unless it can happen.
    bool only_if_possible = false;

    /// Whether it is listed even when it cannot happen.
    bool concerns(const Game& game) const { return !only_if_possible && (!only_in_variants || !game.info().official); }
};

/// A value of the outcome, such as damage.
struct Quantity {
    enum class Worse { Neither, Higher, Lower };

    std::string key;
    Phrase title; ///< A lower-case noun: "enchantment".
    Worse worse = Worse::Neither;
};

using Amount = std::variant<long, std::string>;

/// How one branch of a rule ends. The keys are string literals.
struct Outcome {
    std::vector<std::string_view> events;
    std::vector<std::pair<std::string_view, Amount>> values;
    /// Events too many to follow together, each with its chance in the whole question. One branch gives them all.
    std::vector<std::pair<std::string_view, Fraction>> events_apart;

    Outcome& happen(std::string_view event, bool happened = true);
    /// `death`, "life-saved" or "reverted", if it came to one of them, and "own-body-at-risk". A scenario with a fatal
    /// event has the last three.
    Outcome& record(const Fate& fate, std::string_view death = "died");
    Outcome& set(std::string_view key, long value);
    Outcome& set(std::string_view key, std::string_view value);
};

using Rule = std::function<Outcome(Dice&)>;
/// Reads and checks a question once; the rule that it gives is then run for each branch.
using RuleMaker = std::function<Rule(const Game&, const Given&)>;

/// For a class with a constructor (const Game&, const Given&) and `Outcome operator()(Dice&) const`.
template <class RuleClass>
Rule make_rule(const Game& game, const Given& given) {
    return RuleClass(game, given);
}

/// Something that the paste does not say, and that would change the answer.
struct Supposition {
    std::string key;
    Phrase text; ///< "Luck 0"
};

struct Answer;

struct Scenario {
    std::string name;
    Activity activity = Activity::Exploring;
    Phrase question;
    std::vector<std::string> keywords; ///< What a player might type to find it: "safe to pray".
    std::vector<Parameter> parameters;
    /// Among events of equal severity, the worse come first.
    std::vector<Event> events;
    /// What the verdict opens with: the chance of each of these events that can happen, or else of the first.
    std::vector<std::string> leads;
    /// Or a whole sentence of the scenario's own. Where it gives an empty one, `leads` serves.
    std::function<Phrase(const Answer&, const Given&)> headline;
    /// Sentences that close the verdict, after any chance of death. Empty ones are passed over.
    std::vector<Phrase> (*closing)(const Answer&, const Given&) = nullptr;
    /// Exactly one of these events happens in one try; may be empty.
    std::vector<std::string> exactly_one_of;
    /// A clause for when no event happens: "the armor survives".
    Phrase otherwise;
    /// The first is the one that the verdict quotes.
    std::vector<Quantity> values;
    std::vector<Phrase> assumptions;
    /// Optional: what an answer for a pasted hero supposes besides the facts of her Character.
    std::vector<Supposition> (*supposes)(const Answer&, const Given&) = nullptr;
    RuleMaker rule;
    /// Optional: tried when `rule` is over budget. It gives every event exactly, and leaves out costly values.
    RuleMaker coarse_rule;
    /// Optional: run apart after `coarse_rule`, for values that it leaves out.
    RuleMaker remainder_rule;
    /// The budget for one answer. A sweep or a search gets more in proportion.
    long most_work = Budget::usual;
    /// Among those that it declares.
    const Parameter* find_parameter(std::string_view key) const;
    /// These throw BadInput with the nearest key. Every key of the hero is a parameter.
    const Parameter& parameter(std::string_view key) const;
    const Event& event(std::string_view key) const;
    const Quantity& quantity(std::string_view key) const;
};

} // namespace farlook
