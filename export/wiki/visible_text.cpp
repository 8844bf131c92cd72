#include "export/wiki/visible_text.h"

#include "export/formats/unicode.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace farlook {
namespace {

constexpr std::size_t longest_markup_read = 20'000;

std::optional<char32_t> entity_character(std::string_view name) {
    static constexpr std::array<std::pair<std::string_view, char32_t>, 11> named{{{"amp", '&'},
                                                                                  {"lt", '<'},
                                                                                  {"gt", '>'},
                                                                                  {"quot", '"'},
                                                                                  {"apos", '\''},
                                                                                  {"nbsp", ' '},
                                                                                  {"thinsp", ' '},
                                                                                  {"minus", '-'},
                                                                                  {"ndash", '-'},
                                                                                  {"mdash", '-'},
                                                                                  {"dagger", U'†'}}};
    for (const auto& [known, character] : named) {
        if (name == known) {
            return character;
        }
    }
    if (!name.starts_with('#')) {
        return std::nullopt;
    }
    const bool is_hexadecimal = name.find_first_of("xX") == 1;
    name.remove_prefix(is_hexadecimal ? 2 : 1);
    unsigned code = 0;
    const char* end = name.data() + name.size();
    const bool is_whole = std::from_chars(&*name.begin(), end, code, is_hexadecimal ? 16 : 10).ptr == end;
    return is_whole && code >= ' ' && code < 0xD800 ? std::optional<char32_t>(code) : std::nullopt;
}

char32_t plain_character(char32_t character) {
    if (character >= ' ' && character <= '~') {
        return character;
    }
    const auto among = [&](std::u32string_view all) { return all.find(character) != std::u32string_view::npos; };
    if (among(U"\t\r\n\u00A0\u2009\u202F")) {
        return ' ';
    }
    return among(U"−–—‑") ? U'-' : (character == U'’' ? U'\'' : character);
}

class VisibleTextReader {
public:
    VisibleTextReader(const WikiOutline& outline, const WikiTemplates& templates)
        : outline_(outline), page_(outline.page().text()), templates_(templates) {}

    VisibleText read(TextRange range) {
        constexpr std::size_t usual_length = 32;
        result_.origins.reserve(std::min(range.size(), usual_length));
        add_markup(range);
        if (result_.text.ends_with(' ')) {
            result_.text.pop_back();
            result_.origins.pop_back();
        }
        for (VisibleLink& link : result_.links) {
            link.label = {std::min(link.label.begin, result_.text.size()),
                          std::min(link.label.end, result_.text.size())};
        }
        return std::move(result_);
    }

private:
    void add(char32_t character, TextRange origin) {
        character = plain_character(character);
        const bool is_invisible = character == U'\u200B' || character == U'\u200E' || character == U'\uFEFF';
        if (!is_invisible && (character != ' ' || (!result_.text.empty() && result_.text.back() != ' '))) {
            append_character(result_.text, character);
            while (result_.origins.size() < result_.text.size()) {
                result_.origins.push_back(origin);
            }
        }
    }

    /// Returns where the next character begins.
    std::size_t add_character_at(std::size_t offset, std::size_t end) {
        constexpr std::size_t longest_entity = 10;
        const std::string_view rest = page_.substr(offset, std::min(end - offset, longest_entity));
        const std::size_t semicolon = rest.starts_with('&') ? rest.find(';') : std::string_view::npos;
        const auto entity =
            semicolon == std::string_view::npos ? std::nullopt : entity_character(rest.substr(1, semicolon - 1));
        std::size_t next = entity ? offset + semicolon + 1 : offset;
        const char32_t character = entity ? *entity : next_character(page_, next).value_or(U'?');
        add(character, {offset, next});
        return next;
    }

    void add_literal(TextRange range) {
        for (std::size_t offset = range.begin; offset < range.end && spend();) {
            offset = add_character_at(offset, range.end);
        }
    }

    bool spend() {
        if (++steps_ == longest_markup_read) {
            add(U'…', {});
        }
        return steps_ < longest_markup_read;
    }

    void add_markup(TextRange range) {
        for (std::size_t offset = range.begin; offset < range.end && spend();) {
            const std::string_view rest = page_.substr(offset, range.end - offset);
            if (const WikiNode* node = outline_.node_at(offset)) {
                add_node(*node);
                offset = node->range.end;
            } else if (rest.starts_with("''")) {
                offset += std::min(rest.find_first_not_of('\''), rest.size());
            } else if (const std::size_t length = rest.starts_with('<') ? add_tag(offset, rest) : 0) {
                offset += length;
            } else {
                offset = add_character_at(offset, range.end);
            }
        }
    }

    /// Returns the length of the tag, or 0 if there is none.
    std::size_t add_tag(std::size_t offset, std::string_view rest) {
        constexpr std::size_t longest_tag = 300;
        rest = rest.substr(0, longest_tag);
        const std::size_t end = rest.find('>');
        const std::size_t start = rest.starts_with("</") ? 2 : 1;
        if (end == std::string_view::npos || !is_ascii_letter(rest[start])) {
            return 0;
        }
        const std::string name = lower_case(rest.substr(start, rest.find_first_of(" />", start) - start));
        // Raised text is a footnote's mark, and struck text is withdrawn.
        const std::string tag = replaced(lower_case(rest.substr(0, end)), " ", "");
        const bool is_hidden = tag.find("display:none") != std::string::npos ||
                               tag.find("visibility:hidden") != std::string::npos ||
                               tag.find("sortkey") != std::string::npos;
        if (start == 1 && (is_hidden || name == "sup" || name == "s" || name == "del" || name == "strike")) {
            const std::string closing = "</" + name + '>';
            const std::size_t closed = lower_case(rest).find(closing);
            if (is_hidden && closed != std::string::npos && closed > end) {
                result_.sort_keys.push_back({offset + end + 1, offset + closed});
            }
            return closed == std::string::npos ? 0 : closed + closing.size();
        }
        if (name == "br" || name == "p" || name == "div" || name == "li" || name == "sub") {
            add(' ', {offset, offset + end + 1});
            add(name == "br" ? U';' : U' ', {offset, offset + end + 1});
            add(' ', {offset, offset + end + 1});
        }
        return end + 1;
    }

    void add_node(const WikiNode& node) {
        if (node.kind == WikiNode::Kind::Literal) {
            add_literal(node.inside);
        } else if (node.kind == WikiNode::Kind::Link) {
            add_link(node);
        } else if (node.kind == WikiNode::Kind::Template) {
            add_template(node);
        } else if (node.kind == WikiNode::Kind::Hidden &&
                   same_ignoring_case(page_.substr(node.range.begin, 4), "<ref")) {
            result_.citations.push_back(node.range);
        }
    }

    void add_link(const WikiNode& node) {
        const std::vector<TextRange> parts = outline_.parts(node.inside, '|');
        const std::string target = simplified(replaced(parts.front().in(page_), "_", " "));
        if (lower_case(target).starts_with("file:") || lower_case(target).starts_with("image:")) {
            return;
        }
        const std::size_t begin = result_.text.size();
        add_markup(parts.size() == 1 ? node.inside : TextRange{parts[1].begin, node.inside.end});
        result_.links.push_back({target, {begin, result_.text.size()}, node.range, parts.size() > 1});
    }

    bool is_color(const std::string& name) const {
        const WikiTemplates::Names& colors = templates_.sections().at("colors");
        return std::any_of(colors.begin(), colors.end(), [&](const auto& color) {
            return color.first == name || same_ignoring_case(color.second, name);
        });
    }

    void add_template(const WikiNode& node) {
        const std::string name = template_name(outline_, node);
        const auto is = [&](std::string_view key) {
            return !name.empty() && same_ignoring_case(name, templates_.name("markup", key));
        };
        if (is("source") || name == "reffunc") {
            result_.citations.push_back(node.range);
            return;
        }
        const std::vector<TextRange> parts = outline_.parts(node.inside, '|');
        if (is("fraction") && (parts.size() == 2 || parts.size() == 3)) {
            parts.size() == 2 ? add('1', node.range) : add_markup(parts[1]);
            add('/', node.range);
            add_markup(parts.back());
            result_.templates.push_back(node.range);
        } else if (parts.size() == 2 && (is("monster-link") || name == "monlink")) {
            const std::size_t begin = result_.text.size();
            add_markup(parts[1]);
            result_.links.push_back({result_.text.substr(begin), {begin, result_.text.size()}, node.range});
        } else if (parts.size() == 2 && (name == "hs" || name == "ntsh")) {
            result_.sort_keys.push_back(parts[1]);
        } else if (parts.size() == 3 && name == "sort") {
            result_.sort_keys.push_back(parts[1]);
            add_markup(parts[2]);
        } else if (parts.size() == 2 && (name == "nts" || name == "nowrap")) {
            add_markup(parts[1]);
        } else if (parts.size() == 2 && (is("monster-glyph") || is_color(name))) {
            const std::size_t before = result_.text.size();
            add_markup(parts[1]);
            if (is("monster-glyph") || result_.text.size() <= before + 1) {
                result_.glyphs += result_.text.substr(before);
                result_.text.resize(before);
                result_.origins.resize(before);
            }
        } else {
            add_literal(node.range);
        }
    }

    const WikiOutline& outline_;
    std::string_view page_;
    const WikiTemplates& templates_;
    VisibleText result_;
    std::size_t steps_ = 0;
};

} // namespace

VisibleText visible_text(const WikiOutline& outline, TextRange range, const WikiTemplates& templates) {
    return VisibleTextReader(outline, templates).read(range);
}

std::vector<TemplateArgument> template_arguments(const WikiOutline& outline, const WikiNode& node) {
    const std::string_view page = outline.page().text();
    const std::vector<TextRange> parts = outline.parts(node.inside, '|');
    std::vector<TemplateArgument> arguments;
    for (auto part = parts.begin() + 1; part != parts.end(); ++part) {
        const TextRange label = outline.parts(*part, '=').front();
        const bool is_named = label.end != part->end;
        const TextRange value{is_named ? label.end + 1 : part->begin, part->end};
        const std::string_view text = trimmed(value.in(page));
        const std::size_t begin = text.empty() ? value.begin : static_cast<std::size_t>(text.data() - page.data());
        arguments.push_back({is_named ? simplified(label.in(page)) : "", {begin, begin + text.size()}, *part});
    }
    return arguments;
}

std::string template_name(const WikiOutline& outline, const WikiNode& node) {
    constexpr std::size_t longest_name = 255;
    const std::string_view start = node.inside.in(outline.page().text()).substr(0, longest_name);
    const std::string name = lower_case(simplified(replaced(start.substr(0, start.find_first_of("|<")), "_", " ")));
    constexpr std::string_view prefix = "template:";
    return name.starts_with(prefix) ? name.substr(prefix.size()) : name;
}

} // namespace farlook
