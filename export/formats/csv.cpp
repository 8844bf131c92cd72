#include "export/formats/formats.h"
#include "export/formats/layout.h"
#include "export/formats/unicode.h"
#include "model/document/cells.h"
#include "model/document/map.h"
#include "model/text/overloaded.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// Spreadsheets run a field that starts like a formula. An apostrophe makes it text; a plain number needs none.
std::string csv_field(std::string_view raw) {
    std::string text = printable(raw);
    const std::string_view start = trimmed(text);
    const bool is_number = start.size() > 1 && start.front() == '-' && is_ascii_digit(start[1]) &&
                           start.find_first_not_of("0123456789.", 1) == std::string_view::npos;
    if (start.find_first_of("=+-@") == 0 && !is_number) {
        text.insert(0, "'");
    }
    const bool needs_quotes = text.find_first_of(",;\"") != std::string::npos || trimmed(text).size() != text.size();
    return needs_quotes ? '"' + replaced(text, "\"", "\"\"") + '"' : text;
}

std::string csv_line(std::vector<std::string> fields) {
    for (std::string& field : fields) {
        field = csv_field(field);
    }
    // A lone empty field would read as no record at all.
    return fields.size() == 1 && fields.front().empty() ? "\"\"\n" : joined(fields, ",") + '\n';
}

/// A chance keeps its percentage, since a spreadsheet would read a bare 3/4 as a date.
std::string csv_value(const doc::Cell& cell, const Language& language) {
    if (const auto* decimal = std::get_if<doc::Decimal>(&cell.value)) {
        return decimal_text(decimal->value, 6);
    }
    return std::holds_alternative<std::monostate>(cell.value) ? doc::plain_text(cell, language)
                                                              : doc::plain_text(cell.value);
}

std::string csv_sources(const std::vector<Source>& sources) {
    std::vector<std::string> places;
    places.reserve(sources.size());
    for (const Source& source : sources) {
        places.push_back(source.game + ' ' + doc::source_text(source));
    }
    return joined(places, "; ");
}

std::string csv_table(const doc::Table& table, const Language& language) {
    const bool cites =
        std::any_of(table.rows.begin(), table.rows.end(), [](const doc::Row& row) { return !sources_of(row).empty(); });
    std::vector<std::string> fields;
    fields.reserve(table.columns.size() + 1);
    for (const doc::Column& column : table.columns) {
        fields.push_back(column.title.in(language));
    }
    if (cites) {
        fields.push_back(tr("Source").in(language));
    }
    std::string result = csv_line(fields);
    for (const doc::Row& row : table.rows) {
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            fields[column] = csv_value(cell_at(row, column), language);
        }
        if (cites) {
            fields.back() = csv_sources(sources_of(row));
        }
        result += csv_line(fields);
    }
    return result;
}

std::string csv_prose(const doc::Inlines& content, const Language& language, std::size_t depth = 0) {
    std::vector<std::string> fields(depth + 1);
    for (const doc::Inline& part : content) {
        fields.back() += doc::plain_text(doc::Inlines{part}, language);
        if (const auto* message = std::get_if<doc::Message>(&part); message != nullptr && !message->meaning.empty()) {
            fields.back() += ' ' + message->meaning.in(language);
        }
    }
    if (const std::vector<Source> sources = sources_of(doc::Cell{.shown = content}); !sources.empty()) {
        fields.push_back(csv_sources(sources));
    }
    return csv_line(fields);
}

std::string csv_items(const std::vector<doc::ListItem>& items, const Language& language, std::size_t depth) {
    std::string result;
    for (const doc::ListItem& item : items) {
        result += csv_prose(item.content, language, depth) + csv_items(item.children, language, depth + 1);
    }
    return result;
}

/// A field for each square.
std::string csv_map(const doc::Map& map, const Language& language) {
    std::string result = csv_prose(map_caption(map).content, language);
    for (const std::string& row : doc::symbol_rows(map)) {
        std::vector<std::string> fields;
        fields.reserve(row.size());
        for (const char symbol : row) {
            fields.emplace_back(1, symbol);
        }
        result += csv_line(fields);
    }
    return result + csv_items(doc::legend_of(map).items, language, 0);
}

std::string csv_box(const doc::FactBox& box, const Language& language) {
    std::string result = csv_line({tr("Name").in(language), box.name, csv_sources(box.sources)});
    for (const doc::Fact& fact : box.facts) {
        result +=
            csv_line({fact.label.in(language), csv_value(fact.cell, language), csv_sources(sources_of(fact.cell))});
    }
    return result;
}

} // namespace

std::string write_csv(const doc::Document& document, const ExportOptions& options) {
    const Language& language = options.language;
    // An answer's table opens better in a spreadsheet without the explanation around it.
    const doc::Table* table = only_table(document);
    const bool is_answer = table != nullptr && table->question && table->question->label == document.title;
    if (table != nullptr && (is_answer || !is_whole_page(document))) {
        return csv_table(*table, language);
    }
    const Overloaded block_lines{
        [&](const doc::Heading& heading) { return csv_line({heading.text.in(language)}); },
        [&](const doc::Paragraph& paragraph) { return csv_prose(paragraph.content, language); },
        [&](const doc::List& list) { return csv_items(list.items, language, 0); },
        [&](const doc::FactBox& box) { return csv_box(box, language); },
        [&](const doc::Map& map) { return csv_map(map, language); },
        [&](const doc::Table& each) {
            return (each.caption.empty() ? "" : csv_line({each.caption.in(language)})) + csv_table(each, language);
        },
    };
    std::vector<std::string> parts;
    if (!document.title.empty()) {
        parts.push_back(csv_line({document.title.in(language)}));
    }
    for (const doc::Block& block : document.blocks) {
        parts.push_back(std::visit(block_lines, block));
    }
    return joined(parts, "\n");
}

} // namespace farlook
