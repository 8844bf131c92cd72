#include "export/wiki/article/references.h"

#include <map>
#include <vector>

namespace farlook {
namespace {

struct NamedReference {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string_view name;
    bool is_in_table = false;
};

/// Text is escaped, so every such tag is one that Farlook wrote.
std::vector<NamedReference> named_references(std::string_view page) {
    constexpr std::string_view opening = "<ref name=\"";
    constexpr std::string_view closing = "</ref>";
    std::vector<NamedReference> references;
    for (std::size_t at = page.find(opening); at != std::string_view::npos; at = page.find(opening, at + 1)) {
        const std::size_t name_end = page.find("\">", at);
        const std::size_t end = page.find(closing, at);
        const char line_start = page[page.rfind('\n', at) + 1];
        // A table's comment is not escaped, and may hold anything.
        if (line_start != '<' || page.substr(page.rfind('\n', at) + 1, 4) != "<!--") {
            references.push_back({at, end + closing.size(),
                                  page.substr(at + opening.size(), name_end - at - opening.size()),
                                  line_start == '|' || line_start == '!'});
        }
    }
    return references;
}

} // namespace

std::string with_short_references(std::string_view page, const CitationTemplates& templated) {
    struct Uses {
        const NamedReference* with_text = nullptr;
        int count = 0;
    };
    const std::vector<NamedReference> references = named_references(page);
    std::map<std::string_view, Uses> by_name;
    for (const NamedReference& reference : references) {
        Uses& uses = by_name[reference.name];
        if (++uses.count == 1 || (uses.with_text->is_in_table && !reference.is_in_table)) {
            uses.with_text = &reference;
        }
    }
    std::string result;
    std::size_t copied = 0;
    for (const NamedReference& reference : references) {
        const Uses& uses = by_name[reference.name];
        const auto call = uses.count == 1 ? templated.find(reference.name) : templated.end();
        if (call != templated.end() || uses.with_text != &reference) {
            result += page.substr(copied, reference.begin - copied);
            result += call != templated.end() ? call->second : "<ref name=\"" + std::string(reference.name) + "\" />";
            copied = reference.end;
        }
    }
    result.append(page.substr(copied));
    return result;
}

} // namespace farlook
