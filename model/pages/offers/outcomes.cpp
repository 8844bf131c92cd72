#include "model/pages/offers/outcomes.h"

#include "model/answers/answer_document.h"
#include "model/answers/spread.h"
#include "model/document/cells.h"
#include "model/game/word_title.h"
#include "model/text/strings.h"

#include <algorithm>
#include <set>

namespace farlook::pages {
namespace {

constexpr std::size_t most_words = 8;
/// The value whose words are only short keys for what the game prints.
constexpr std::string_view sign_key = "sign";

doc::Cell range_cell(const Distribution<Amount>& value) {
    const std::optional<Spread> spread = spread_of(value);
    if (!spread) {
        return {};
    }
    return spread->lowest == spread->highest ? doc::number_cell(spread->lowest)
                                             : doc::phrase_cell(tr("%1 to %2, mean %3")
                                                                    .arg(spread->lowest)
                                                                    .arg(spread->highest)
                                                                    .arg(Phrase::decimal(spread->mean)));
}

/// A row for each event, number and word that any of the answers has: its name, and then a cell for each answer.
std::vector<doc::Row> outcome_rows(const std::vector<Answer>& answers) {
    const Scenario& scenario = *answers.front().question.scenario;
    std::vector<doc::Row> rows;
    const auto add_row = [&](doc::Cell name, const auto& cell_for) {
        doc::Row& row = rows.emplace_back(doc::Row{{std::move(name)}, {answers.front().sources.front()}});
        for (const Answer& answer : answers) {
            row.cells.push_back(cell_for(answer));
        }
    };
    for (std::size_t index = 0; index < scenario.events.size(); ++index) {
        if (std::ranges::any_of(answers, [&](const Answer& answer) { return answer.events[index] > 0; })) {
            add_row(event_cell(scenario.events[index]),
                    [&](const Answer& answer) { return doc::chance_cell(answer.events[index]); });
        }
    }
    for (std::size_t index = 0; index < scenario.values.size(); ++index) {
        const Phrase& title = scenario.values[index].title;
        std::set<Amount> amounts;
        for (const Answer& answer : answers) {
            for (const auto& entry : answer.values[index]) {
                amounts.insert(entry.first);
            }
        }
        if (const std::string& key = scenario.values[index].key;
            key == sign_key || (key == "quantity" && amounts.size() == 1)) {
            continue;
        }
        amounts.erase(Amount(0L));
        amounts.erase(Amount(std::string("none")));
        if (!amounts.empty() && std::holds_alternative<long>(*amounts.rbegin())) {
            add_row(doc::phrase_cell(title), [&](const Answer& answer) { return range_cell(answer.values[index]); });
        } else if (amounts.size() <= most_words) {
            for (const Amount& amount : amounts) {
                add_row(doc::phrase_cell(
                            tr("%1 is %2").arg(title).arg(word_title(replaced(amount_text(amount), "-", " ")))),
                        [&](const Answer& answer) {
                            const auto found = answer.values[index].find(amount);
                            return doc::chance_cell(found == answer.values[index].end() ? Fraction() : found->second);
                        });
            }
        }
    }
    if (std::ranges::any_of(answers, [](const Answer& answer) { return answer.deadly_hit_points > 0; })) {
        add_row(doc::phrase_cell(tr("can kill you at these hit points")), [](const Answer& answer) {
            return answer.deadly_hit_points > 0 ? doc::phrase_cell(tr("%1 or fewer").arg(answer.deadly_hit_points))
                                                : doc::Cell{};
        });
    }
    if (rows.empty() && !scenario.otherwise.empty()) {
        add_row(doc::phrase_cell(scenario.otherwise), [](const Answer&) { return doc::chance_cell(1); });
    }
    return rows;
}

} // namespace

std::vector<doc::ListItem> outcome_lines(const Answer& answer) {
    std::vector<doc::ListItem> lines;
    for (const doc::Row& row : outcome_rows({answer})) {
        doc::Inlines line = doc::content_of(row.cells.front());
        line.emplace_back(doc::Text{": "});
        std::ranges::move(doc::content_of(row.cells.back()), std::back_inserter(line));
        lines.push_back({std::move(line)});
    }
    if (std::ranges::count(answer.question.scenario->values, sign_key, &Quantity::key) > 0) {
        for (const std::string& message : messages_of(answer, "")) {
            lines.push_back({{doc::Message{message}}});
        }
    }
    return lines;
}

doc::Table outcome_table(const std::vector<Answer>& answers, const std::vector<doc::Column>& columns) {
    doc::Table table{{}, {{"outcome", tr("Outcome")}}, outcome_rows(answers)};
    table.columns.insert(table.columns.end(), columns.begin(), columns.end());
    return table;
}

} // namespace farlook::pages
