#include "model/answers/sweep_points.h"

#include "model/answers/cases.h"
#include "model/answers/open_items.h"
#include "model/answers/suppositions.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

std::string with_enchantment(const std::string& item, const std::string& amount) {
    const auto number = parse_integer(amount);
    if (!number) {
        throw BadInput("enchantment", tr("%1 is not a whole number").arg(in_quotes(amount)), {});
    }
    std::vector<std::string> words = split(item, ' ');
    std::erase_if(words,
                  [](const std::string& word) { return (word[0] == '+' || word[0] == '-') && parse_integer(word); });
    auto place = words.begin() + (words.size() > 2 && words[1] == "-" ? 2 : 0);
    if (place != words.end() && (*place == "a" || *place == "an" || *place == "the" || parse_integer(*place))) {
        ++place;
    }
    words.insert(place, (*number < 0 ? "" : "+") + std::to_string(*number));
    return joined(words, " ");
}

std::vector<std::vector<std::string>> sweep_positions(const Sweep& sweep) {
    const auto& axes = sweep.axes;
    if (axes.empty() || axes.size() > 2 || (axes.size() == 2 && axes[0].key == axes[1].key)) {
        throw BadInput(tr("--vary takes one parameter, or two different ones"));
    }
    if (axes.size() == 2 && axes[0].values.size() * axes[1].values.size() > most_sweep_rows) {
        throw BadInput(tr("--vary makes more than %1 rows; narrow a range").arg(std::to_string(most_sweep_rows)));
    }
    std::vector<std::vector<std::string>> positions;
    for (const std::string& first : axes[0].values) {
        if (axes.size() == 1) {
            positions.push_back({first});
            continue;
        }
        for (const std::string& second : axes[1].values) {
            positions.push_back({first, second});
        }
    }
    return positions;
}

Settings settings_at(const Sweep& sweep, const std::vector<std::string>& position) {
    Settings given = sweep.question.given;
    std::optional<std::string> enchantment;
    for (std::size_t index = 0; index < position.size(); ++index) {
        if (varies_item(*sweep.question.scenario, sweep.axes[index].key)) {
            enchantment = position[index];
        } else {
            set_setting(given, sweep.axes[index].key, position[index]);
        }
    }
    for (auto& [key, value] : given) {
        if (enchantment && key == "item") {
            value = with_enchantment(value, *enchantment);
        }
    }
    return given;
}

void add_note(std::vector<Phrase>& notes, const Phrase& note) {
    if (!note.empty() && std::find(notes.begin(), notes.end(), note) == notes.end()) {
        notes.push_back(note);
    }
}

/// Trying every unknown item at every point would take too long, so the ends and the middle stand for the rest.
void check_what_is_unknown(std::span<const SweepPoint> points, const Sweep& sweep, std::vector<Phrase>& notes) {
    for (const std::size_t index : {std::size_t{0}, points.size() / 2, points.size() - 1}) {
        Question open = points[index].answer.question;
        open.guesses.clear();
        add_note(notes, supposition_line(settled_answer(open, sweep.cancelled).suppositions));
    }
}

/// A few milliseconds.
constexpr long work_for_a_row = 200'000;

class SweepRunner {
public:
    explicit SweepRunner(const Sweep& sweep)
        : sweep_(sweep),
          positions_(sweep_positions(sweep)),
          budget_(sweep.question.scenario->most_work * 3 / 2 + work_for_a_row * static_cast<long>(positions_.size()),
                  sweep.cancelled) {}

    void add(const Game& game) {
        const std::size_t before = points_.answered.size();
        bool has_unknowns = sweep_.question.hero != nullptr;
        std::vector<Phrase> refusals;
        for (const auto& position : positions_) {
            try {
                const OpenItems open(
                    {sweep_.question.scenario, &game, settings_at(sweep_, position), sweep_.question.hero});
                const Question question = open.guessed(std::vector<std::size_t>(open.items().size(), 0));
                points_.answered.push_back({position, ask(question, {.shared_budget = &budget_})});
                has_unknowns = has_unknowns || !open.items().empty();
                for (const Phrase& assumption : open.assumptions()) {
                    add_note(points_.notes, assumption);
                }
            } catch (const OverBudget&) {
                throw OverBudget(
                    tr("this sweep needs more work than Farlook allows; reduce the range of --vary, or add a step"));
            } catch (const BadInput& error) {
                first_refusal_ = first_refusal_ ? first_refusal_ : std::current_exception();
                refusals.emplace_back(error.phrase());
            }
        }
        if (!refusals.empty()) {
            points_.notes.push_back(tr("Rows left out for %1: %2. The first because of this: %3.")
                                        .arg(game.name())
                                        .arg(static_cast<long>(refusals.size()))
                                        .arg(refusals.front()));
        }
        if (has_unknowns && points_.answered.size() > before) {
            check_what_is_unknown(std::span(points_.answered).subspan(before), sweep_, points_.notes);
        }
    }

    SweepPoints finish() {
        if (points_.answered.empty()) {
            std::rethrow_exception(first_refusal_);
        }
        return std::move(points_);
    }

private:
    const Sweep& sweep_;
    std::vector<std::vector<std::string>> positions_;
    Budget budget_;
    SweepPoints points_;
    std::exception_ptr first_refusal_;
};

} // namespace

SweepPoints sweep_points(const Sweep& sweep) {
    std::vector<const Game*> games = sweep.games;
    std::erase_if(
        games, [&](const Game* game) { return game->support(sweep.question.scenario->name) == Support::Unsupported; });
    SweepRunner runner(sweep);
    for (const Game* game : games.empty() ? sweep.games : games) {
        runner.add(*game);
    }
    return runner.finish();
}

} // namespace farlook
