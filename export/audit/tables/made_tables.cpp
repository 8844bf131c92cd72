#include "export/audit/tables/made_tables.h"

#include "export/audit/tables/table_renewal.h"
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

std::vector<std::string> for_game(std::vector<std::string> arguments, const std::string& game) {
    const auto flag = std::find(arguments.begin(), arguments.end(), "--game");
    if (flag != arguments.end() && flag + 1 != arguments.end()) {
        flag[1] = game;
        return arguments;
    }
    arguments = without_option(arguments, "--game");
    arguments.insert(arguments.end(), {"--game", game});
    return arguments;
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
            audit.skip(table.comment->begin, cannot_remake_phrase(error.phrase()));
        }
    }
    // A page that has tables for several releases means to.
    has_one_game_ =
        std::count_if(games.begin(), games.end(), [&](const auto& id) { return audit.is_official(id); }) <= 1;
}

std::optional<MadeTables::Arguments> MadeTables::arguments_above(const WikiTable& table) const {
    return table.comment ? comment_arguments(table.comment->in(audit_.page().text())) : std::nullopt;
}

const MadeTables::Run& MadeTables::run(const Arguments& arguments, std::size_t offset) {
    const auto [entry, is_new] = runs_.try_emplace(arguments);
    if (runs_.size() > most_commands_run) {
        audit_.page().refuse(offset, tr("the page's comments need more than 1,000 commands, the limit for an audit"));
    }
    try {
        if (is_new) {
            entry->second.tables = remake_tables(arguments, audit_.options());
        }
    } catch (const BadInput& error) {
        entry->second.error = error.phrase();
    } catch (const NotFound& error) {
        entry->second.error = error.phrase();
    }
    for (const RemadeTable& table : entry->second.tables) {
        bytes_made_ += table.markup.size();
    }
    if (bytes_made_ > 4 * largest_wiki_page) {
        audit_.page().refuse(offset, tr("the page's comments make more than 64 MiB of tables, the limit for an audit"));
    }
    return entry->second;
}

const RemadeTable* MadeTables::most_alike(const Arguments& arguments, const WikiTable& table,
                                          const WrittenRows& written) {
    const std::vector<RemadeTable>& tables = run(arguments, table.range.begin).tables;
    if (tables.size() <= 1) {
        return tables.empty() ? nullptr : &tables.front();
    }
    const std::string caption = table.caption ? audit_.visible(*table.caption).text : "";
    const RemadeTable* best = nullptr;
    std::tuple<bool, long, bool> best_likeness;
    for (const RemadeTable& made : tables) {
        const TableMatch match(written, made);
        const bool has_same_shape = made.rows.size() == written.cells.size() &&
                                    made.headings.size() == written.headings.size() &&
                                    std::count(match.columns.begin(), match.columns.end(), std::nullopt) == 0;
        const std::tuple likeness(!caption.empty() && made.caption.text == caption, match.same_cells, has_same_shape);
        if (likeness > best_likeness) {
            best = &made;
            best_likeness = likeness;
        }
    }
    return best;
}

bool MadeTables::audit(const WikiTable& table, const GameScope& scope) {
    std::optional<Arguments> arguments;
    try {
        arguments = arguments_above(table);
    } catch (const BadInput&) {
        return false; // The constructor has listed it as skipped.
    }
    if (!arguments || !table.comment) {
        return false;
    }
    const AuditOptions& options = audit_.options();
    if (!option_value(*arguments, "--game") && !arguments->empty() && arguments->front() != "diff") {
        if (scope.game.empty()) {
            return false;
        }
        arguments = for_game(*arguments, scope.game);
    }
    const std::string own_game = single_game_in(*arguments);
    // The scope leaves out the caption, which names the game that the table was made for.
    const bool changes_over = options.game_is_chosen && has_one_game_ && scope.game == options.game &&
                              scope.is_certain && audit_.is_official(own_game) && audit_.is_official(options.game);
    const std::string game = changes_over ? options.game : own_game;
    const Arguments renewed = changes_over ? for_game(*arguments, game) : *arguments;
    const std::vector<TableSection> sections = table_sections(audit_, table);
    const WrittenRows first(audit_, table, sections.front());
    const RemadeTable* right = most_alike(renewed, table, first);
    if (right == nullptr) {
        const Phrase& error = run(renewed, table.range.begin).error;
        audit_.skip(table.comment->begin, error.empty() ? tr("The command in the comment no longer makes this table.")
                                                        : cannot_remake_phrase(error));
        return false;
    }
    const auto made_for = [&](const std::string& other) {
        return most_alike(for_game(*arguments, other), table, first);
    };
    renew_table(audit_, table, sections,
                {*right, game == own_game ? right : made_for(own_game), game, own_game, command_comment(renewed),
                 arguments->front() == "table", made_for});
    return true;
}

} // namespace farlook
