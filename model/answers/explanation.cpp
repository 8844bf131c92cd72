#include "model/answers/explanation.h"

#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr std::size_t most_lines_shown = 400;
constexpr std::size_t most_branches_shown = 24;

/// Branches of one roll after which the same things follow.
struct BranchGroup {
    std::vector<Phrase> labels;
    Fraction chance;
    const std::vector<Step>* steps;
};

std::vector<BranchGroup> grouped_branches(const Step& roll) {
    std::vector<BranchGroup> groups;
    for (const Branch& branch : roll.branches) {
        if (branch.chance == 0) {
            continue;
        }
        // Branches with nothing after them are the roll's own results, and stay apart.
        if (groups.empty() || branch.steps.empty() || *groups.back().steps != branch.steps) {
            groups.push_back({{}, 0, &branch.steps});
        }
        groups.back().labels.push_back(branch.label);
        groups.back().chance += branch.chance;
    }
    return groups;
}

Phrase group_label(const BranchGroup& group, std::size_t position) {
    const auto& labels = group.labels;
    if (labels.front().empty()) {
        return tr("case %1").arg(static_cast<long>(position + 1));
    }
    if (labels.size() > 2 && parse_integer(labels.front().english())) {
        return tr("%1 to %2").arg(labels.front()).arg(labels.back());
    }
    return Phrase::list(labels, " / ");
}

class ExplanationWriter {
public:
    explicit ExplanationWriter(const Answer& answer) : game_(*answer.question.game), cut_(answer.steps_cut_short) {}

    void write(const std::vector<Step>& steps, std::vector<doc::ListItem>& items) {
        for (const Step& step : steps) {
            if (++lines_ > most_lines_shown) {
                cut_ = true;
                return;
            }
            if (step.kind == Step::Kind::Roll) {
                write_roll(step, items);
            } else if (step.kind == Step::Kind::Message) {
                items.push_back({{doc::Message{step.label.english()}}});
            } else if (step.kind == Step::Kind::Note) {
                items.push_back(cited(step, step.label));
            } else if (!step.label.empty()) {
                items.push_back({{doc::Text{tr("Result: %1").arg(step.label), doc::Style::Strong}}});
            }
        }
    }

    bool cut_short() const { return cut_; }

private:
    doc::ListItem cited(const Step& step, Phrase text) const {
        doc::ListItem item{{doc::Text{std::move(text)}}};
        if (const Source* source = game_.find_citation(step.source)) {
            item.content.emplace_back(doc::Citation{*source});
        }
        return item;
    }

    void write_roll(const Step& roll, std::vector<doc::ListItem>& items) {
        const std::vector<BranchGroup> groups = grouped_branches(roll);
        // A roll with one way forward is a single line, and what follows is not indented further.
        const bool single = groups.size() == 1;
        doc::ListItem item = cited(roll, single ? single_result(roll, groups.front()) : roll.label);
        if (!roll.inner.empty()) {
            item.children.push_back({{doc::Text{tr("Rolls within one go:"), doc::Style::Emphasis}}});
            write(roll.inner, item.children.back().children);
        }
        for (std::size_t index = 0; !single && index < groups.size(); ++index) {
            if (index == most_branches_shown) {
                const auto left_out = static_cast<long>(groups.size() - index);
                item.children.push_back({{doc::Text{tr("Further branches: %1").arg(left_out), doc::Style::Muted}}});
                break;
            }
            ++lines_;
            item.children.push_back(
                {{doc::Text{group_label(groups[index], index)}, doc::Text{": "}, doc::Chance{groups[index].chance}}});
            write(*groups[index].steps, item.children.back().children);
        }
        items.push_back(std::move(item));
        if (single) {
            write(*groups.front().steps, items);
        }
    }

    static Phrase single_result(const Step& roll, const BranchGroup& group) {
        if (group.labels.front().empty()) {
            return roll.label;
        }
        const Phrase result = Phrase::list({roll.label, group_label(group, 0)}, ": ");
        return group.chance == 1 ? result : Phrase::list({result, Phrase::chance(group.chance)});
    }

    const Game& game_;
    std::size_t lines_ = 0;
    bool cut_;
};

} // namespace

doc::List explanation(const Answer& answer) {
    doc::List list;
    ExplanationWriter writer(answer);
    writer.write(answer.steps, list.items);
    if (writer.cut_short()) {
        list.items.push_back(
            {{doc::Text{tr("The rest is too long to show; the odds count all of it."), doc::Style::Muted}}});
    }
    return list;
}

} // namespace farlook
