#pragma once

#include "app/gui/common/theme.h"
#include "model/document/document.h"

#include <set>

namespace farlook::gui {

/// What a link in rich text does. Its address is its index, so no text of a document ever becomes an address.
struct Anchor {
    struct Sort {
        std::size_t block;
        std::size_t column;
    };
    struct ShowAll {
        std::size_t block;
    };
    struct Copy {
        std::size_t block;
    };

    std::variant<doc::Link, Source, doc::Message, Sort, ShowAll, Copy> target;
};

struct RichTextOptions {
    Theme theme;
    Language language;
    double points = 10; ///< The size of plain text.
    bool title = true;
    bool wide = true; ///< A fact box floats beside the text.
    int width = 900;  ///< Of the text, in pixels.
    /// What differs from this document is marked. May be null.
    const doc::Document* baseline = nullptr;
    std::set<std::size_t> long_tables; ///< The blocks whose every row is shown.
};

struct RichText {
    QString html;
    std::vector<Anchor> anchors;
    int differences = 0;
};

/// In the part of HTML that Qt draws.
RichText rich_text(const doc::Document& document, const RichTextOptions& options);
/// A page's name, first facts and first paragraph, for a tool tip.
QString preview_text(const doc::Document& document, const RichTextOptions& options);

} // namespace farlook::gui
