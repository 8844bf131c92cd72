#pragma once

#include "model/document/source.h"
#include "model/text/fraction.h"
#include "model/text/phrase.h"

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

/// What every front end shows and every writer exports. It holds no markup: each writer owns its escaping.
namespace farlook::doc {

/// A question's KEY=VALUE pairs, in the order given.
using Settings = std::vector<std::pair<std::string, std::string>>;

enum class Style { Plain, Strong, Emphasis, Code, Muted, Danger };

struct Text {
    Phrase text;
    Style style = Style::Plain;
};

struct Link {
    enum class To { Page, Table, Question };

    std::string target; ///< The name of a page, table or scenario.
    Phrase label;       ///< The target itself when empty.
    To to = To::Page;
    Settings given; ///< Fills in a question.
};

struct Glyph {
    char symbol = '?';
    std::string color;   ///< One of the game's colours, such as "bright-blue".
    std::string monster; ///< The species that it stands for, if any.
};

/// Shown as fraction and percent.
struct Chance {
    Fraction value;
};

/// Something that the game prints.
struct Message {
    std::string text;
    Phrase meaning;
};

struct Citation {
    Source source;
};

using Inline = std::variant<Text, Link, Glyph, Chance, Message, Citation>;
using Inlines = std::vector<Inline>;

/// A number that need not be whole and is no probability, such as a mean.
struct Decimal {
    Fraction value;
};

/// Damage such as 2d4+1; sorts by its mean.
struct DiceRoll {
    int count = 1;
    int sides = 0;
    int bonus = 0;
};

/// What a cell sorts by, and what JSON and CSV give for it. std::monostate is "unknown, or does not apply".
using Value =
    std::variant<std::monostate, bool, long, std::string, std::vector<std::string>, Chance, Decimal, DiceRoll>;

struct Cell {
    Value value;
    Inlines shown;               ///< What readers see; the value itself when empty.
    std::vector<Source> sources; ///< Where this figure comes from, if not from the row's sources.
    bool differs = false;        ///< Marked in a comparison.
};

struct Column {
    std::string key;
    Phrase title;
};

struct Row {
    std::vector<Cell> cells;
    std::vector<Source> sources;
};

struct Table {
    Phrase caption;
    std::vector<Column> columns;
    std::vector<Row> rows;
    /// The arguments of the `farlook` command that makes this table, without the format; empty if none does.
    std::vector<std::string> command;
    /// Opens the question behind a table of odds.
    std::optional<Link> question;
    /// For a wiki, where `caption` has a command in it.
    Phrase caption_in_words;
};

struct Heading {
    Phrase text;
    int level = 2;
    /// The section is about using Farlook, or about other spoilers, so a wiki page leaves it out.
    bool is_interface = false;
};

struct Paragraph {
    Inlines content;
};

struct ListItem {
    Inlines content;
    std::vector<ListItem> children;
};

struct List {
    std::vector<ListItem> items;
    bool numbered = false;
};

struct Fact {
    std::string key; ///< The column key in the `items` or `monsters` table, where there is one.
    Phrase label;
    Cell cell;
};

struct FactBox {
    std::string kind; ///< "monster", an item class such as "armor", or an article's kind.
    std::string name;
    std::optional<Glyph> glyph;
    std::vector<Fact> facts;
    std::vector<Source> sources;
    std::vector<Fact> wiki_facts; ///< More that only a wiki's box shows.
};

/// One kind of square on a map.
struct MapKey {
    Glyph glyph;
    Phrase name;
    std::string page; ///< Where to read about it, if anywhere.
};

struct Map {
    Phrase caption;
    std::vector<MapKey> keys;                   ///< In the legend's order.
    std::vector<std::vector<std::size_t>> rows; ///< Each square is a place in `keys`.
    std::vector<Source> sources;
};

using Block = std::variant<Heading, Paragraph, List, FactBox, Table, Map>;

/// What a page is about. A document that has one is exported as a wiki's article.
struct Subject {
    std::string name;
    std::string kind;   ///< "monster", an item class, an article's kind, or "topic/" and its folder.
    Inlines definition; ///< A first sentence, with the name in bold.
};

struct Document {
    Phrase title;
    std::vector<std::string> games; ///< The ids of the games that it speaks of.
    std::vector<Block> blocks;
    std::optional<Subject> subject;
    bool is_excerpt = false; ///< A part of a page, to paste into another.
};

} // namespace farlook::doc
