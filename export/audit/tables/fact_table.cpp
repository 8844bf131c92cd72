#include "export/audit/tables/fact_table.h"

#include "export/audit/checks.h"
#include "export/audit/facts/headings.h"
#include "export/audit/tables/column_meaning.h"
#include "export/audit/tables/missing_rows.h"
#include "export/audit/tables/second_things.h"
#include "export/audit/tables/table_layout.h"

#include <algorithm>

namespace farlook {
namespace {

class SectionAudit {
public:
    SectionAudit(PageAudit& audit, const WikiTable& table, const TableSection& section, const Surroundings& around,
                 TableLayout layout, const std::vector<std::size_t>& cell_uses)
        : audit_(audit),
          table_(table),
          section_(section),
          around_(around),
          layout_(std::move(layout)),
          cell_uses_(cell_uses),
          hints_(name_hints(section.headings[layout_.name_column].text, around)) {}

    /// Adds the rows that it knows to `listed`.
    void run(std::vector<FactRow>& listed) {
        std::vector<std::string> other_headings;
        for (std::size_t column = 0; column < width(); ++column) {
            const ColumnHeading& heading = section_.headings[column];
            if (kind_of(column) == ColumnRole::Kind::Unknown) {
                audit_.skip(heading.offset, unknown_heading_phrase(heading.text));
            }
            if (kind_of(column) == ColumnRole::Kind::Unknown || is_among(heading.plain, "spell,spells")) {
                other_headings.push_back(heading.text);
            }
        }
        checks_.reserve(section_.rows.size() * width());
        for (const TableRow& row : section_.rows) {
            audit_row(row, listed);
        }
        weigh_meanings(audit_, checks_, around_, other_headings);
        for (const Check& check : checks_) {
            record(audit_, check);
        }
    }

private:
    std::size_t width() const { return section_.headings.size(); }
    ColumnRole::Kind kind_of(std::size_t column) const { return layout_.columns[column].kind; }

    VisibleText seen_at(std::size_t row, std::size_t column) const {
        const WikiCell* cell = table_.cell(row, column);
        return cell == nullptr ? VisibleText() : audit_.visible(cell->content);
    }

    GameScope scope_of(const TableRow& row) const {
        GameScope scope = around_.scope.under(audit_, row.title);
        for (std::size_t column = 0; column < width(); ++column) {
            if (kind_of(column) == ColumnRole::Kind::Game) {
                const std::string text = seen_at(row.index, column).text;
                const GameScope own = GameScope{.unknown = text}.under(audit_, text);
                scope = is_among(plain_heading(text), "all,any") ? scope : own;
            } else if (kind_of(column) == ColumnRole::Kind::Unknown) {
                scope = scope.beside(audit_, seen_at(row.index, column).text);
            }
        }
        return scope;
    }

    /// Most rows have the scope of the one above, and reading the headings for each would be a sixth of the audit.
    const std::vector<GameScope>& column_scopes(const GameScope& row_scope) {
        if (column_scopes_.empty() || row_scope != row_scope_) {
            row_scope_ = row_scope;
            column_scopes_.clear();
            for (const ColumnHeading& heading : section_.headings) {
                column_scopes_.push_back(row_scope.under(audit_, heading.text));
            }
        }
        return column_scopes_;
    }

    void audit_row(const TableRow& row, std::vector<FactRow>& listed) {
        const std::size_t length = table_.grid[row.index].size();
        for (std::size_t column = width(); column < length; ++column) {
            if (!seen_at(row.index, column).text.empty()) {
                audit_.skip(table_.cell(row.index, column)->content.begin,
                            tr("The row has more cells than the table has headings."));
                // The figures may be under the wrong headings.
                return;
            }
        }
        std::size_t first = 0;
        for (std::size_t names = layout_.name_column; names < std::min(length, width());) {
            std::size_t end = names + 1;
            while (end < width() && kind_of(end) != ColumnRole::Kind::Names) {
                ++end;
            }
            // Where figures come before their names, those after a name belong to the next.
            end = layout_.name_column > 0 && end < width() ? std::max(names + 1, end - layout_.name_column) : end;
            audit_entry(row, names, {first, end}, listed);
            first = end;
            names = end;
            while (names < width() && kind_of(names) != ColumnRole::Kind::Names) {
                ++names;
            }
        }
    }

    std::optional<Statement> statement_at(std::size_t row, std::size_t column) const {
        const WikiCell* cell = table_.cell(row, column);
        if (cell == nullptr || kind_of(column) != ColumnRole::Kind::Fact) {
            return std::nullopt;
        }
        if (cell->column_span > 1) {
            if (column == 0 || table_.cell(row, column - 1) != cell || kind_of(column - 1) != ColumnRole::Kind::Fact) {
                audit_.skip(cell->content.begin, tr("The cell spans several columns."));
            }
            return std::nullopt;
        }
        return Statement{*cell, layout_.columns[column].key, audit_.visible(cell->content),
                         section_.headings[column].text, cell_uses_[table_.grid[row][column]]};
    }

    /// One name, or a list of them, with the cells in a range of columns.
    void audit_entry(const TableRow& row, std::size_t name_column, TextRange columns, std::vector<FactRow>& listed) {
        const WikiCell* name_cell = table_.cell(row.index, name_column);
        if (name_cell == nullptr) {
            return;
        }
        const NameHints hints = row.title.empty() ? hints_ : name_hints(row.title, around_);
        std::vector<WrittenName> names =
            name_column == layout_.name_column
                ? std::move(layout_.names.at(row.index))
                : names_in_cell(audit_.visible(name_cell->content), hints, name_cell->content.begin);
        const std::vector<GameScope>& scopes = column_scopes(scope_of(row));
        std::vector<std::pair<GameScope, std::vector<Statement>>> by_game;
        std::vector<OtherCell> others;
        for (std::size_t column = columns.begin; column < columns.end; ++column) {
            const ColumnRole& role = layout_.columns[column];
            if (const WikiCell* cell = table_.cell(row.index, column);
                cell != nullptr && cell != name_cell &&
                (role.kind == ColumnRole::Kind::Unknown || role.key == "base-item")) {
                others.push_back(
                    {audit_.visible(cell->content), cell->content.begin, role.kind == ColumnRole::Kind::Fact});
            }
            if (auto statement = statement_at(row.index, column)) {
                const GameScope& scope = scopes[column];
                if (by_game.empty() || by_game.back().first != scope) {
                    by_game.emplace_back(scope, std::vector<Statement>());
                }
                statement->rows *= names.size();
                by_game.back().second.push_back(std::move(*statement));
            }
        }
        for (WrittenName& name : names) {
            name.citations.resize(by_game.size() == 1 ? name.citations.size() : 0);
            for (const auto& [scope, statements] : by_game) {
                for (Check& check : check_facts(audit_, layout_.subject, name, scope, statements)) {
                    weigh_second_things(audit_, check, others);
                    checks_.push_back(std::move(check));
                }
            }
            if (!around_.scope.game.empty()) {
                // "water (uncursed)" cannot be checked, but it is no missing row.
                if (const std::size_t bracket = name.text.find(" ("); bracket != std::string::npos) {
                    const WrittenName bare = name_in_words(name.text.substr(0, bracket), hints, 0);
                    name.spellings.insert(name.spellings.end(), bare.spellings.begin(), bare.spellings.end());
                }
                const auto rows = audit_.facts(layout_.subject, around_.scope.game).rows_named(name.spellings);
                listed.insert(listed.end(), rows.begin(), rows.end());
            }
        }
    }

    PageAudit& audit_;
    const WikiTable& table_;
    const TableSection& section_;
    const Surroundings& around_;
    TableLayout layout_;
    const std::vector<std::size_t>& cell_uses_;
    NameHints hints_;
    GameScope row_scope_;
    std::vector<GameScope> column_scopes_;
    std::vector<Check> checks_;
};

} // namespace

void audit_fact_table(PageAudit& audit, const WikiTable& table, const Surroundings& around) {
    const std::vector<std::size_t> uses = cell_uses(table);
    std::vector<FactRow> listed;
    for (const TableSection& section : table_sections(audit, table)) {
        const std::size_t offset = section.headings.empty() ? table.range.begin : section.headings.front().offset;
        Surroundings own = around;
        if (!section.title.empty()) {
            own.titles.insert(own.titles.begin(), section.title);
            own.scope = own.scope.under(audit, section.title);
        }
        const bool names_games =
            std::any_of(section.headings.begin(), section.headings.end(), [&](const auto& heading) {
                return is_game_heading(heading.plain) || !own.scope.under(audit, heading.text).game.empty();
            });
        if (own.scope.game.empty() && !names_games) {
            audit.skip(offset, unknown_game_phrase(own.scope));
        } else if (auto layout = find_layout(audit, table, section, own)) {
            SectionAudit(audit, table, section, own, std::move(*layout), uses).run(listed);
        } else {
            audit.skip(offset, tr("This is not a table of items or monsters that Farlook recognises."));
        }
    }
    list_missing_rows(audit, table, listed);
}

} // namespace farlook
