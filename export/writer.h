#pragma once

#include "model/document/document.h"

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace farlook {

enum class Format { Text, MediaWiki, Markdown, Html, Csv, Json };

enum class Dialect {
    NetHackWiki, ///< Uses that wiki's templates.
    Plain,       ///< Renders on any MediaWiki with the Cite extension.
};

enum class Citations { Each, Table, None };

class WikiTemplates;

struct ExportOptions {
    Format format = Format::Text;
    Dialect dialect = Dialect::NetHackWiki;
    Language language;
    int width = 0;      ///< Text is wrapped to this many columns; 0 for no wrapping.
    bool color = false; ///< Text has ANSI colours.
    /// The user's template names; the built-in ones when null.
    std::shared_ptr<const WikiTemplates> templates;
    /// Where a link leads: an address in HTML and Markdown, a page title in wikitext, empty for nowhere.
    /// When unset, only wikitext has links.
    std::function<std::string(const doc::Link&)> link_target;
    Citations citations = Citations::Each;
};

/// UTF-8, and the same bytes for the same document and options.
std::string write_document(const doc::Document& document, const ExportOptions& options);

/// These throw BadInput that names the nearest choice.
Format parse_format(std::string_view name);
Dialect parse_dialect(std::string_view name);
Citations parse_citations(std::string_view name);

/// As `--format` and `--dialect` take them, in the order of the enumerations.
std::vector<std::string> format_names();
std::vector<std::string> dialect_names();
std::string format_name(Format format);
std::string dialect_name(Dialect dialect);
std::string citations_name(Citations citations);
/// Without the dot.
std::string file_extension(Format format);

} // namespace farlook
