#include "export/audit/cells/rewriting.h"

#include "export/audit/cells/cell_reading.h"
#include "export/wiki/escape.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

bool overlap(TextRange left, TextRange right) {
    return left.begin < right.end && right.begin < left.end;
}

TextRange covering(TextRange left, TextRange right) {
    return {std::min(left.begin, right.begin), std::max(left.end, right.end)};
}

TextRange with_templates(const VisibleText& seen, TextRange range) {
    for (const TextRange each : seen.templates) {
        range = overlap(range, each) ? covering(range, each) : range;
    }
    return range;
}

} // namespace

TextRange markup_of(const VisibleText& seen, TextRange part) {
    TextRange range = with_templates(seen, seen.origin(part));
    for (const VisibleLink& link : seen.links) {
        range = overlap(link.label, part) ? covering(range, link.markup) : range;
    }
    return range;
}

bool is_plain_markup(const PageAudit& audit, TextRange range) {
    if (range.begin >= range.end) {
        return false;
    }
    std::string markup(audit.markup(range));
    const std::string opening = "{{" + audit.templates().name("markup", "fraction") + '|';
    for (std::size_t at = markup.find(opening); at != std::string::npos; at = markup.find(opening)) {
        const std::size_t end = markup.find_first_not_of("0123456789|", at + opening.size());
        if (end == std::string::npos || markup.compare(end, 2, "}}") != 0) {
            return false;
        }
        markup.erase(at, end + 2 - at);
    }
    return markup.find_first_of("<{}\r\n") == std::string::npos && markup.find("''") == std::string::npos &&
           std::count(markup.begin(), markup.end(), '[') == std::count(markup.begin(), markup.end(), ']');
}

std::vector<PageEdit> figure_edits(const PageAudit& audit, const VisibleText& seen, TextRange part, std::string markup,
                                   bool takes_links) {
    if (part.size() == 0) {
        return {};
    }
    const bool is_in_link = std::any_of(seen.links.begin(), seen.links.end(), [&](const VisibleLink& link) {
        return link.is_piped && link.label.begin <= part.begin && part.end <= link.label.end;
    });
    const TextRange range =
        is_in_link && !takes_links ? with_templates(seen, seen.origin(part)) : markup_of(seen, part);
    if (!is_plain_markup(audit, range)) {
        return {};
    }
    return {{range, std::move(markup)}};
}

std::vector<PageEdit> word_edits(const PageAudit& audit, const VisibleText& seen, TextRange part,
                                 const std::string& word) {
    const bool is_link =
        is_wiki_title(word) &&
        std::any_of(seen.links.begin(), seen.links.end(), [&](const auto& link) { return overlap(link.label, part); });
    return figure_edits(audit, seen, part, is_link ? "[[" + word + "]]" : word, true);
}

std::vector<PageEdit> sort_key_edits(const PageAudit& audit, const Statement& said, const Judgement& judgement) {
    const auto number = doc::numeric_value(judgement.expected);
    std::vector<TextRange> keys = said.seen.sort_keys;
    if (const auto key = attribute_value(audit.page().text(), said.cell.attributes, "data-sort-value")) {
        keys.push_back(*key);
    }
    const auto old_number = doc::numeric_value(judgement.found);
    std::vector<PageEdit> edits;
    for (const TextRange key : keys) {
        const std::string_view old_key = trimmed(audit.markup(key));
        if (!number || !read_decimal(old_key) || (old_number && read_decimal(old_key) != old_number)) {
            continue;
        }
        std::string markup = decimal_text(*number, 12);
        const bool is_padded = old_key.starts_with('0') && old_key.find('.') == std::string_view::npos && *number >= 0;
        const bool sorts_as_text = key.begin >= said.cell.content.begin && *number >= 0;
        markup.insert(0, is_padded || sorts_as_text ? old_key.size() - std::min(old_key.size(), markup.size()) : 0,
                      '0');
        edits.push_back({key, std::move(markup)});
    }
    return edits;
}

Phrase by_hand_phrase() {
    return tr("Farlook cannot change it without disturbing the wording or markup.");
}

} // namespace farlook
