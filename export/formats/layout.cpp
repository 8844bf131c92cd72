#include "export/formats/layout.h"

#include "export/formats/unicode.h"
#include "model/document/cells.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

bool lists_source(const std::vector<Source>& sources, const Source& source) {
    return std::find(sources.begin(), sources.end(), source) != sources.end();
}

void add_new_sources(std::vector<Source>& sources, const std::vector<Source>& more) {
    for (const Source& source : more) {
        if (!lists_source(sources, source)) {
            sources.push_back(source);
        }
    }
}

} // namespace

bool is_whole_page(const doc::Document& document) {
    return document.subject || std::any_of(document.blocks.begin(), document.blocks.end(), [](const doc::Block& block) {
               return std::holds_alternative<doc::Heading>(block) || std::holds_alternative<doc::FactBox>(block);
           });
}

const doc::Table* only_table(const doc::Document& document) {
    const doc::Table* found = nullptr;
    for (const doc::Block& block : document.blocks) {
        if (const auto* table = std::get_if<doc::Table>(&block)) {
            if (found != nullptr) {
                return nullptr;
            }
            found = table;
        }
    }
    return found;
}

const doc::Cell& cell_at(const doc::Row& row, std::size_t column) {
    static const doc::Cell missing;
    return column < row.cells.size() ? row.cells[column] : missing;
}

bool is_number_column(const doc::Table& table, std::size_t column) {
    bool has_number = false;
    for (const doc::Row& row : table.rows) {
        const doc::Value& value = cell_at(row, column).value;
        if (std::holds_alternative<long>(value) || std::holds_alternative<doc::Decimal>(value) ||
            std::holds_alternative<doc::Chance>(value)) {
            has_number = true;
        } else if (!std::holds_alternative<std::monostate>(value)) {
            return false;
        }
    }
    return has_number;
}

std::string link_label(const doc::Link& link, const Language& language) {
    return link.label.empty() ? link.target : link.label.in(language);
}

std::vector<Source> sources_of(const doc::Cell& cell) {
    std::vector<Source> sources;
    for (const doc::Inline& part : cell.shown) {
        if (const auto* citation = std::get_if<doc::Citation>(&part)) {
            add_new_sources(sources, {citation->source});
        }
    }
    add_new_sources(sources, cell.sources);
    return sources;
}

std::vector<Source> sources_of(const doc::Row& row) {
    std::vector<Source> sources;
    add_new_sources(sources, row.sources);
    for (const doc::Cell& cell : row.cells) {
        add_new_sources(sources, sources_of(cell));
    }
    return sources;
}

doc::Inlines cited_content(const doc::Cell& cell) {
    doc::Inlines content = doc::content_of(cell);
    for (const Source& source : cell.sources) {
        content.emplace_back(doc::Citation{source});
    }
    return content;
}

doc::Inlines citations(const std::vector<Source>& sources) {
    return cited_content({.sources = sources});
}

std::string full_source_text(const Source& source) {
    return (source.game_name.empty() ? source.game : source.game_name) + ", " + doc::source_text(source);
}

std::string short_source_text(const Source& source, const doc::Document& document) {
    const bool game_is_clear = document.games.size() == 1 && document.games.front() == source.game;
    return (game_is_clear ? "" : source.game + ' ') + source.file + ':' + std::to_string(source.line);
}

std::string web_address(const Source& source) {
    const bool is_plain = std::all_of(source.url.begin(), source.url.end(), [](char character) {
        return is_ascii_letter(character) || is_ascii_digit(character) ||
               std::string_view(":/.-_#%?+").find(character) != std::string_view::npos;
    });
    return is_plain && (source.url.starts_with("https://") || source.url.starts_with("http://")) ? source.url : "";
}

TableSources::TableSources(const doc::Table& table) {
    if (table.rows.size() > 1) {
        add_new_sources(common, table.rows.front().sources);
    }
    for (const doc::Row& row : table.rows) {
        std::erase_if(common, [&](const Source& source) { return !lists_source(row.sources, source); });
    }
    std::size_t most = 0;
    for (const doc::Row& row : table.rows) {
        std::vector<Source>& own = by_row.emplace_back();
        add_new_sources(own, row.sources);
        std::erase_if(own, [&](const Source& source) { return lists_source(common, source); });
        most = std::max(most, own.size());
    }
    fill_column = most == 1;
}

std::size_t Footnotes::number(const Source& source) {
    const auto [entry, is_new] = numbers_.try_emplace(source, sources_.size() + 1);
    if (is_new) {
        sources_.push_back(source);
    }
    return entry->second;
}

doc::Paragraph map_caption(const doc::Map& map) {
    doc::Inlines content = citations(map.sources);
    content.insert(content.begin(), doc::Text{map.caption.empty() ? tr("Map") : map.caption, doc::Style::Strong});
    return {content};
}

const GlyphColor& glyph_color(std::string_view name) {
    static constexpr std::array<GlyphColor, 15> colors{{
        {"gray", "#c0c0c0", "37"},
        {"black", "#808080", "90"},
        {"red", "#e04040", "31"},
        {"green", "#20b020", "32"},
        {"brown", "#c08020", "33"},
        {"blue", "#5070ff", "34"},
        {"magenta", "#c040c0", "35"},
        {"cyan", "#00b0b0", "36"},
        {"orange", "#ff9020", "91"},
        {"bright-green", "#55ff55", "92"},
        {"yellow", "#ffff55", "93"},
        {"bright-blue", "#90b0ff", "94"},
        {"bright-magenta", "#ff70ff", "95"},
        {"bright-cyan", "#55ffff", "96"},
        {"white", "#ffffff", "97"},
    }};
    const auto found =
        std::find_if(colors.begin(), colors.end(), [&](const GlyphColor& color) { return color.name == name; });
    return found == colors.end() ? colors.front() : *found;
}

} // namespace farlook
