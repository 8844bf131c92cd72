#include "export/audit/tables/table_layout.h"

#include "export/audit/facts/headings.h"

#include <algorithm>

namespace farlook {
namespace {

using Role = ColumnRole::Kind;

/// Names further right, such as an artifact's base item, are not what the row's figures are about.
std::optional<std::size_t> find_name_column(PageAudit& audit, const WikiTable& table, const TableSection& section) {
    const std::vector<ColumnHeading>& headings = section.headings;
    const auto has_words = [&](std::size_t column) {
        return std::any_of(section.rows.begin(), section.rows.end(), [&](const TableRow& row) {
            const WikiCell* cell = table.cell(row.index, column);
            const std::string text = cell == nullptr ? "" : audit.visible(cell->content).text;
            return text.size() > 1 && text.find_first_not_of("0123456789,.%-$ zm") != std::string::npos;
        });
    };
    std::size_t first = 0;
    while (first < headings.size() && (is_game_heading(headings[first].plain) || !has_words(first) ||
                                       is_among(headings[first].plain, "cost,price,base cost,base price"))) {
        ++first;
    }
    if (first == headings.size()) {
        return std::nullopt;
    }
    const auto named =
        std::find_if(headings.begin(), headings.end(), [](const auto& each) { return each.plain == "name"; });
    return is_name_heading(headings[first].plain) || named == headings.end()
               ? first
               : static_cast<std::size_t>(named - headings.begin());
}

std::vector<ColumnRole> column_roles(const PageAudit& audit, const FactIndex& index, const TableSection& section,
                                     std::size_t names, const Surroundings& around) {
    std::vector<ColumnRole> roles;
    for (const ColumnHeading& heading : section.headings) {
        ColumnRole role{Role::Fact, index.key_headed(heading.text), heading.text};
        if (role.key.empty()) {
            // "Cost (3.6.7)", or "3.6.7" under the caption "Cost".
            const NamedGames named = games_named_in(heading.text, audit.options().games);
            const bool is_only_game = named.rest.empty() && !heading.plain.empty() && !around.titles.empty();
            role.heading = is_only_game ? around.titles.front() : named.rest;
            role.key = index.key_headed(role.heading);
        }
        const std::size_t column = roles.size();
        if (column == names ||
            (column > names && !heading.plain.empty() && heading.plain == section.headings[names].plain)) {
            role.kind = Role::Names;
        } else if (is_game_heading(heading.plain)) {
            role.kind = Role::Game;
        } else if (role.key.empty() || role.key == "name") {
            role.kind = is_ornament_heading(heading.plain) ? Role::Ornament : Role::Unknown;
        }
        roles.push_back(std::move(role));
    }
    return roles;
}

} // namespace

std::optional<TableLayout> find_layout(PageAudit& audit, const WikiTable& table, const TableSection& section,
                                       const Surroundings& around) {
    const auto name_column = find_name_column(audit, table, section);
    if (!name_column) {
        return std::nullopt;
    }
    const ColumnHeading& heading = section.headings[*name_column];
    const NameHints hints = name_hints(heading.text, around);
    std::map<std::size_t, std::vector<WrittenName>> names;
    for (const TableRow& row : section.rows) {
        if (const WikiCell* cell = table.cell(row.index, *name_column)) {
            const NameHints own = row.title.empty() ? hints : name_hints(row.title, around);
            names[row.index] = names_in_cell(audit.visible(cell->content), own, cell->content.begin);
        }
    }
    std::optional<TableLayout> likeliest;
    std::pair<long, long> best_score;
    for (const AuditSubject subject : audit_subjects) {
        const FactIndex& index =
            audit.facts(subject, around.scope.game.empty() ? audit.options().game : around.scope.game);
        TableLayout layout{subject, *name_column, column_roles(audit, index, section, *name_column, around)};
        const long facts = std::count_if(layout.columns.begin(), layout.columns.end(),
                                         [](const ColumnRole& role) { return role.kind == Role::Fact; });
        const long known = std::count_if(names.begin(), names.end(), [&](const auto& row) {
            return !index.rows_named(row.second.front().spellings).empty();
        });
        if (facts > 0 && (known > 0 || is_name_heading(heading.plain)) && std::pair(known, facts) > best_score) {
            best_score = {known, facts};
            likeliest = std::move(layout);
        }
        if (likeliest && static_cast<std::size_t>(best_score.first) == names.size()) {
            break;
        }
    }
    if (likeliest) {
        likeliest->names = std::move(names);
    }
    return likeliest;
}

} // namespace farlook
