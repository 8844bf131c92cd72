#pragma once

#include "export/wiki/templates.h"
#include "export/writer.h"

namespace farlook {

/// Writes what stands within a line of wikitext.
class WikiInlines {
public:
    /// A citation is a named reference, and not the dialect's template, if `is_repeated` says so of its name.
    WikiInlines(const doc::Document& document, const ExportOptions& options,
                std::function<bool(const std::string&)> is_repeated = {});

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
    std::function<bool(const std::string&)> is_repeated_;
    std::shared_ptr<const WikiTemplates> templates_;
};

/// A number as the wiki writes it: "&minus;3".
std::string wiki_number(const std::string& digits);

} // namespace farlook
