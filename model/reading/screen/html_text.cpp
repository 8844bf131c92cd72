#include "model/reading/screen/html_text.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <memory>

namespace farlook {
namespace {

std::string_view xml_text(const xmlChar* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

bool is_element(const xmlNode& node, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), xml_text(node.name)) != names.end();
}

/// The servers' dumplogs describe each square of the map in a tooltip.
bool is_hidden(const xmlNode& node) {
    const xmlAttr* style = xmlHasProp(&node, reinterpret_cast<const xmlChar*>("class"));
    return is_element(node, {"head", "script", "style"}) ||
           (style != nullptr && style->children != nullptr && xml_text(style->children->content) == "tooltiptext");
}

/// libxml2 bounds the depth of the tree.
void append_shown(std::string& text, const xmlNode* node, bool preformatted) {
    const auto end_line = [&] { text += text.empty() || text.ends_with('\n') ? "" : "\n"; };
    for (; node != nullptr; node = node->next) {
        if (node->type == XML_TEXT_NODE) {
            const std::string_view words = xml_text(node->content);
            if (preformatted) {
                text += words;
            } else if (!text.ends_with('\n') || !trimmed(words).empty()) {
                text += replaced(replaced(words, "\r", " "), "\n", " ");
            }
        } else if (node->type == XML_ELEMENT_NODE && !is_hidden(*node)) {
            const bool block = !preformatted && is_element(*node, {"p", "div", "pre", "li", "tr", "ul", "ol", "table",
                                                                   "h1", "h2", "h3", "h4", "h5", "h6"});
            if (block) {
                end_line();
            }
            append_shown(text, node->children, preformatted || is_element(*node, {"pre"}));
            text += is_element(*node, {"br"}) ? "\n" : is_element(*node, {"td", "th"}) ? " " : "";
            if (block) {
                end_line();
            }
        }
    }
}

} // namespace

bool is_html_page(std::string_view text) {
    const std::string start = lower_case(trimmed(text).substr(0, 1000));
    const std::initializer_list<std::string_view> tags{"<!doctype html", "<html", "<body", "<pre"};
    return start.starts_with('<') &&
           std::any_of(tags.begin(), tags.end(), [&](auto tag) { return start.find(tag) != std::string::npos; });
}

std::string text_of_html(std::string_view page) {
    constexpr int options = HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document(
        htmlReadMemory(page.data(), static_cast<int>(page.size()), nullptr, "UTF-8", options), xmlFreeDoc);
    if (!document) {
        throw BadInput(tr("this web page cannot be read; save the dumplog as text"));
    }
    std::string text;
    append_shown(text, document->children, false);
    return text;
}

} // namespace farlook
