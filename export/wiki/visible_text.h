#pragma once

#include "export/wiki/outline.h"
#include "export/wiki/templates.h"

namespace farlook {

struct VisibleLink {
    std::string target;
    TextRange label;  ///< In VisibleText::text.
    TextRange markup; ///< In the page.
    bool is_piped = false;
};

/// What a reader sees of some wikitext, without footnotes and glyphs. Spaces, dashes and apostrophes are made plain.
/// A template that Farlook does not know stays as it is written, so that it never passes for a value.
struct VisibleText {
    std::string text;
    std::vector<TextRange> origins; ///< For each byte of the text, the markup that it comes from.
    std::vector<VisibleLink> links;
    std::vector<TextRange> templates; ///< The markup of those that give some of the text.
    std::vector<TextRange> citations; ///< The markup of each footnote.
    std::vector<TextRange> sort_keys; ///< Text that is there only to sort by.
    std::string glyphs;               ///< The symbols, or the monsters' names, in glyph templates.

    /// The page's markup behind a non-empty part of the text.
    TextRange origin(TextRange part) const { return {origins[part.begin].begin, origins[part.end - 1].end}; }
};

/// Only the start of very long markup is read, and an ellipsis stands for the rest.
VisibleText visible_text(const WikiOutline& outline, TextRange range, const WikiTemplates& templates);

struct TemplateArgument {
    std::string name; ///< Empty for one that goes by its position.
    TextRange value;  ///< Without the white space around it.
    TextRange whole;  ///< From after its `|`.
};

std::vector<TemplateArgument> template_arguments(const WikiOutline& outline, const WikiNode& node);

/// A template's name as MediaWiki compares it, in lower case.
std::string template_name(const WikiOutline& outline, const WikiNode& node);

} // namespace farlook
