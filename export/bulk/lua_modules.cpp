#include "export/bulk/bulk_formats.h"
#include "export/formats/layout.h"
#include "export/formats/unicode.h"
#include "model/document/cells.h"
#include "model/text/overloaded.h"
#include "model/text/strings.h"

namespace farlook {
namespace {

std::string lua_string(std::string_view text) {
    return '"' + replaced(replaced(printable(text), "\\", "\\\\"), "\"", "\\\"") + '"';
}

std::string lua_strings(std::vector<std::string> texts) {
    for (std::string& text : texts) {
        text = lua_string(text);
    }
    return '{' + joined(texts, ", ") + '}';
}

std::string lua_value(const doc::Value& value) {
    return std::visit(Overloaded{
                          [](std::monostate) -> std::string { return "nil"; },
                          [](bool flag) -> std::string { return flag ? "true" : "false"; },
                          [](long number) { return std::to_string(number); },
                          [](const std::string& text) { return lua_string(text); },
                          [](const std::vector<std::string>& list) { return lua_strings(list); },
                          [](const doc::Chance& chance) { return lua_string(fraction_text(chance.value)); },
                          [](const doc::Decimal& decimal) { return decimal_text(decimal.value, 12); },
                          [](const doc::DiceRoll& dice) { return lua_string(doc::dice_text(dice)); },
                      },
                      value);
}

std::string lua_row(const doc::Table& table, const doc::Row& row) {
    std::vector<std::string> fields;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const doc::Value& value = cell_at(row, column).value;
        if (!std::holds_alternative<std::monostate>(value)) {
            fields.push_back('[' + lua_string(table.columns[column].key) + "] = " + lua_value(value));
        }
    }
    std::vector<std::string> places;
    for (const Source& source : sources_of(row)) {
        places.push_back("{game = " + lua_string(source.game) + ", file = " + lua_string(source.file) +
                         ", line = " + std::to_string(source.line) + '}');
    }
    if (!places.empty()) {
        fields.push_back("sources = {" + joined(places, ", ") + '}');
    }
    return '{' + joined(fields, ", ") + '}';
}

} // namespace

std::string lua_module(const doc::Table& table, const doc::Document& document) {
    std::string text =
        "-- Made by Farlook, for mw.loadData.\nlocal data = {\nformat = 1,\ngames = " + lua_strings(document.games) +
        ",\ncolumns = {\n";
    for (const doc::Column& column : table.columns) {
        text += "{key = " + lua_string(column.key) + ", title = " + lua_string(column.title.english()) + "},\n";
    }
    text += "},\nrows = {\n";
    for (const doc::Row& row : table.rows) {
        text += lua_row(table, row) + ",\n";
    }
    return text + R"(},
by_name = {},
}
for _, row in ipairs(data.rows) do
    if row.name and not data.by_name[row.name] then
        data.by_name[row.name] = row
    end
end
return data
)";
}

std::string add_lua_modules(const BulkJob& job, ExportFolder& folder) {
    const BulkContents& contents = job.contents();
    std::string first_file;
    for (std::size_t page = 0; page < contents.pages.size(); ++page) {
        if (contents.pages[page].kind != doc::Link::To::Table) {
            continue;
        }
        const doc::Document document = job.make(page);
        int tables = 0;
        for (const doc::Block& block : document.blocks) {
            if (const auto* table = std::get_if<doc::Table>(&block)) {
                const std::string copy = ++tables == 1 ? "" : '-' + std::to_string(tables);
                const std::string name =
                    file_stem(contents.pages[page].name) + copy + '-' + file_stem(contents.id) + ".lua";
                folder.add(name, lua_module(*table, document));
                first_file = first_file.empty() ? name : first_file;
            }
        }
    }
    return first_file;
}

} // namespace farlook
