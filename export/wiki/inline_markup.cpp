#include "export/wiki/inline_markup.h"

#include "export/formats/layout.h"
#include "export/formats/unicode.h"
#include "export/wiki/escape.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// Cite shows references of one name as one, and complains if their texts differ.
std::string reference_name(const Source& source) {
    std::string name = source.game + ' ' + source.file + ':' + std::to_string(source.line);
    name += source.function.empty() ? "" : ' ' + source.function;
    std::replace_if(
        name.begin(), name.end(),
        [](char character) {
            return !is_ascii_letter(character) && !is_ascii_digit(character) &&
                   std::string_view(" ./:_").find(character) == std::string_view::npos;
        },
        '-');
    return name;
}

} // namespace

WikiInlines::WikiInlines(const doc::Document& document, const ExportOptions& options, CitationTemplates* templated)
    : document_(document), options_(options), templated_(templated) {
    if (options.dialect == Dialect::NetHackWiki) {
        templates_ = options.templates ? options.templates : WikiTemplates::built_in();
    }
}

std::string WikiInlines::name(std::string_view section, std::string_view key) const {
    return templates_ ? templates_->name(section, key) : "";
}

bool WikiInlines::wiki_lacks(const doc::Link& link) const {
    return templates_ && !options_.link_target && templates_->sections().at("titles").contains(link.target) &&
           name("titles", link.target).empty();
}

bool WikiInlines::knows(const std::string& game) const {
    return !name("games", game).empty();
}

std::string WikiInlines::operator()(const doc::Inlines& content) const {
    std::string result;
    for (const doc::Inline& part : content) {
        const std::string next = std::visit([&](const auto& each) { return markup(each); }, part);
        // Otherwise two runs of apostrophes would read as one.
        result += result.ends_with('\'') && next.starts_with('\'') ? "<nowiki/>" + next : next;
    }
    return result;
}

std::string WikiInlines::operator()(const Phrase& phrase) const {
    return wiki_text(phrase.in(options_.language));
}

std::string WikiInlines::operator()(const doc::Cell& cell) const {
    const bool is_number = std::holds_alternative<long>(cell.value) || std::holds_alternative<doc::Decimal>(cell.value);
    if (is_number && cell.shown.empty()) {
        return wiki_number(doc::plain_text(cell, options_.language)) + (*this)(citations(cell.sources));
    }
    return (*this)(cited_content(cell));
}

std::string WikiInlines::markup(const doc::Text& text) const {
    std::string words = (*this)(text.text);
    if (trimmed(words).empty()) {
        return words;
    }
    switch (text.style) {
    case doc::Style::Strong:
    case doc::Style::Danger:
        return "'''" + words + "'''";
    case doc::Style::Emphasis:
        return "''" + words + "''";
    case doc::Style::Code:
        return "<code>" + words + "</code>";
    case doc::Style::Muted:
        return "<small>" + words + "</small>";
    case doc::Style::Plain:
        break;
    }
    return words;
}

std::string WikiInlines::markup(const doc::Link& link) const {
    const std::string label = link_label(link, options_.language);
    const std::string renamed = name("titles", link.target);
    const std::string own_page =
        link.to != doc::Link::To::Page || wiki_lacks(link) ? "" : (renamed.empty() ? link.target : renamed);
    const std::string title = options_.link_target ? options_.link_target(link) : own_page;
    if (!is_wiki_title(title)) {
        return wiki_text(label);
    }
    // A title's first letter may have either case, and small letters after a link join it: [[dagger]]s.
    const std::string stem = label.substr(0, title.size());
    const std::string ending = label.substr(stem.size());
    if (capitalized(stem) == capitalized(title) &&
        ending.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos) {
        return "[[" + stem + "]]" + ending;
    }
    return "[[" + title + '|' + wiki_text(label) + "]]";
}

std::string WikiInlines::markup(const doc::Glyph& glyph) const {
    const std::string by_monster = name("markup", "monster-glyph");
    const auto& games = document_.games;
    if (!by_monster.empty() && !glyph.monster.empty() &&
        std::all_of(games.begin(), games.end(), [&](const std::string& game) { return knows(game); })) {
        return "{{" + by_monster + '|' + wiki_text(glyph.monster) + "}}";
    }
    // A template's result that starts with a list marker would start a list.
    const std::string symbol = glyph.symbol == ' ' ? "&nbsp;" : wiki_line(wiki_text({&glyph.symbol, 1}));
    const GlyphColor& color = glyph_color(glyph.color);
    if (const std::string by_color = name("colors", color.name); !by_color.empty()) {
        return "{{" + by_color + '|' + symbol + "}}";
    }
    return "<span style=\"background:#000;color:" + std::string(color.web) + ";font-family:monospace\">" + symbol +
           "</span>";
}

std::string WikiInlines::markup(const doc::Chance& chance) const {
    const std::string by_fraction = name("markup", "fraction");
    const Fraction& value = chance.value;
    if (by_fraction.empty() || value.is_whole() || !is_readable(value)) {
        return (*this)(Phrase::chance(value));
    }
    return wiki_fraction(by_fraction, value) + " (" + wiki_text(percent_text(value, options_.language.decimal_point)) +
           ')';
}

std::string WikiInlines::markup(const doc::Message& message) const {
    return wiki_text('"' + message.text + '"') + (message.meaning.empty() ? "" : " ") + (*this)(message.meaning);
}

std::string WikiInlines::markup(const doc::Citation& citation) const {
    const Source& source = citation.source;
    const std::string reference = reference_name(source);
    if (const std::string by_source = name("markup", "source"); !by_source.empty() && knows(source.game)) {
        std::string call = "{{" + by_source + '|' + wiki_text(source.file) + '|' + std::to_string(source.line) +
                           "|version=" + wiki_text(source.game_name) + "}}";
        if (templated_ == nullptr) {
            return call;
        }
        templated_->try_emplace(reference, std::move(call));
    }
    const std::string text = wiki_text(full_source_text(source));
    const std::string address = web_address(source);
    return "<ref name=\"" + reference + "\">" + (address.empty() ? text : '[' + address + ' ' + text + ']') + "</ref>";
}

std::string wiki_fraction(const std::string& template_name, const Fraction& value) {
    const std::string numerator = value.numerator() == 1 ? "" : fraction_text(value.numerator()) + '|';
    return "{{" + template_name + '|' + numerator + fraction_text(value.denominator()) + "}}";
}

std::string wiki_number(const std::string& digits) {
    return digits.starts_with('-') ? "&minus;" + digits.substr(1) : digits;
}

} // namespace farlook
