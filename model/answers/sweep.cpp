#include "model/answers/sweep.h"

#include "model/answers/answer_document.h"
#include "model/answers/spread.h"
#include "model/answers/sweep_points.h"
#include "model/answers/verdict.h"
#include "model/document/cells.h"
#include "model/game/word_title.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// `parameter` is null for an enchantment.
doc::Cell position_cell(const Parameter* parameter, const std::string& value) {
    if (const auto number = parse_integer(value)) {
        return doc::number_cell(*number);
    }
    const bool is_word = parameter != nullptr &&
                         (parameter->type == Parameter::Type::Choice || parameter->type == Parameter::Type::Flag);
    return is_word ? doc::phrase_cell(word_title(value)) : doc::Cell{value};
}

doc::Cell words_cell(const Distribution<Amount>& value) {
    std::vector<std::string> words;
    std::vector<Phrase> shown;
    for (const auto& [amount, chance] : value) {
        words.push_back(amount_text(amount));
        shown.push_back(chance == 1 ? words.back() : Phrase::list({words.back(), Phrase::chance(chance)}, " "));
    }
    return {words, {doc::Text{Phrase::list(std::move(shown))}}};
}

class SweepColumns {
public:
    SweepColumns(doc::Table& table, const std::vector<SweepPoint>& points) : table_(table), points_(points) {
        for (const SweepPoint& point : points) {
            table.rows.push_back({{}, {point.answer.sources.front()}});
        }
    }

    template <class CellOf>
    void add(doc::Column column, const CellOf& cell_of) {
        table_.columns.push_back(std::move(column));
        for (std::size_t row = 0; row < points_.size(); ++row) {
            table_.rows[row].cells.push_back(cell_of(points_[row]));
        }
    }

    void add_value(const Quantity& quantity) {
        const auto is_numeric = [&](const SweepPoint& point) {
            return spread_of(point.answer.value(quantity.key)).has_value();
        };
        if (std::none_of(points_.begin(), points_.end(), is_numeric)) {
            add({quantity.key, quantity.title},
                [&](const SweepPoint& point) { return words_cell(point.answer.value(quantity.key)); });
            return;
        }
        add({"mean-" + quantity.key, tr("%1 (mean)").arg(quantity.title)}, [&](const SweepPoint& point) {
            const auto spread = spread_of(point.answer.value(quantity.key));
            return spread ? doc::Cell{doc::Decimal{spread->mean}} : doc::Cell{};
        });
    }

private:
    doc::Table& table_;
    const std::vector<SweepPoint>& points_;
};

void add_result_columns(SweepColumns& columns, const Sweep& sweep, const std::vector<SweepPoint>& points) {
    const auto wanted = [&](const std::string& key) {
        return sweep.results.empty() || std::count(sweep.results.begin(), sweep.results.end(), key) > 0;
    };
    for (const Event& event : sweep.question.scenario->events) {
        const auto concerns = [&](const SweepPoint& point) {
            return event.concerns(*point.answer.question.game) || point.answer.chance(event.key) > 0;
        };
        if (wanted(event.key) && (!sweep.results.empty() || std::any_of(points.begin(), points.end(), concerns))) {
            columns.add({event.key, event.title},
                        [&](const SweepPoint& point) { return doc::chance_cell(point.answer.chance(event.key)); });
        }
    }
    for (const Quantity& quantity : sweep.question.scenario->values) {
        if (wanted(quantity.key)) {
            columns.add_value(quantity);
        }
    }
}

doc::Table table_of_points(const Sweep& sweep, const std::vector<SweepPoint>& points) {
    const Scenario& scenario = *sweep.question.scenario;
    for (const std::string& key : sweep.results) {
        const auto has_key = [&](const Quantity& quantity) { return quantity.key == key; };
        if (std::none_of(scenario.values.begin(), scenario.values.end(), has_key)) {
            scenario.event(key);
        }
    }
    doc::Table table{question_caption(scenario, sweep.question.given)};
    table.caption_in_words =
        question_in_words(scenario, sweep.question.given, sweep.games.size() == 1 ? sweep.games.front() : nullptr);
    SweepColumns columns(table, points);
    table.command = ask_command(scenario, sweep.question.given, sweep.games);
    if (sweep.games.size() > 1) {
        columns.add({"game", tr("Game")},
                    [](const SweepPoint& point) { return doc::Cell{point.answer.question.game->id()}; });
    } else {
        table.caption = Phrase::list({table.caption, '(' + sweep.games.front()->name() + ')'}, " ");
    }
    for (std::size_t index = 0; index < sweep.axes.size(); ++index) {
        const std::string& key = sweep.axes[index].key;
        const Parameter* parameter = varies_item(scenario, key) ? nullptr : &scenario.parameter(key);
        columns.add({key, parameter == nullptr ? tr("Enchantment") : parameter->title},
                    [&](const SweepPoint& point) { return position_cell(parameter, point.position[index]); });
        table.command.insert(table.command.end(), {"--vary", sweep.axes[index].text});
    }
    const std::size_t first_result = table.columns.size();
    add_result_columns(columns, sweep, points);
    // A result may share its key with a parameter, as `terrain` does.
    for (std::size_t index = first_result; index < table.columns.size(); ++index) {
        std::string& key = table.columns[index].key;
        if (std::any_of(sweep.axes.begin(), sweep.axes.end(), [&](const Axis& axis) { return axis.key == key; })) {
            key += "-after";
        }
    }
    if (points.front().answer.expected_tries || points.back().answer.expected_tries) {
        columns.add({"expected-tries", tr("expected tries")}, [](const SweepPoint& point) {
            return point.answer.expected_tries ? doc::Cell{doc::Decimal{*point.answer.expected_tries}} : doc::Cell{};
        });
    }
    if (!sweep.results.empty()) {
        table.command.insert(table.command.end(), {"--event", joined(sweep.results, ",")});
    }
    table.question =
        doc::Link{scenario.name, scenario.question, doc::Link::To::Question, points.front().answer.question.given};
    return table;
}

} // namespace

doc::Table sweep_table(const Sweep& sweep) {
    return table_of_points(sweep, sweep_points(sweep).answered);
}

doc::Document sweep_document(const Sweep& sweep) {
    const Scenario& scenario = *sweep.question.scenario;
    const SweepPoints points = sweep_points(sweep);
    doc::Document document{scenario.question, {}, {table_of_points(sweep, points.answered)}};
    std::vector<Phrase> notes = points.notes;
    notes.insert(notes.end(), scenario.assumptions.begin(), scenario.assumptions.end());
    for (const Game* game : sweep.games) {
        const Support support = game->support(sweep.question.scenario->name);
        if (support != Support::Unsupported) {
            document.games.push_back(game->id());
        }
        notes.push_back(Phrase::list({game->name(), support_phrase(support)}, ". "));
    }
    document.blocks.emplace_back(doc::Heading{tr("Assumptions")});
    document.blocks.emplace_back(doc::bullet_list(notes));
    return document;
}

} // namespace farlook
