#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Reads the markup of docs/knowledge-base.md. It looks up no names and runs no queries. Lines count from 0.
namespace farlook::markup {

using Settings = std::vector<std::pair<std::string, std::string>>;

struct Span {
    enum class Kind { Text, Code, Strong, Link, Ask, Chance, Fact, Say, Cite, CiteHistory };

    Kind kind = Kind::Text;
    std::string text;   ///< The words; or the page, scenario, name or key that it refers to.
    std::string detail; ///< A label, event or column.
    Settings settings;
    std::string written; ///< As it was written, on one line. Empty for plain text.
    int line = 0;
};

using Spans = std::vector<Span>;

struct Block {
    enum class Kind { Heading, Paragraph, List, Grid, Odds, Sweep, Table, Maps, Branch };

    Kind kind = Kind::Paragraph;
    int line = 0;
    int level = 0;
    bool is_aside = false; ///< Of a heading: its section is not for a wiki.
    /// One row of one part for a heading or paragraph; a row for each item of a list; a grid's rows of cells.
    std::vector<std::vector<Spans>> rows;

    // For a line that starts with '@'.
    std::string name;
    Settings settings;
    std::string written;
};

struct Fault {
    int line = 0;
    std::string message;
};

using Faults = std::vector<Fault>;

/// Given the words after "@games" and their line, says whether the lines up to "@end" show.
using GameFilter = std::function<bool(const std::vector<std::string>& games, int line)>;

std::vector<Block> parse_body(std::string_view body, const GameFilter& shows, Faults& faults);
/// `lines` holds the number of each line of the text; past its end, the last serves.
Spans parse_inline(std::string_view text, Faults& faults, const std::vector<int>& lines = {0});
/// Reads "key=value; key=value".
Settings parse_settings(std::string_view text, int line, Faults& faults);

/// Whether a list of ids, "official", "variants" and "all" takes in that game.
bool lists_game(const std::vector<std::string>& games, std::string_view id, bool official);

/// The words that a reader sees, with "..." for each live figure.
std::string plain_text(const Spans& spans);

} // namespace farlook::markup
