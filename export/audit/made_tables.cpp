#include "export/audit/made_tables.h"

#include "export/audit/cell_reading.h"
#include "export/formats/layout.h"
#include "export/wiki/command_comment.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <tuple>

namespace farlook {
namespace {

constexpr std::size_t most_commands_run = 1000;

/// The id of the one game that the arguments name, or an empty string.
std::string single_game_in(const std::vector<std::string>& arguments) {
    const std::string games = option_value(arguments, "--game").value_or("");
    return games.find(',') == std::string::npos && !same_ignoring_case(games, "all") ? games : "";
}

std::vector<std::string> for_game(const std::vector<std::string>& arguments, const std::string& game) {
    std::vector<std::string> changed = without_option(arguments, "--game");
    changed.insert(changed.end(), {"--game", game});
    return changed;
}

/// A command such as `diff` makes several tables.
const RemadeTable* most_alike(const std::vector<RemadeTable>& tables, const TableWords& found) {
    const auto likeness = [&](const RemadeTable& remade) {
        long same_rows = 0;
        long same_cells = 0;
        for (const TableWords::Row& row : found.rows) {
            same_rows += remade.words.row_numbers.contains(row.identity) ? 1 : 0;
            for (std::size_t column = 0; column < std::min(row.cells.size(), found.headings.size()); ++column) {
                const TableWords::Cell* cell = remade.words.find(row.identity, found.column_identities[column]);
                same_cells += cell != nullptr && cell->text == row.cells[column].text ? 1 : 0;
            }
        }
        return std::tuple(!found.caption.empty() && remade.words.caption == found.caption, same_cells, same_rows,
                          remade.words.column_identities == found.column_identities,
                          remade.words.rows.size() == found.rows.size() && same_rows > 0);
    };
    if (tables.size() <= 1) {
        return tables.empty() ? nullptr : &tables.front();
    }
    const auto best = std::max_element(tables.begin(), tables.end(), [&](const auto& left, const auto& right) {
        return likeness(left) < likeness(right);
    });
    return likeness(*best) == decltype(likeness(*best))() ? nullptr : &*best;
}

doc::Value found_value(const std::string& text, const doc::Value& expected) {
    if (says_nothing(text)) {
        return {};
    }
    const bool is_typed = std::holds_alternative<long>(expected) || std::holds_alternative<bool>(expected);
    const auto reading = is_typed ? read_cell(text, expected) : std::nullopt;
    return reading ? reading->value : text;
}

Phrase cannot_remake_phrase(const Phrase& cause) {
    return tr("Farlook cannot make this table again: %1").arg(cause);
}

} // namespace

MadeTables::MadeTables(PageAudit& audit, const std::vector<WikiTable>& tables) : audit_(audit) {
    std::set<std::string> games;
    for (const WikiTable& table : tables) {
        try {
            games.insert(single_game_in(arguments_above(table).value_or(Arguments())));
        } catch (const BadInput& error) {
            audit.skip(table.comment->begin, cannot_remake_phrase(error.what()));
        }
    }
    games.erase("");
    // A page that has tables for several games means to.
    follows_chosen_game_ = audit.options().game_is_chosen && games.size() <= 1;
}

std::optional<MadeTables::Arguments> MadeTables::arguments_above(const WikiTable& table) const {
    return table.comment ? comment_arguments(table.comment->in(audit_.page().text())) : std::nullopt;
}

const MadeTables::Run& MadeTables::run(const Arguments& arguments, std::size_t offset) {
    const auto [entry, is_new] = runs_.try_emplace(arguments);
    if (runs_.size() > most_commands_run) {
        audit_.page().refuse(offset, "the page's comments need more than 1,000 commands, the limit for an audit");
    }
    try {
        if (is_new) {
            entry->second.tables = remake_tables(arguments, audit_.options());
        }
    } catch (const BadInput& error) {
        entry->second.error = error.what();
    } catch (const NotFound& error) {
        entry->second.error = error.what();
    }
    for (const RemadeTable& table : entry->second.tables) {
        bytes_made_ += is_new ? table.markup.size() : 0;
    }
    if (bytes_made_ > 2 * largest_wiki_page) {
        audit_.page().refuse(offset, "the page's comments make more than 32 MiB of tables, the limit for an audit");
    }
    return entry->second;
}

bool MadeTables::audit(const WikiTable& table) {
    std::optional<Arguments> arguments;
    try {
        arguments = arguments_above(table);
    } catch (const BadInput&) {
        return false; // The constructor has listed it as skipped.
    }
    if (!arguments) {
        return false;
    }
    const bool names_no_game =
        !option_value(*arguments, "--game") && !arguments->empty() && arguments->front() != "diff";
    if (names_no_game || (follows_chosen_game_ && !single_game_in(*arguments).empty())) {
        arguments = for_game(*arguments, audit_.options().game);
    }
    const TextRange range{table.comment->begin, table.range.end};
    const Run& made = run(*arguments, range.begin);
    const TableWords found(table, [&](TextRange part) { return audit_.visible(part); });
    const RemadeTable* remade = most_alike(made.tables, found);
    if (remade == nullptr) {
        audit_.skip(range.begin, made.error.empty() ? tr("The command in the comment no longer makes this table.")
                                                    : cannot_remake_phrase(made.error));
        return false;
    }
    compare_shapes(table, found, *remade);
    for (const TableWords::Row& row : found.rows) {
        compare_cells(found, row, *remade, *arguments);
    }
    std::string markup = replaced(remade->markup, "\n", audit_.page().line_end_at(range.begin));
    bytes_made_ += markup.size();
    if (markup != range.in(audit_.page().text())) {
        audit_.edit({range, std::move(markup)});
    }
    return true;
}

void MadeTables::report(std::size_t offset, AuditFinding finding) {
    finding.fixed = true;
    audit_.report(offset, std::move(finding));
}

/// Reports the columns and rows that only one of the two tables has.
void MadeTables::compare_shapes(const WikiTable& table, const TableWords& found, const RemadeTable& remade) {
    const TableWords& expected = remade.words;
    const std::string& first_key = remade.table.columns.front().key;
    for (std::size_t column = 0; column < found.headings.size(); ++column) {
        const TableWords::Cell& heading = found.headings[column];
        if (!expected.column_numbers.contains(found.column_identities[column])) {
            report(heading.offset, {.name = heading.text, .column = heading.text, .found = heading.text});
        }
    }
    for (std::size_t column = 0; column < expected.headings.size(); ++column) {
        const std::string& title = expected.headings[column].text;
        if (!found.column_numbers.contains(expected.column_identities[column])) {
            report(table.range.begin, {.name = title, .column = remade.table.columns[column].key, .expected = title});
        }
    }
    for (const TableWords::Row& row : found.rows) {
        if (!expected.row_numbers.contains(row.identity)) {
            report(row.cells.front().offset, {.name = row.name, .column = first_key, .found = row.name});
        }
    }
    for (std::size_t number = 0; number < expected.rows.size(); ++number) {
        const TableWords::Row& row = expected.rows[number];
        if (!found.row_numbers.contains(row.identity)) {
            report(table.range.end - 1, {0, row.name, first_key, {}, row.name, remade.table.rows[number].sources});
        }
    }
}

void MadeTables::compare_cells(const TableWords& found, const TableWords::Row& row, const RemadeTable& remade,
                               const Arguments& arguments) {
    for (std::size_t column = 0; column < found.headings.size(); ++column) {
        const TableWords::Cell* right = remade.words.find(row.identity, found.column_identities[column]);
        if (right == nullptr) {
            continue;
        }
        audit_.count_checked();
        const TableWords::Cell* cell = column < row.cells.size() ? &row.cells[column] : nullptr;
        if (cell != nullptr && cell->text == right->text) {
            continue;
        }
        const std::size_t true_column = remade.words.column_numbers.at(found.column_identities[column]);
        const doc::Row& true_row = remade.table.rows[remade.words.row_numbers.at(row.identity)];
        const doc::Cell& true_cell = cell_at(true_row, true_column);
        AuditFinding finding{0,  row.name,        remade.table.columns[true_column].key,
                             {}, true_cell.value, sources_of(true_cell)};
        finding.sources = finding.sources.empty() ? true_row.sources : finding.sources;
        if (cell != nullptr) {
            finding.found = found_value(cell->text, true_cell.value);
            finding.true_in = games_that_say(found, row, column, arguments);
        }
        report(cell == nullptr ? row.cells.back().offset : cell->offset, std::move(finding));
    }
}

std::vector<std::string> MadeTables::games_that_say(const TableWords& found, const TableWords::Row& row,
                                                    std::size_t column, const Arguments& arguments) {
    std::vector<std::string> games;
    const std::string own_game = single_game_in(arguments);
    std::vector<std::string> candidates = audit_.options().other_games;
    candidates.push_back(audit_.options().game);
    for (const std::string& game : candidates) {
        if (own_game.empty() || game == own_game) {
            continue;
        }
        const TableWords::Cell& cell = row.cells[column];
        const std::vector<RemadeTable>& tables = run(for_game(arguments, game), cell.offset).tables;
        if (std::any_of(tables.begin(), tables.end(), [&](const RemadeTable& other) {
                const TableWords::Cell* there = other.words.find(row.identity, found.column_identities[column]);
                return there != nullptr && there->text == cell.text;
            })) {
            games.push_back(game);
        }
    }
    return games;
}

} // namespace farlook
