#include "model/pages/diff.h"

#include "model/document/cells.h"
#include "model/pages/changes.h"
#include "model/rules/catalogue.h"
#include "model/text/strings.h"

namespace farlook::pages {
namespace {

struct ChangeSection {
    std::string kind;
    Phrase title;
    Changes changes;
};

std::vector<ChangeSection> change_sections(const Knowledge& knowledge, const Game& from, const Game& to,
                                           const std::atomic<bool>* cancelled) {
    std::vector<ChangeSection> sections;
    sections.push_back({"item", tr("Items"), item_changes(knowledge, from, to)});
    sections.push_back({"monster", tr("Monsters"), monster_changes(knowledge, from, to)});
    sections.push_back({"artifact", tr("Artifacts"), artifact_changes(knowledge, from, to)});
    sections.push_back({"odds", tr("Odds"), odds_changes(from, to, cancelled)});
    return sections;
}

Phrase change_phrase(Change::How how) {
    switch (how) {
    case Change::How::Added:
        return tr("added");
    case Change::How::Removed:
        return tr("removed");
    case Change::How::Renamed:
        return tr("renamed");
    default:
        return tr("changed");
    }
}

doc::Table change_table(Changes changes, const Game& from, const Game& to) {
    doc::Table table{{},
                     {{"name", tr("Name")},
                      {"change", tr("Change")},
                      {"key", tr("What")},
                      {"from", from.name()},
                      {"to", to.name()}}};
    for (Change& change : changes) {
        table.rows.push_back({{std::move(change.name), doc::phrase_cell(change_phrase(change.how)),
                               std::move(change.key), std::move(change.from), std::move(change.to)},
                              std::move(change.sources)});
    }
    return table;
}

void add_limits_of_odds(doc::Document& document, const Game& from, const Game& to) {
    std::vector<std::string> unknown;
    for (const Scenario& scenario : all_scenarios()) {
        if (from.support(scenario.name) == Support::Unsupported || to.support(scenario.name) == Support::Unsupported) {
            unknown.push_back(scenario.name);
        }
    }
    document.blocks.emplace_back(doc::paragraph(
        tr("Odds are compared for sample questions only. Ask your own question in both games to be sure."),
        doc::Style::Muted));
    if (!unknown.empty()) {
        document.blocks.emplace_back(
            doc::paragraph(tr("Farlook does not know these questions for both games: %1.").arg(joined(unknown, ", ")),
                           doc::Style::Muted));
    }
}

} // namespace

doc::Document diff(const Knowledge& knowledge, const Game& from, const Game& to, const std::atomic<bool>* cancelled) {
    doc::Document document{tr("What changed from %1 to %2").arg(from.name()).arg(to.name()), {from.id(), to.id()}};
    for (ChangeSection& section : change_sections(knowledge, from, to, cancelled)) {
        document.blocks.emplace_back(doc::Heading{section.title});
        if (section.changes.empty()) {
            document.blocks.emplace_back(doc::paragraph(tr("No differences were found.")));
        } else {
            document.blocks.emplace_back(change_table(std::move(section.changes), from, to));
        }
    }
    add_limits_of_odds(document, from, to);
    return document;
}

doc::Table diff_table(const Knowledge& knowledge, const Game& from, const Game& to,
                      const std::atomic<bool>* cancelled) {
    doc::Table whole = change_table({}, from, to);
    whole.caption = tr("What changed from %1 to %2").arg(from.name()).arg(to.name());
    whole.columns.insert(whole.columns.begin(), {"kind", tr("Kind")});
    for (ChangeSection& section : change_sections(knowledge, from, to, cancelled)) {
        for (doc::Row& row : change_table(std::move(section.changes), from, to).rows) {
            row.cells.insert(row.cells.begin(), {section.kind});
            whole.rows.push_back(std::move(row));
        }
    }
    return whole;
}

} // namespace farlook::pages
