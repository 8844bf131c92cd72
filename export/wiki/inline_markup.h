#pragma once

#include "export/wiki/article/references.h"
#include "export/wiki/templates.h"
#include "export/writer.h"

namespace farlook {

/// Writes what stands within a line of wikitext.
class WikiInlines {
public:
    /// With `templated`, every citation is a named reference, and the dialect's template for it is put there instead.
    WikiInlines(const doc::Document& document, const ExportOptions& options, CitationTemplates* templated = nullptr);

    std::string operator()(const doc::Inlines& content) const;
    std::string operator()(const Phrase& phrase) const;
    /// A cell's content and its citations.
    std::string operator()(const doc::Cell& cell) const;

    /// The dialect's name for something, or an empty string where plain markup must do.
    std::string name(std::string_view section, std::string_view key) const;
    /// Whether the dialect says that the wiki has no such page.
    bool wiki_lacks(const doc::Link& link) const;
    /// Whether the dialect's templates know the game.
    bool knows(const std::string& game) const;

    const doc::Document& document() const { return document_; }
    const ExportOptions& options() const { return options_; }

private:
    std::string markup(const doc::Text& text) const;
    std::string markup(const doc::Link& link) const;
    std::string markup(const doc::Glyph& glyph) const;
    std::string markup(const doc::Chance& chance) const;
    std::string markup(const doc::Message& message) const;
    std::string markup(const doc::Citation& citation) const;

    const doc::Document& document_;
    const ExportOptions& options_;
    CitationTemplates* templated_;
    std::shared_ptr<const WikiTemplates> templates_;
};

/// "{{frac|3|4}}", and "{{frac|4}}" for a quarter.
std::string wiki_fraction(const std::string& template_name, const Fraction& value);

/// A number as the wiki writes it: "&minus;3".
std::string wiki_number(const std::string& digits);

} // namespace farlook
