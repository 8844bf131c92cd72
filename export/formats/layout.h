#pragma once

#include "model/document/document.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

/// Decisions about a document's layout that the writers share.
namespace farlook {

/// Whether the document is a page of its own, rather than a piece to paste into one.
bool is_whole_page(const doc::Document& document);
/// Null if the document has no table, or several.
const doc::Table* only_table(const doc::Document& document);

/// An empty cell where the row is short.
const doc::Cell& cell_at(const doc::Row& row, std::size_t column);
bool is_number_column(const doc::Table& table, std::size_t column);
std::string link_label(const doc::Link& link, const Language& language);

/// What a cell or row cites, in its text or beside it, each source once.
std::vector<Source> sources_of(const doc::Cell& cell);
std::vector<Source> sources_of(const doc::Row& row);
/// A cell's content followed by its citations.
doc::Inlines cited_content(const doc::Cell& cell);
doc::Inlines citations(const std::vector<Source>& sources);
/// A map's caption in bold, followed by its citations.
doc::Paragraph map_caption(const doc::Map& map);

/// "NetHack 3.6.7, src/read.c:1089 (seffects)"
std::string full_source_text(const Source& source);
/// "src/read.c:1089", after the game's id unless the document speaks of that game alone.
std::string short_source_text(const Source& source, const doc::Document& document);
/// The source's address if it is a web address that needs no escaping in any format, or else an empty string.
std::string web_address(const Source& source);

/// Where a table's citations go: what every row cites is said once, for the table.
struct TableSources {
    explicit TableSources(const doc::Table& table);

    std::vector<Source> common;
    std::vector<std::vector<Source>> by_row;
    /// No row has more than one source of its own, and some have one: they can be written out in a column.
    bool fill_column = false;
};

/// Numbers sources in the order of their first citation.
class Footnotes {
public:
    std::size_t number(const Source& source);
    const std::vector<Source>& sources() const { return sources_; }

private:
    std::map<Source, std::size_t> numbers_;
    std::vector<Source> sources_;
};

/// How one of the games' colours is drawn on a black background.
struct GlyphColor {
    std::string_view name;
    std::string_view web;
    std::string_view terminal;
};

/// Gray for a name that is no colour.
const GlyphColor& glyph_color(std::string_view name);

} // namespace farlook
