#include "export/wiki/article/article.h"

#include "export/formats/layout.h"
#include "export/wiki/inline_markup.h"
#include "model/document/cells.h"
#include "model/text/overloaded.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

bool ends_sentence(const doc::Inlines& content) {
    const auto last = std::find_if(content.rbegin(), content.rend(), [](const doc::Inline& part) {
        return !std::holds_alternative<doc::Citation>(part) && !trimmed(doc::plain_text(doc::Inlines{part})).empty();
    });
    const std::string text = last == content.rend() ? "." : simplified(doc::plain_text(doc::Inlines{*last}));
    return std::string_view(".!?\"").find(text.back()) != std::string_view::npos;
}

/// A link to a question is an invitation where it is a sentence of its own, and ordinary words within another.
void drop_invitations(doc::Inlines& content) {
    doc::Inlines kept;
    bool follows_invitation = false;
    for (doc::Inline& part : content) {
        const auto* link = std::get_if<doc::Link>(&part);
        auto* text = std::get_if<doc::Text>(&part);
        if (link != nullptr && link->to == doc::Link::To::Question && ends_sentence(kept)) {
            follows_invitation = true;
            continue;
        }
        if (follows_invitation && text != nullptr) {
            const std::string words = text->style == doc::Style::Muted ? "" : text->text.english();
            text->text = words.substr(std::min(words.find_first_not_of(". "), words.size()));
        }
        if (text == nullptr || !text->text.empty()) {
            kept.push_back(std::move(part));
        }
        follows_invitation = false;
    }
    while (!kept.empty() && std::holds_alternative<doc::Text>(kept.back()) &&
           trimmed(doc::plain_text(doc::Inlines{kept.back()})).empty()) {
        kept.pop_back();
    }
    join_split_names(kept);
    content = std::move(kept);
}

bool has_words(const doc::Inlines& content) {
    return std::any_of(content.begin(), content.end(),
                       [](const doc::Inline& part) { return !std::holds_alternative<doc::Citation>(part); });
}

void drop_invitations(std::vector<doc::ListItem>& items) {
    for (doc::ListItem& item : items) {
        drop_invitations(item.content);
        drop_invitations(item.children);
    }
    std::erase_if(items, [](const doc::ListItem& item) { return !has_words(item.content); });
}

void drop_invitations(doc::Table& table) {
    for (std::size_t column = table.columns.size(); column-- > 0;) {
        bool was_emptied = false;
        bool is_empty = true;
        for (doc::Row& row : table.rows) {
            row.cells.resize(table.columns.size());
            doc::Cell& cell = row.cells[column];
            const bool had_words = !cell.shown.empty();
            drop_invitations(cell.shown);
            if (had_words && cell.shown.empty()) {
                cell.value = {};
                was_emptied = true;
            }
            is_empty = is_empty && doc::plain_text(cell).empty();
        }
        if (was_emptied && is_empty) {
            table.columns.erase(table.columns.begin() + static_cast<long>(column));
            for (doc::Row& row : table.rows) {
                row.cells.erase(row.cells.begin() + static_cast<long>(column));
            }
        }
    }
}

/// Gives whether anything is left of the block.
bool keep_for_wiki(doc::Block& block) {
    return std::visit(Overloaded{[](doc::Paragraph& paragraph) {
                                     drop_invitations(paragraph.content);
                                     return has_words(paragraph.content) && !doc::is_interface(paragraph);
                                 },
                                 [](doc::List& list) {
                                     drop_invitations(list.items);
                                     return !list.items.empty();
                                 },
                                 [](doc::Table& table) {
                                     drop_invitations(table);
                                     return true;
                                 },
                                 // The lead has a terrain's glyph, and the wiki gives terrain no box.
                                 [](doc::FactBox& box) { return box.kind != "terrain"; },
                                 [](doc::Map& map) {
                                     // What follows is the name by which `farlook map` knows it.
                                     const std::string caption = map.caption.english();
                                     map.caption = caption.substr(0, caption.rfind(" ("));
                                     return true;
                                 },
                                 [](auto& /*other*/) { return true; }},
                      block);
}

/// A paragraph that only refers to pages which the wiki lacks.
bool points_nowhere(const doc::Block& block, const WikiInlines& inlines) {
    const auto* paragraph = std::get_if<doc::Paragraph>(&block);
    if (paragraph == nullptr) {
        return false;
    }
    bool has_link = false;
    for (const doc::Inline& part : paragraph->content) {
        const auto* link = std::get_if<doc::Link>(&part);
        if (link != nullptr ? !inlines.wiki_lacks(*link) : !std::holds_alternative<doc::Text>(part)) {
            return false;
        }
        has_link = has_link || link != nullptr;
    }
    return has_link;
}

void drop_empty_sections(std::vector<doc::Block>& blocks, int level) {
    while (!blocks.empty() && std::holds_alternative<doc::Heading>(blocks.back()) &&
           std::get<doc::Heading>(blocks.back()).level >= level) {
        blocks.pop_back();
    }
}

std::vector<doc::Block> without_interface(std::vector<doc::Block> blocks) {
    std::vector<doc::Block> kept;
    std::optional<int> interface_level;
    for (doc::Block& block : blocks) {
        if (const auto* heading = std::get_if<doc::Heading>(&block);
            heading != nullptr && (!interface_level || heading->level <= *interface_level)) {
            interface_level = heading->is_interface ? std::optional(heading->level) : std::nullopt;
            drop_empty_sections(kept, heading->level);
        }
        if (!interface_level && keep_for_wiki(block)) {
            kept.push_back(std::move(block));
        }
    }
    drop_empty_sections(kept, 0);
    return kept;
}

} // namespace

doc::Document wiki_article(doc::Document document, const ExportOptions& options) {
    if (document.subject) {
        const WikiInlines inlines(document, options);
        std::erase_if(document.blocks, [&](const doc::Block& block) { return points_nowhere(block, inlines); });
        document.blocks = without_interface(std::move(document.blocks));
    }
    if (const auto subject = document.subject; subject && !document.is_excerpt) {
        add_lead(document, *subject);
    }
    for (doc::Block& block : document.blocks) {
        if (auto* table = std::get_if<doc::Table>(&block); table != nullptr && !table->caption_in_words.empty()) {
            table->caption = table->caption_in_words;
        }
    }
    return document;
}

} // namespace farlook
