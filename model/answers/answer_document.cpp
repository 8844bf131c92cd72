#include "model/answers/answer_document.h"

#include "model/answers/claims.h"
#include "model/answers/explanation.h"
#include "model/answers/spread.h"
#include "model/answers/suppositions.h"
#include "model/answers/verdict.h"
#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/question/choice_title.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

doc::Cell messages_cell(const std::vector<std::string>& messages) {
    doc::Cell cell{messages};
    for (const std::string& message : messages) {
        if (!cell.shown.empty()) {
            cell.shown.emplace_back(doc::Text{" "});
        }
        cell.shown.emplace_back(doc::Message{message});
    }
    return cell;
}

void add_odds_rows(doc::Table& table, const Answer& answer) {
    const Scenario& scenario = *answer.question.scenario;
    const auto add = [&](doc::Cell outcome, const Fraction& chance, const std::vector<std::string>& messages) {
        table.rows.push_back(
            {{std::move(outcome), doc::chance_cell(chance), messages_cell(messages)}, {answer.sources.front()}});
    };
    const auto concerns = [&](const Event& event) { return event.concerns(*answer.question.game); };
    // That a danger is impossible is worth a row, unless the list of dangers is long.
    constexpr long most_events_in_full = 4;
    const bool in_full =
        !answer.seed && std::count_if(scenario.events.begin(), scenario.events.end(), concerns) <= most_events_in_full;
    for (std::size_t index = 0; index < scenario.events.size(); ++index) {
        const Event& event = scenario.events[index];
        if (answer.events[index] > 0 || (in_full && concerns(event))) {
            add(event_cell(event_as_listed(answer, event)), answer.events[index], messages_of(answer, event.key));
        }
    }
    const auto nothing = answer.combinations.find(0);
    if (nothing != answer.combinations.end() && !answer.has_events_apart && !scenario.events.empty() &&
        !scenario.otherwise.empty()) {
        add({std::string("none"), {doc::Text{scenario.otherwise}}}, nothing->second, {});
    }
    for (std::size_t index = 0; index < scenario.values.size(); ++index) {
        const Quantity& quantity = scenario.values[index];
        // Of a long list of values, most do not apply to any one question.
        constexpr std::size_t most_values_in_full = 4;
        if (scenario.values.size() > most_values_in_full && answer.values[index].size() == 1 &&
            answer.values[index].contains(0L)) {
            continue;
        }
        for (const auto& [amount, chance] : answer.values[index]) {
            const std::string text = amount_text(amount);
            add({quantity.key + '=' + text,
                 {doc::Text{Phrase::list({quantity.title, amount_title(quantity, amount)}, ": ")}}},
                chance, {});
        }
    }
}

doc::List summary_list(const Answer& answer) {
    std::vector<Phrase> lines;
    if (answer.expected_tries) {
        lines.push_back(
            (answer.seed ? tr("Tries: %1") : tr("Expected tries: %1")).arg(Phrase::decimal(*answer.expected_tries)));
    }
    for (std::size_t index = 0; index < answer.values.size(); ++index) {
        if (auto summary = value_summary(answer.question.scenario->values[index], answer.values[index])) {
            lines.push_back(std::move(*summary));
        }
    }
    doc::List list = doc::bullet_list(lines);
    if (const auto others = messages_of(answer, ""); !others.empty()) {
        doc::ListItem item{{doc::Text{tr("You may also see:")}}};
        for (const std::string& message : others) {
            item.children.push_back({{doc::Message{message}}});
        }
        list.items.push_back(std::move(item));
    }
    return list;
}

} // namespace

std::vector<std::string> ask_command(const Scenario& scenario, const Settings& given,
                                     const std::vector<const Game*>& games) {
    std::vector<std::string> command{"ask", scenario.name};
    for (const auto& [key, value] : given) {
        command.push_back(key + '=' + value);
    }
    std::vector<std::string> ids;
    ids.reserve(games.size());
    for (const Game* game : games) {
        ids.push_back(game->id());
    }
    command.insert(command.end(), {"--game", joined(ids, ",")});
    return command;
}

std::string settings_text(const Settings& given) {
    std::vector<std::string> parts;
    for (const auto& [key, value] : given) {
        parts.push_back(key + '=' + simplified(value));
    }
    return joined(parts, "; ");
}

Phrase question_caption(const Scenario& scenario, const Settings& given) {
    return given.empty() ? scenario.name : scenario.name + ": " + settings_text(given);
}

Phrase question_in_words(const Scenario& scenario, const Settings& given, const Game* game) {
    std::vector<Phrase> parts;
    for (const auto& [key, value] : given) {
        const Parameter* parameter = scenario.find_parameter(key);
        const bool is_choice = parameter != nullptr && parameter->type == Parameter::Type::Choice;
        parts.push_back(Phrase::list(
            {parameter == nullptr ? Phrase(key) : parameter->title,
             is_choice && value.find(' ') == std::string::npos ? replaced(value, "-", " ") : simplified(value)},
            ": "));
    }
    if (game != nullptr) {
        parts.emplace_back(game->name());
    }
    return parts.empty() ? scenario.question
                         : Phrase::list({scenario.question, " (", Phrase::list(std::move(parts), "; "), ")"}, "");
}

doc::Cell event_cell(const Event& event) {
    if (event.severity == Severity::Fatal) {
        return {event.key, {doc::Text{tr("%1 (fatal)").arg(event.title), doc::Style::Danger}}};
    }
    return {event.key, {doc::Text{event.title}}};
}

std::vector<std::string> messages_of(const Answer& answer, std::string_view event) {
    std::vector<std::string> messages;
    if (!event.empty() && answer.chance(event) == 0) {
        return messages;
    }
    for (const Said& said : answer.messages) {
        if (said.event == event) {
            messages.push_back(said.message);
        }
    }
    return messages;
}

doc::Table odds_table(const Answer& answer) {
    const Scenario* scenario = answer.question.scenario;
    const Game* game = answer.question.game;
    const Settings& given = answer.question.given;
    doc::Table table{Phrase::list({question_caption(*scenario, given), '(' + game->name() + ')'}, " "),
                     {{"outcome", tr("Outcome")}, {"chance", tr("Chance")}, {"messages", tr("You see")}}};
    table.caption_in_words = question_in_words(*scenario, given, game);
    add_odds_rows(table, answer);
    const auto silent = [](const doc::Row& row) { return row.cells.back().shown.empty(); };
    if (std::all_of(table.rows.begin(), table.rows.end(), silent)) {
        table.columns.pop_back();
        for (doc::Row& row : table.rows) {
            row.cells.pop_back();
        }
    }
    table.command = ask_command(*scenario, given, {game});
    if (answer.seed) {
        // What was rolled is no longer a matter of chance.
        table.columns.erase(table.columns.begin() + 1);
        for (doc::Row& row : table.rows) {
            row.cells.erase(row.cells.begin() + 1);
        }
        table.command.insert(table.command.end(), {"--roll", std::to_string(*answer.seed)});
    }
    table.question = doc::Link{scenario->name, scenario->question, doc::Link::To::Question, given};
    return table;
}

doc::Document answer_document(const Answer& answer) {
    doc::Document document{answer.question.scenario->question, {answer.question.game->id()}};
    document.blocks.emplace_back(
        doc::paragraph(verdict(answer), may_be_fatal(answer) ? doc::Style::Danger : doc::Style::Strong));
    if (!answer.suppositions.empty()) {
        document.blocks.emplace_back(doc::paragraph(supposition_line(answer.suppositions)));
    }
    document.blocks.emplace_back(odds_table(answer));
    if (doc::List summary = summary_list(answer); !summary.items.empty()) {
        document.blocks.emplace_back(std::move(summary));
    }
    pages::add_section(document, answer.seed ? tr("What was rolled") : tr("Why"), explanation(answer));
    const std::vector<doc::Block> ending = small_print(answer);
    document.blocks.insert(document.blocks.end(), ending.begin(), ending.end());
    return document;
}

std::vector<doc::Block> small_print(const Answer& answer) {
    doc::Document document;
    pages::add_section(document, tr("Assumptions"), doc::bullet_list(answer.assumptions));
    doc::Paragraph checked = doc::paragraph(support_phrase(answer.support), doc::Style::Muted);
    for (const Source& source : answer.sources) {
        checked.content.emplace_back(doc::Citation{source});
    }
    document.blocks.emplace_back(std::move(checked));
    return document.blocks;
}

} // namespace farlook
