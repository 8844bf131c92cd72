#include "model/answers/sweep.h"

#include "model/answers/answer_document.h"
#include "model/answers/verdict.h"
#include "model/document/cells.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr long most_sweep_rows = 2000;
constexpr long farthest_sweep_bound = 1'000'000'000;

bool varies_item(const Scenario& scenario, const std::string& key) {
    return key == "enchantment" && scenario.find_parameter(key) == nullptr &&
           scenario.find_parameter("item") != nullptr;
}

std::string with_enchantment(const std::string& item, const std::string& amount) {
    const auto number = parse_integer(amount);
    if (!number) {
        throw BadInput("enchantment: " + in_quotes(amount) + " is not a whole number");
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

std::vector<std::string> range_values(const std::string& key, const std::string& range) {
    const auto dots = range.find("..");
    const auto colon = range.find(':', dots);
    const auto low = parse_integer(range.substr(0, dots));
    const auto high = parse_integer(range.substr(dots + 2, colon - std::min(colon, dots + 2)));
    const auto step = colon == std::string::npos ? 1 : parse_integer(range.substr(colon + 1));
    if (!low || !high || !step || *step < 1 || *low > *high || *low < -farthest_sweep_bound ||
        std::max(*high, *step) > farthest_sweep_bound) {
        throw BadInput("--vary " + key + ": " + in_quotes(range) + " is not LOW..HIGH or LOW..HIGH:STEP, as in -3..3");
    }
    if ((*high - *low) / *step >= most_sweep_rows) {
        throw BadInput("--vary " + key + ": more than " + std::to_string(most_sweep_rows) +
                       " values; narrow the range or add a step, as in 0..5000:100");
    }
    std::vector<std::string> values;
    for (long value = *low; value <= *high; value += *step) {
        values.push_back(std::to_string(value));
    }
    return values;
}

struct SweepPoint {
    std::vector<std::string> position;
    Answer answer;
};

std::vector<std::vector<std::string>> sweep_positions(const Sweep& sweep) {
    const auto& axes = sweep.axes;
    if (axes.empty() || axes.size() > 2 || (axes.size() == 2 && axes[0].key == axes[1].key)) {
        throw BadInput("--vary takes one parameter, or two different ones");
    }
    if (axes.size() == 2 && axes[0].values.size() * axes[1].values.size() > most_sweep_rows) {
        throw BadInput("--vary makes more than " + std::to_string(most_sweep_rows) + " rows; narrow a range");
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
    Settings given = sweep.given;
    std::optional<std::string> enchantment;
    for (std::size_t index = 0; index < position.size(); ++index) {
        if (varies_item(*sweep.scenario, sweep.axes[index].key)) {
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

std::vector<SweepPoint> sweep_points(const Sweep& sweep) {
    std::vector<const Game*> games = sweep.games;
    std::erase_if(games, [&](const Game* game) { return game->support(sweep.scenario->name) == Support::Unsupported; });
    if (games.empty()) {
        games = sweep.games;
    }
    Budget budget(Budget::usual * 3 / 2, sweep.cancelled);
    std::vector<SweepPoint> points;
    try {
        for (const Game* game : games) {
            for (const auto& position : sweep_positions(sweep)) {
                points.push_back(
                    {position, ask({sweep.scenario, game, settings_at(sweep, position)}, {.shared_budget = &budget})});
            }
        }
    } catch (const OverBudget&) {
        throw OverBudget("this sweep needs more work than Farlook allows; reduce the range of --vary, or add a step");
    }
    return points;
}

doc::Cell position_cell(const std::string& value) {
    const auto number = parse_integer(value);
    return number ? doc::number_cell(*number) : doc::Cell{value};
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

void add_result_columns(SweepColumns& columns, const Sweep& sweep) {
    const auto wanted = [&](const std::string& key) {
        return sweep.results.empty() || std::count(sweep.results.begin(), sweep.results.end(), key) > 0;
    };
    for (const Event& event : sweep.scenario->events) {
        const auto concerns = [&](const Game* game) { return event.concerns(*game); };
        if (wanted(event.key) &&
            (!sweep.results.empty() || std::any_of(sweep.games.begin(), sweep.games.end(), concerns))) {
            columns.add({event.key, event.title},
                        [&](const SweepPoint& point) { return doc::chance_cell(point.answer.chance(event.key)); });
        }
    }
    for (const Quantity& quantity : sweep.scenario->values) {
        if (wanted(quantity.key)) {
            columns.add_value(quantity);
        }
    }
}

} // namespace

Axis parse_axis(const Scenario& scenario, std::string_view text) {
    auto [key, range] = parse_setting(text);
    if (!varies_item(scenario, key)) {
        key = scenario.parameter(key).key;
    }
    const bool is_range = range.find("..") != std::string::npos && range.find('|') == std::string::npos;
    Axis axis{key, is_range ? range_values(key, range) : split(range, '|'), key + '=' + range};
    if (axis.values.empty() || axis.values.size() > most_sweep_rows) {
        throw BadInput("--vary " + key + " needs 1 to " + std::to_string(most_sweep_rows) + " values, as in '" + key +
                       "=a|b' or " + key + "=1..5");
    }
    return axis;
}

doc::Table sweep_table(const Sweep& sweep) {
    const Scenario& scenario = *sweep.scenario;
    for (const std::string& key : sweep.results) {
        const auto has_key = [&](const Quantity& quantity) { return quantity.key == key; };
        if (std::none_of(scenario.values.begin(), scenario.values.end(), has_key)) {
            scenario.event(key);
        }
    }
    const std::vector<SweepPoint> points = sweep_points(sweep);
    doc::Table table{question_caption(scenario, sweep.given)};
    SweepColumns columns(table, points);
    table.command = ask_command(scenario, sweep.given, sweep.games);
    if (sweep.games.size() > 1) {
        columns.add({"game", tr("Game")},
                    [](const SweepPoint& point) { return doc::Cell{point.answer.question.game->id()}; });
    } else {
        table.caption = Phrase::list({table.caption, '(' + sweep.games.front()->name() + ')'}, " ");
    }
    for (std::size_t index = 0; index < sweep.axes.size(); ++index) {
        const std::string& key = sweep.axes[index].key;
        columns.add({key, varies_item(scenario, key) ? tr("Enchantment") : scenario.parameter(key).title},
                    [&](const SweepPoint& point) { return position_cell(point.position[index]); });
        table.command.insert(table.command.end(), {"--vary", sweep.axes[index].text});
    }
    const std::size_t first_result = table.columns.size();
    add_result_columns(columns, sweep);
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

doc::Document sweep_document(const Sweep& sweep) {
    doc::Document document{sweep.scenario->question, {}, {sweep_table(sweep)}};
    std::vector<Phrase> notes = sweep.scenario->assumptions;
    for (const Game* game : sweep.games) {
        const Support support = game->support(sweep.scenario->name);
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
