#include "model/answers/scenario_pages.h"

#include "model/answers/verdict.h"
#include "model/document/cells.h"
#include "model/rules/catalogue.h"
#include "model/text/strings.h"

namespace farlook {
namespace {

Phrase accepted_values(const Parameter& parameter) {
    using Type = Parameter::Type;
    const std::string range = std::to_string(parameter.low) + ".." + std::to_string(parameter.high);
    switch (parameter.type) {
    case Type::Integer:
        return range;
    case Type::Strength:
        return "3..25, 18/01..18/99, 18/**";
    case Type::Tries:
        return range + ", until";
    case Type::Flag:
    case Type::Choice:
        return joined(parameter.choices, ", ");
    case Type::Choices:
        return tr("any of: %1").arg(joined(parameter.choices, ", "));
    case Type::Name:
        return tr("a name");
    case Type::Monster:
        return tr("a monster");
    case Type::Item:
        return tr("an item");
    case Type::Items:
        return tr("items, with commas between");
    case Type::Moment:
        return "2026-12-24T23:00, now";
    default:
        return tr("text");
    }
}

doc::Table parameter_table(const Scenario& scenario, const std::vector<const Game*>& games) {
    doc::Table table{
        .columns = {
            {"key", tr("Key")}, {"meaning", tr("Meaning")}, {"values", tr("Values")}, {"default", tr("Default")}}};
    for (const Parameter& parameter : scenario.parameters) {
        const Phrase meaning =
            parameter.help.empty() ? parameter.title : Phrase::list({parameter.title, parameter.help}, ". ");
        doc::Cell fallback;
        if (parameter.is_required()) {
            fallback.shown = {doc::Text{tr("required, as in: %1").arg(parameter.example)}};
        } else if (!parameter.fallback.empty()) {
            fallback.value = games.size() == 1 ? parameter.fallback_in(*games.front()) : parameter.fallback;
        }
        table.rows.push_back({{{parameter.key, {doc::Text{parameter.key, doc::Style::Code}}},
                               doc::phrase_cell(meaning),
                               doc::phrase_cell(accepted_values(parameter)),
                               std::move(fallback)}});
    }
    return table;
}

template <class Keyed>
void add_keyed_list(doc::Document& document, Phrase heading, const std::vector<Keyed>& entries, int level) {
    doc::List list;
    for (const Keyed& entry : entries) {
        list.items.push_back({{doc::Text{entry.key, doc::Style::Code}, doc::Text{": "}, doc::Text{entry.title}}});
    }
    if (!entries.empty()) {
        document.blocks.emplace_back(doc::Heading{std::move(heading), level});
        document.blocks.emplace_back(std::move(list));
    }
}

void describe_scenario(doc::Document& document, const Scenario& scenario, const std::vector<const Game*>& games,
                       int level) {
    document.blocks.emplace_back(doc::paragraph(scenario.question, doc::Style::Strong));
    document.blocks.emplace_back(parameter_table(scenario, games));
    std::vector<Event> events = scenario.events;
    std::erase_if(events, [](const Event& event) { return event.only_if_possible; });
    for (Event& event : events) {
        event.title = event.only_in_variants ? tr("%1 (variants only)").arg(event.title) : event.title;
    }
    add_keyed_list(document, tr("Events"), events, level);
    add_keyed_list(document, tr("Values"), scenario.values, level);
    if (!scenario.assumptions.empty()) {
        document.blocks.emplace_back(doc::Heading{tr("Assumptions"), level});
        document.blocks.emplace_back(doc::bullet_list(scenario.assumptions));
    }
}

} // namespace

doc::Document scenario_list(const std::vector<const Game*>& games) {
    doc::Document document{tr("What-if questions")};
    doc::Table table{.columns = {{"name", tr("Name")}, {"question", tr("Question")}, {"subject", tr("Subject")}}};
    for (const Game* game : games) {
        table.columns.push_back({game->id(), game->id()});
        document.games.push_back(game->id());
    }
    for (const Scenario& scenario : all_scenarios()) {
        doc::Row row{{{scenario.name, {doc::Link{scenario.name, {}, doc::Link::To::Question}}},
                      doc::phrase_cell(scenario.question),
                      doc::phrase_cell(activity_title(scenario.activity))}};
        for (const Game* game : games) {
            row.cells.push_back({support_name(game->support(scenario.name))});
        }
        table.rows.push_back(std::move(row));
    }
    document.blocks.emplace_back(std::move(table));
    return document;
}

doc::Document scenario_page(const Scenario& scenario, const std::vector<const Game*>& games) {
    doc::Document document{scenario.name};
    describe_scenario(document, scenario, games, 2);
    for (const Game* game : games) {
        document.games.push_back(game->id());
        document.blocks.emplace_back(doc::paragraph(
            Phrase::list({game->name(), support_phrase(game->support(scenario.name))}, ". "), doc::Style::Muted));
    }
    return document;
}

doc::Document scenario_manual(const std::vector<const Game*>& games) {
    doc::Document document = scenario_list(games);
    for (const Scenario& scenario : all_scenarios()) {
        document.blocks.emplace_back(doc::Heading{scenario.name});
        describe_scenario(document, scenario, games, 3);
    }
    return document;
}

} // namespace farlook
