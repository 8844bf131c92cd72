#include "model/answers/cases.h"

#include "model/answers/open_items.h"
#include "model/answers/suppositions.h"
#include "model/question/unsettled.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <map>
#include <set>

namespace farlook {
namespace {

constexpr std::size_t most_cases = 150;
/// Up to here each case has a budget of its own; more share one.
constexpr std::size_t few_cases = 9;

using Alternatives = std::vector<std::size_t>;
using Choice = std::vector<std::size_t>; ///< An alternative for each open item.

bool same_result(const Case& left, const Case& right) {
    if (!left.answer || !right.answer) {
        return !left.answer && !right.answer;
    }
    return same_odds(*left.answer, *right.answer);
}

Phrase supposition(const OpenItem& open, const Alternatives& group) {
    const std::size_t statuses = open.alternatives.size() / open.line.candidates.size();
    std::vector<std::string> names;
    for (const ItemKind* kind : open.line.candidates) {
        std::vector<std::string> words;
        for (const std::size_t number : group) {
            if (open.alternatives[number].kind == kind) {
                const Guess& guess = open.alternatives[number];
                words.emplace_back(curse_status_name(guess.curse_status));
                words.back() += !open.line.use_unknown ? "" : guess.in_use ? " and in use" : " and not in use";
            }
        }
        if (words.size() == statuses) {
            names.push_back(kind->name);
        } else if (!words.empty()) {
            names.push_back(joined(words, "/") + (open.line.kind() != nullptr ? "" : ' ' + kind->name));
        }
    }
    constexpr std::size_t most_named = 5;
    if (names.size() > most_named && 2 * group.size() > open.alternatives.size()) {
        return tr("%1: anything that no other case names").arg(open_item_name(open.line));
    }
    return open_item_name(open.line) + ": " + joined(names, ", ");
}

template <class Same>
std::vector<Alternatives> merged_groups(const std::vector<Alternatives>& groups, const Same& same) {
    std::vector<Alternatives> merged;
    for (const Alternatives& group : groups) {
        const auto equal = std::find_if(merged.begin(), merged.end(), [&](const Alternatives& earlier) {
            return same(earlier.front(), group.front());
        });
        if (equal == merged.end()) {
            merged.push_back(group);
        } else {
            equal->insert(equal->end(), group.begin(), group.end());
        }
    }
    return merged;
}

class CaseFinder {
public:
    CaseFinder(const Question& question, const AskOptions& options, const OpenItems& open)
        : question_(question),
          options_(options),
          open_(open),
          budget_(2 * question.scenario->most_work, options.cancelled) {
        for (const OpenItem& item : open.items()) {
            std::vector<Alternatives>& groups = groups_.emplace_back();
            for (std::size_t number = 0; number < item.alternatives.size(); ++number) {
                groups.push_back({number});
            }
        }
    }

    std::vector<Case> find(std::vector<Phrase>& assumptions) {
        // A list may be a whole pack, which is too slow to answer in full for every combination.
        const bool has_list = std::any_of(open_.items().begin(), open_.items().end(),
                                          [](const OpenItem& item) { return !item.is_subject; });
        if (case_count() > (has_list ? few_cases : most_cases)) {
            group_one_at_a_time();
            if (groups_.size() > 1) {
                assumptions.push_back(
                    tr("Unknown items were tried one at a time, so what only two of them do together is missed."));
            }
        }
        if (case_count() > most_cases) {
            throw OverBudget(tr("too many unknown items change this answer; identify some of them, or leave them out"));
        }
        const std::vector<Choice> choices = all_choices();
        AskOptions options = options_;
        options.shared_budget =
            choices.size() > few_cases && options.shared_budget == nullptr ? &budget_ : options.shared_budget;
        for (const Choice& choice : choices) {
            results_.emplace(choice, tried(*question_.scenario, choice, options));
        }
        if (std::none_of(results_.begin(), results_.end(),
                         [](const auto& result) { return result.second.answer.has_value(); })) {
            std::rethrow_exception(first_refusal_);
        }
        collect_cases({}, {});
        note_idle_items(assumptions);
        return std::move(cases_);
    }

private:
    Case tried(const Scenario& scenario, const Choice& choice, const AskOptions& options) {
        Question guessed = open_.guessed(choice);
        guessed.scenario = &scenario;
        Case result;
        try {
            result.answer = ask(guessed, options);
        } catch (const OverBudget&) {
            throw;
        } catch (const Unsettled&) {
            throw;
        } catch (const BadInput& error) {
            result.refusal = error.phrase();
            first_refusal_ = first_refusal_ ? first_refusal_ : std::current_exception();
        }
        return result;
    }

    std::size_t case_count() const {
        std::size_t count = 1;
        for (const auto& groups : groups_) {
            count = std::min(count * groups.size(), most_cases + 1);
        }
        return count;
    }

    /// Every combination of the groups' first alternatives.
    std::vector<Choice> all_choices() const {
        std::vector<Choice> choices(1);
        for (const auto& groups : groups_) {
            std::vector<Choice> longer;
            for (const Choice& choice : choices) {
                for (const Alternatives& group : groups) {
                    longer.emplace_back(choice).push_back(group.front());
                }
            }
            choices = std::move(longer);
        }
        return choices;
    }

    /// Varies each item while the others are their most ordinary selves. An item that is special in its first
    /// alternative, as a luckstone is, would hide those tried before it, so then all are tried again.
    void group_one_at_a_time() {
        Scenario quick = *question_.scenario;
        quick.rule = quick.coarse_rule ? std::exchange(quick.coarse_rule, {}) : quick.rule;
        const auto ungrouped = groups_;
        Choice ordinary(groups_.size(), 0);
        for (int round = 0; round < 2; ++round) {
            bool hid_others = false;
            groups_ = ungrouped;
            for (std::size_t item = 0; item < groups_.size(); ++item) {
                const std::size_t before = ordinary[item];
                ordinary[item] = group_item(quick, item, ordinary);
                hid_others = hid_others || (item > 0 && ordinary[item] != before);
            }
            if (!hid_others) {
                return;
            }
        }
    }

    /// The answer for each alternative, when all those items take it together.
    std::vector<Case> tried_in_turn(const Scenario& scenario, const std::vector<std::size_t>& items, Choice choice) {
        std::vector<Case> results;
        for (std::size_t number = 0; number < open_.items()[items.front()].alternatives.size(); ++number) {
            for (const std::size_t item : items) {
                choice[item] = number;
            }
            results.push_back(
                tried(scenario, choice,
                      {.shared_budget = options_.shared_budget != nullptr ? options_.shared_budget : &budget_}));
        }
        return results;
    }

    /// The items that could be the same things as this one, itself included.
    std::vector<std::size_t> look_alikes(std::size_t item) const {
        const OpenItem& own = open_.items()[item];
        std::vector<std::size_t> alike;
        for (std::size_t other = 0; other < groups_.size(); ++other) {
            const OpenItem& open = open_.items()[other];
            if (open.line.candidates == own.line.candidates && open.alternatives.size() == own.alternatives.size()) {
                alike.push_back(other);
            }
        }
        return alike;
    }

    /// Gives an alternative of the largest group that has an answer. Look-alikes are also tried all together, since
    /// two loadstones drown a hero whom one does not.
    std::size_t group_item(const Scenario& scenario, std::size_t item, const Choice& choice) {
        const std::vector<Case> results = tried_in_turn(scenario, {item}, choice);
        const std::vector<std::size_t> alike = look_alikes(item);
        if (alike.front() == item) {
            together_[item] = alike.size() > 1 ? tried_in_turn(scenario, alike, choice) : results;
        }
        const std::vector<Case>& together = together_.at(alike.front());
        groups_[item] = merged_groups(groups_[item], [&](std::size_t left, std::size_t right) {
            return same_result(results[left], results[right]) && same_result(together[left], together[right]);
        });
        const auto rank = [&](const Alternatives& group) { return results[group.front()].answer ? group.size() : 0; };
        return std::max_element(
                   groups_[item].begin(), groups_[item].end(),
                   [&](const Alternatives& left, const Alternatives& right) { return rank(left) < rank(right); })
            ->front();
    }

    /// Whether two alternatives of the item after `prefix` give the same answers, whatever the later items are.
    bool same_from_here(const Choice& prefix, std::size_t left, std::size_t right) const {
        Choice start = prefix;
        start.push_back(left);
        for (auto result = results_.lower_bound(start);
             result != results_.end() && std::equal(start.begin(), start.end(), result->first.begin()); ++result) {
            Choice other = result->first;
            other[prefix.size()] = right;
            if (!same_result(result->second, results_.at(other))) {
                return false;
            }
        }
        return true;
    }

    /// Decides the items in order, and names one only where it still makes a difference.
    void collect_cases(const Choice& prefix, const std::vector<Phrase>& suppositions) {
        const std::size_t item = prefix.size();
        if (item == groups_.size()) {
            cases_.emplace_back(results_.at(prefix)).suppositions = suppositions;
            return;
        }
        const std::vector<Alternatives> groups = merged_groups(
            groups_[item], [&](std::size_t left, std::size_t right) { return same_from_here(prefix, left, right); });
        for (const Alternatives& group : groups) {
            std::vector<Phrase> more = suppositions;
            if (groups.size() > 1) {
                more.push_back(supposition(open_.items()[item], group));
                named_.insert(item);
            }
            Choice longer = prefix;
            longer.push_back(group.front());
            collect_cases(longer, more);
        }
    }

    void note_idle_items(std::vector<Phrase>& assumptions) const {
        std::vector<Phrase> idle;
        for (std::size_t item = 0; item < groups_.size(); ++item) {
            if (!named_.contains(item)) {
                idle.emplace_back(open_item_name(open_.items()[item].line));
            }
        }
        if (!idle.empty()) {
            assumptions.push_back(
                tr("The unknown kind or curse status makes no difference for: %1.").arg(Phrase::list(idle)));
        }
    }

    const Question& question_;
    const AskOptions& options_;
    const OpenItems& open_;
    Budget budget_;
    /// For each open item, its alternatives in groups that give the same answer.
    std::vector<std::vector<Alternatives>> groups_;
    std::map<std::size_t, std::vector<Case>> together_; ///< By the first of the look-alikes.
    std::map<Choice, Case> results_;
    std::exception_ptr first_refusal_;
    std::vector<Case> cases_;
    std::set<std::size_t> named_;
};

std::vector<Case> cases_of_items(const Question& question, const AskOptions& options) {
    const OpenItems open(question);
    std::vector<Phrase> assumptions = open.assumptions();
    if (question.hero && !question.hero->unread.empty()) {
        assumptions.push_back(
            tr("Lines of your hero that were not read: %1.").arg(static_cast<long>(question.hero->unread.size())));
    }
    std::vector<Case> cases;
    if (open.items().empty()) {
        cases.emplace_back().answer = ask(question, options);
    } else {
        cases = CaseFinder(question, options, open).find(assumptions);
    }
    Budget probing(Budget::usual / 4, options.cancelled);
    for (Case& one : cases) {
        if (one.answer) {
            one.answer->assumptions.insert(one.answer->assumptions.begin(), assumptions.begin(), assumptions.end());
            one.answer->suppositions =
                find_suppositions(*one.answer, options.shared_budget != nullptr ? *options.shared_budget : probing);
        }
    }
    return cases;
}

} // namespace

std::vector<Case> answer_cases(const Question& question, const AskOptions& options) {
    try {
        return cases_of_items(question, options);
    } catch (const Unsettled& unsettled) {
        std::vector<Case> cases;
        for (const auto& [value, text] : unsettled.possibilities()) {
            for (Case& one : cases_of_items(question.with(unsettled.field(), value), options)) {
                one.suppositions.insert(one.suppositions.begin(), text);
                one.hidden_by_game = true;
                cases.push_back(std::move(one));
            }
        }
        return cases;
    }
}

Answer settled_answer(const Question& question, const std::atomic<bool>* cancelled) {
    std::vector<Case> cases = cases_of_items(question, {.cancelled = cancelled});
    if (cases.size() > 1) {
        throw BadInput(tr("the answer depends on an item that is not fully known (%1); say what it is, or ask without "
                          "--vary and --chance")
                           .arg(in_quotes(cases.front().suppositions.front().english())));
    }
    return std::move(*cases.front().answer);
}

} // namespace farlook
