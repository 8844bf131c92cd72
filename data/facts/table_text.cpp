#include "data/facts/table_text.h"

#include "data/facts/fact_file.h"
#include "data/facts/fields.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {

namespace {

constexpr std::size_t most_facts_in_table = 10'000;
constexpr std::size_t longest_fact_field = 2'000;

std::vector<std::string_view> tab_separated_fields(std::string_view line) {
    if (line.ends_with('\r')) {
        line.remove_suffix(1);
    }
    std::vector<std::string_view> row;
    const auto count = std::min<std::ptrdiff_t>(std::count(line.begin(), line.end(), '\t') + 1, 1000);
    for (std::ptrdiff_t column = 0; column < count; ++column) {
        const std::string_view field = row.emplace_back(fields::take_part(line, '\t'));
        if (field.size() > longest_fact_field || !is_plain_fact_text(field)) {
            throw BadInput(
                tr("field %1 must be at most 2000 printable ASCII characters").arg(std::to_string(row.size())));
        }
    }
    return row;
}

void check_fact_header(const std::vector<std::string_view>& header, std::span<const FactColumn> columns) {
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (index >= header.size() || header[index] != columns[index].key) {
            throw BadInput(tr("column %1 must be %2%3")
                               .arg(std::to_string(index + 1))
                               .arg(in_quotes(columns[index].key))
                               .arg(index < header.size() ? tr(", not %1").arg(in_quotes(header[index])) : Phrase()));
        }
    }
    if (header.size() > columns.size()) {
        throw BadInput(tr("unknown column %1").arg(in_quotes(header[columns.size()])));
    }
}

/// A row of an earlier format, with an empty field for each column that has been added since.
std::vector<std::string_view> in_newest_format(std::vector<std::string_view> row, std::span<const FactColumn> columns,
                                               int format, std::size_t expected) {
    if (row.size() != expected) {
        throw BadInput(
            tr("expected %1 fields, found %2").arg(std::to_string(expected)).arg(std::to_string(row.size())));
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (columns[index].format > format) {
            row.emplace(row.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
    return row;
}

void check_fact_color(const std::string& color) {
    static const std::vector<std::string> colors = {
        "black",  "red",          "green",  "brown",       "blue",           "magenta",     "cyan", "gray",
        "orange", "bright-green", "yellow", "bright-blue", "bright-magenta", "bright-cyan", "white"};
    if (!color.empty() && std::find(colors.begin(), colors.end(), color) == colors.end()) {
        throw BadInput(unknown_name(tr("color"), color, colors));
    }
}

template <class Fact>
void check_fact(const Fact& fact, const std::vector<Fact>& earlier) {
    if (trimmed(fact.name).empty()) {
        throw BadInput(tr("the name is missing"));
    }
    if (fact.index <= (earlier.empty() ? -1 : earlier.back().index)) {
        throw BadInput(tr("indexes must start at 0 or more and rise from line to line"));
    }
    if (fact.source.file.empty() || fact.source.line < 1) {
        throw BadInput(tr("the source file and line are missing"));
    }
    if (earlier.size() == most_facts_in_table) {
        throw BadInput(tr("a table may have at most %1 rows").arg(std::to_string(most_facts_in_table)));
    }
    if constexpr (requires { fact.color; }) {
        check_fact_color(fact.color);
    }
    if constexpr (requires { fact.item_class; }) {
        if (fact.item_class == ItemClass::None) {
            throw BadInput(tr("the class is missing"));
        }
    }
}

} // namespace

template <class Fact>
std::string table_text(const std::vector<Fact>& facts) {
    std::vector<std::string> keys;
    for (const FactColumn& column : FactTable<Fact>::columns()) {
        keys.emplace_back(column.key);
    }
    std::string text = joined(keys, "\t") + '\n';
    for (const Fact& fact : facts) {
        for (const std::string& field : FactTable<Fact>::row(fact)) {
            text += field + '\t';
        }
        text.back() = '\n';
    }
    return text;
}

template <class Fact>
std::vector<Fact> parse_table_text(const std::string& file, std::string_view text, const GameManifest& game) {
    std::vector<Fact> facts;
    std::size_t line = 1;
    const std::span<const FactColumn> columns = FactTable<Fact>::columns();
    std::vector<FactColumn> present(columns.begin(), columns.end());
    std::erase_if(present, [&](const FactColumn& column) { return column.format > game.format; });
    try {
        check_fact_header(tab_separated_fields(fields::take_part(text, '\n')), present);
        while (!trimmed(text).empty()) {
            ++line;
            Fact fact = FactTable<Fact>::fact(in_newest_format(tab_separated_fields(fields::take_part(text, '\n')),
                                                               columns, game.format, present.size()));
            check_fact(fact, facts);
            fact.source.game = game.id;
            fact.source.game_name = game.name;
            facts.push_back(std::move(fact));
        }
    } catch (const BadInput& error) {
        fail_in_fact_file(file, line, error.phrase());
    }
    return facts;
}

template std::string table_text(const std::vector<ItemKind>&);
template std::string table_text(const std::vector<Species>&);
template std::string table_text(const std::vector<Artifact>&);
template std::string table_text(const std::vector<Role>&);
template std::string table_text(const std::vector<Race>&);
template std::string table_text(const std::vector<DungeonBranch>&);
template std::string table_text(const std::vector<SpecialLevel>&);
template std::string table_text(const std::vector<LevelLayout>&);
template std::string table_text(const std::vector<LevelFeature>&);
template std::vector<ItemKind> parse_table_text(const std::string&, std::string_view, const GameManifest&);
template std::vector<Species> parse_table_text(const std::string&, std::string_view, const GameManifest&);
template std::vector<Artifact> parse_table_text(const std::string&, std::string_view, const GameManifest&);
template std::vector<Role> parse_table_text(const std::string&, std::string_view, const GameManifest&);
template std::vector<Race> parse_table_text(const std::string&, std::string_view, const GameManifest&);
template std::vector<DungeonBranch> parse_table_text(const std::string&, std::string_view, const GameManifest&);
template std::vector<SpecialLevel> parse_table_text(const std::string&, std::string_view, const GameManifest&);
template std::vector<LevelLayout> parse_table_text(const std::string&, std::string_view, const GameManifest&);
template std::vector<LevelFeature> parse_table_text(const std::string&, std::string_view, const GameManifest&);

} // namespace farlook
