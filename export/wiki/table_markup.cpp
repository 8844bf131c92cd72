#include "export/wiki/table_markup.h"

#include "export/formats/layout.h"
#include "export/wiki/command_comment.h"
#include "export/wiki/escape.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

#include <algorithm>
#include <map>

namespace farlook {
namespace {

/// The wiki sorts by a cell's text, which is wrong for fractions, dice, and anything with a glyph or footnote.
std::string sort_value(const doc::Cell& cell, bool is_cited) {
    const auto number = std::holds_alternative<bool>(cell.value) ? std::nullopt : doc::numeric_value(cell.value);
    if (number) {
        const bool is_bare = std::holds_alternative<long>(cell.value) && *number >= 0 && cell.shown.empty();
        return is_bare && !is_cited ? "" : decimal_text(*number, 12);
    }
    const bool leads_with_glyph = cell.shown.size() > 1 && std::holds_alternative<doc::Glyph>(cell.shown.front());
    return leads_with_glyph ? replaced(wiki_text(doc::plain_text(cell.value)), "\"", "&quot;") : "";
}

std::string table_cell_markup(const doc::Cell& cell, const WikiInlines& inlines) {
    const std::string sorted_by = sort_value(cell, !cell.sources.empty());
    std::string attributes = sorted_by.empty() ? "" : "data-sort-value=\"" + sorted_by + "\" ";
    attributes += cell.differs ? "style=\"font-weight:bold\" " : "";
    const bool is_blank = cell.shown.empty() && doc::plain_text(cell.value).empty();
    return (attributes.empty() ? "" : attributes + "| ") + (is_blank ? "--" : "") + inlines(cell);
}

/// "potion of " if most of the column's links start so; the wiki leaves such words out of a table.
std::string common_link_prefix(const doc::Table& table, std::size_t column) {
    constexpr std::string_view separator = " of ";
    std::map<std::string, std::size_t> counts;
    for (const doc::Row& row : table.rows) {
        for (const doc::Inline& part : cell_at(row, column).shown) {
            const auto* link = std::get_if<doc::Link>(&part);
            const std::size_t end = link == nullptr ? std::string::npos : link->target.find(separator);
            if (end != std::string::npos) {
                ++counts[link->target.substr(0, end + separator.size())];
            }
        }
    }
    for (const auto& [prefix, count] : counts) {
        if (count > 1 && count * 4 >= table.rows.size() * 3) {
            return prefix;
        }
    }
    return {};
}

void shorten_links(doc::Cell& cell, const std::string& prefix) {
    for (doc::Inline& part : cell.shown) {
        auto* link = std::get_if<doc::Link>(&part);
        if (link != nullptr && link->label.empty() && link->target.starts_with(prefix)) {
            link->label = link->target.substr(prefix.size());
        }
    }
}

bool sorts_by_number(const doc::Table& table, std::size_t column) {
    return is_number_column(table, column) || std::any_of(table.rows.begin(), table.rows.end(), [&](const auto& row) {
               return std::holds_alternative<doc::DiceRoll>(cell_at(row, column).value);
           });
}

} // namespace

std::vector<std::string> full_command(const doc::Table& table, const doc::Document& document,
                                      const ExportOptions& options) {
    std::vector<std::string> arguments = table.command;
    if (!option_value(arguments, "--game") && !document.games.empty() && arguments.front() != "diff") {
        arguments.insert(arguments.end(), {"--game", joined(document.games, ",")});
    }
    arguments.insert(arguments.end(), {"--format", format_name(Format::MediaWiki)});
    if (options.dialect != Dialect::NetHackWiki) {
        arguments.insert(arguments.end(), {"--dialect", dialect_name(options.dialect)});
    }
    if (options.citations != Citations::Each) {
        arguments.insert(arguments.end(), {"--citations", citations_name(options.citations)});
    }
    if (options.language.code != Language().code) {
        arguments.insert(arguments.end(), {"--language", options.language.code});
    }
    return arguments;
}

std::string wiki_table(const doc::Table& table, const WikiInlines& inlines) {
    if (table.columns.empty()) {
        return {};
    }
    const TableSources sources(table);
    std::string result =
        table.command.empty() ? "" : command_comment(full_command(table, inlines.document(), inlines.options())) + '\n';
    const std::string own_class = inlines.name("markup", "table-class");
    result += "{| class=\"" + (own_class.empty() ? "wikitable sortable" : own_class) + "\"\n";
    if (!table.caption.empty()) {
        result += "|+ " + inlines(table.caption) + inlines(citations(sources.common)) + '\n';
    }
    std::vector<std::string> cells;
    std::vector<std::string> prefixes;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        cells.push_back((sorts_by_number(table, column) ? "data-sort-type=\"number\" | " : "") +
                        (table.caption_in_words.empty() ? inlines(table.columns[column].title)
                                                        : capitalized(inlines(table.columns[column].title))));
        prefixes.push_back(inlines.options().dialect == Dialect::NetHackWiki ? common_link_prefix(table, column) : "");
    }
    cells.front() += table.caption.empty() ? inlines(citations(sources.common)) : "";
    result += "! " + joined(cells, " !! ") + '\n';
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            doc::Cell cell = cell_at(table.rows[row], column);
            if (column == 0) {
                cell.sources.insert(cell.sources.end(), sources.by_row[row].begin(), sources.by_row[row].end());
            }
            if (!prefixes[column].empty()) {
                shorten_links(cell, prefixes[column]);
            }
            cells[column] = table_cell_markup(cell, inlines);
        }
        result += "|-\n| " + joined(cells, " || ") + '\n';
    }
    return result + "|}\n";
}

} // namespace farlook
