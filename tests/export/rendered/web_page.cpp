#include "tests/export/rendered/web_page.h"

#include "export/formats/layout.h"
#include "model/document/cells.h"
#include "model/text/strings.h"
#include "tests/support/catch.h"

#include <libxml/HTMLparser.h>
#include <libxml/xpath.h>

namespace farlook::test {
namespace {

std::vector<xmlNode*> nodes_at(void* document, const std::string& path, xmlNode* from = nullptr) {
    const std::shared_ptr<xmlXPathContext> context(xmlXPathNewContext(static_cast<xmlDoc*>(document)),
                                                   xmlXPathFreeContext);
    context->node = from;
    const std::shared_ptr<xmlXPathObject> found(
        xmlXPathEval(reinterpret_cast<const xmlChar*>(path.c_str()), context.get()), xmlXPathFreeObject);
    const xmlNodeSet* set = found ? found->nodesetval : nullptr;
    return set == nullptr ? std::vector<xmlNode*>() : std::vector(set->nodeTab, set->nodeTab + set->nodeNr);
}

std::string words_in(const xmlNode* node) {
    if (node->type == XML_TEXT_NODE) {
        return reinterpret_cast<const char*>(node->content);
    }
    std::string words;
    for (const xmlNode* child = node->children; child != nullptr; child = child->next) {
        const bool is_footnote =
            child->type == XML_ELEMENT_NODE && std::string_view("sup") == reinterpret_cast<const char*>(child->name);
        words += is_footnote ? "" : words_in(child);
    }
    return words;
}

std::string plain_words_in(const xmlNode* node) {
    return simplified(replaced(replaced(words_in(node), "\u00A0", " "), "−", "-"));
}

} // namespace

WebPage::WebPage(const std::string& html)
    : document_(htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8",
                               HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET),
                xmlFreeDoc) {}

std::vector<std::string> WebPage::texts(const std::string& path) const {
    std::vector<std::string> texts;
    for (const xmlNode* node : nodes_at(document_.get(), path)) {
        texts.push_back(plain_words_in(node));
    }
    return texts;
}

TextRows WebPage::table(int number) const {
    TextRows rows;
    for (xmlNode* row : nodes_at(document_.get(), "(//table)[" + std::to_string(number) + "]//tr")) {
        rows.emplace_back();
        for (const xmlNode* cell : nodes_at(document_.get(), "th|td", row)) {
            rows.back().push_back(plain_words_in(cell));
        }
    }
    return rows;
}

void check_cells(const TextRows& rendered, const doc::Table& table, const std::string& blank) {
    REQUIRE(rendered.size() == table.rows.size() + 1);
    // Some formats add a column of sources.
    const std::size_t added =
        rendered.front().back() == "Source" && table.columns.back().title.english() != "Source" ? 1 : 0;
    for (std::size_t row = 0; row < rendered.size(); ++row) {
        std::vector<std::string> expected;
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const std::string text = row == 0 ? table.columns[column].title.english()
                                              : doc::plain_text(cell_at(table.rows[row - 1], column));
            expected.push_back(text.empty() && row > 0 ? blank : simplified(text));
        }
        CHECK(std::vector(rendered[row].begin(), rendered[row].end() - static_cast<long>(added)) == expected);
    }
}

} // namespace farlook::test
