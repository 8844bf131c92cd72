#include "export/audit/remade_table.h"

#include "export/wiki/command_comment.h"
#include "export/wiki/table_markup.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// Anyone may edit a wiki page, so its comments get no further than a look-up, whatever the front end would allow.
void require_only_look_up(const std::vector<std::string>& arguments) {
    const std::vector<std::string> commands{"table",   "ask",  "diff", "calendar",  "price", "search",
                                            "message", "item", "show", "scenarios", "sql"};
    const std::string command = arguments.empty() ? "" : arguments.front();
    if (std::find(commands.begin(), commands.end(), command) == commands.end()) {
        throw BadInput(in_quotes(command) + " is not a command that makes a table");
    }
    for (const std::string& argument : arguments) {
        const std::string name = argument.substr(0, argument.find('='));
        for (const std::string_view option : {"--output", "--pack", "--hero", "--templates", "--batch"}) {
            if (name == option) {
                throw BadInput(name + " is not allowed in a page's comment");
            }
        }
    }
}

ExportOptions export_options_in(const std::vector<std::string>& arguments, const AuditOptions& options) {
    ExportOptions result{.format = Format::MediaWiki,
                         .templates = options.templates ? options.templates : WikiTemplates::built_in()};
    if (const auto dialect = option_value(arguments, "--dialect")) {
        result.dialect = parse_dialect(*dialect);
    }
    if (const auto code = option_value(arguments, "--language"); code && *code != result.language.code) {
        if (!options.find_language) {
            throw BadInput(unknown_name_message("language", *code, {result.language.code}));
        }
        result.language = options.find_language(*code);
    }
    return result;
}

std::string numbered_identity(std::map<std::string, std::size_t>& counts, const std::string& name) {
    return name + '\n' + std::to_string(counts[name]++);
}

} // namespace

TableWords::TableWords(const WikiTable& table, const std::function<VisibleText(TextRange)>& read) {
    caption = table.caption ? read(*table.caption).text : "";
    std::map<std::string, std::size_t> row_counts;
    for (std::size_t row = 0; row < table.grid.size(); ++row) {
        Row words;
        for (std::size_t column = 0; column < table.grid[row].size(); ++column) {
            const WikiCell* cell = table.cell(row, column);
            const TextRange content = cell == nullptr ? TextRange{table.range.begin, table.range.begin} : cell->content;
            const VisibleText seen = read(content);
            words.cells.push_back({seen.text.empty() ? seen.glyphs : seen.text, content.begin});
            if (column == 0) {
                // Other links' targets will not do as names: a dump gives some pages other titles.
                const bool has_short_label =
                    seen.links.size() == 1 && seen.links.front().target.ends_with(" of " + seen.text);
                words.name = has_short_label ? seen.links.front().target : words.cells.back().text;
            }
        }
        if (row == 0) {
            headings = std::move(words.cells);
            continue;
        }
        words.identity = numbered_identity(row_counts, words.name);
        row_numbers[words.identity] = rows.size();
        rows.push_back(std::move(words));
    }
    std::map<std::string, std::size_t> column_counts;
    for (const Cell& heading : headings) {
        const std::size_t number = column_identities.size();
        column_numbers[column_identities.emplace_back(numbered_identity(column_counts, heading.text))] = number;
    }
}

const TableWords::Cell* TableWords::find(const std::string& row_identity, const std::string& column_identity) const {
    const auto row = row_numbers.find(row_identity);
    const auto column = column_numbers.find(column_identity);
    if (row == row_numbers.end() || column == column_numbers.end() ||
        column->second >= rows[row->second].cells.size()) {
        return nullptr;
    }
    return &rows[row->second].cells[column->second];
}

std::vector<RemadeTable> remake_tables(const std::vector<std::string>& arguments, const AuditOptions& options) {
    require_only_look_up(arguments);
    const ExportOptions export_options = export_options_in(arguments, options);
    const doc::Document document = options.run_command(
        without_option(without_option(without_option(arguments, "--format"), "--dialect"), "--language"));
    const WikiInlines inlines(document, export_options);
    std::vector<RemadeTable> tables;
    for (const doc::Block& block : document.blocks) {
        const auto* table = std::get_if<doc::Table>(&block);
        if (table == nullptr || table->columns.empty()) {
            continue;
        }
        RemadeTable& remade = tables.emplace_back(RemadeTable{*table});
        remade.markup = table->command.empty() ? command_comment(arguments) + '\n' : "";
        remade.markup += trimmed(wiki_table(*table, inlines));
        const PageText page(remade.markup);
        const WikiOutline outline(page);
        remade.words = TableWords(read_wiki_tables(outline).front(), [&](TextRange range) {
            return visible_text(outline, range, *export_options.templates);
        });
    }
    return tables;
}

} // namespace farlook
