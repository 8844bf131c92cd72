#include "export/audit/tables/remade_table.h"

#include "export/citations.h"
#include "export/wiki/article/article.h"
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
        throw BadInput(tr("%1 is not a command that makes a table").arg(in_quotes(command)));
    }
    for (const std::string& argument : arguments) {
        const std::string name = argument.substr(0, argument.find('='));
        for (const std::string_view option : {"--output", "--pack", "--hero", "--templates", "--batch"}) {
            if (name == option) {
                throw BadInput(tr("%1 is not allowed in a page's comment").arg(name));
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
    result.citations = parse_citations(option_value(arguments, "--citations").value_or("each"));
    if (const auto code = option_value(arguments, "--language"); code && *code != result.language.code) {
        if (!options.find_language) {
            throw BadInput(unknown_name(tr("language"), *code, {result.language.code}));
        }
        result.language = options.find_language(*code);
    }
    return result;
}

std::vector<std::vector<MadeCell>> read_made_cells(const std::string& markup, const WikiTemplates& templates) {
    const PageText page(markup);
    const WikiOutline outline(page);
    const WikiTable table = read_wiki_tables(outline).front();
    const auto read = [&](TextRange range) {
        const VisibleText seen = visible_text(outline, range, templates);
        MadeCell cell{cell_words(seen), row_name(seen), std::string(range.in(page.text()))};
        cell.bare_markup = cell.markup;
        for (const TextRange citation : seen.citations) {
            cell.bare_markup = replaced(cell.bare_markup, cell.citations.emplace_back(citation.in(page.text())), "");
        }
        return cell;
    };
    std::vector<std::vector<MadeCell>> rows{{read(table.caption.value_or(TextRange()))}};
    for (const std::vector<std::size_t>& places : table.grid) {
        std::vector<MadeCell>& row = rows.emplace_back();
        for (const std::size_t place : places) {
            row.push_back(read(table.cells.at(place).content));
        }
    }
    return rows;
}

} // namespace

std::string cell_words(const VisibleText& seen) {
    return seen.text.empty() ? seen.glyphs : seen.text;
}

std::string row_name(const VisibleText& seen) {
    // Other links' targets will not do as names: a dump gives some pages other titles.
    const bool has_short_label =
        seen.links.size() == 1 && lower_case(seen.links.front().target).ends_with(" of " + lower_case(seen.text));
    return has_short_label ? seen.links.front().target : cell_words(seen);
}

std::vector<RemadeTable> remake_tables(const std::vector<std::string>& arguments, const AuditOptions& options) {
    require_only_look_up(arguments);
    const ExportOptions export_options = export_options_in(arguments, options);
    std::vector<std::string> question = arguments;
    for (const char* option : {"--format", "--dialect", "--language", "--citations"}) {
        question = without_option(question, option);
    }
    const doc::Document document =
        wiki_article(with_citations(options.run_command(question), export_options.citations), export_options);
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
        remade.rows = read_made_cells(remade.markup, *export_options.templates);
        remade.caption = remade.rows[0][0];
        remade.headings = remade.rows[1];
        remade.rows.erase(remade.rows.begin(), remade.rows.begin() + 2);
        const auto named = std::find_if(table->columns.begin(), table->columns.end(),
                                        [](const doc::Column& column) { return column.key == "name"; });
        const bool leads_with_game = table->columns.size() > 1 && table->columns.front().key == "game";
        remade.name_column = named != table->columns.end() ? static_cast<std::size_t>(named - table->columns.begin())
                                                           : (leads_with_game ? 1 : 0);
        for (std::size_t row = 0; row < remade.rows.size(); ++row) {
            remade.rows_by_name[lower_case(remade.rows[row].at(remade.name_column).name)].push_back(row);
        }
    }
    return tables;
}

} // namespace farlook
