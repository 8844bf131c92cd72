#include "export/wiki/outline.h"

#include "export/formats/unicode.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

constexpr std::size_t bracket_size = 2;
constexpr std::size_t longest_template_name = 255;
constexpr std::size_t most_wiki_nodes = 2'000'000;

constexpr std::array<std::string_view, 2> literal_tags{"nowiki", "pre"};
constexpr std::array<std::string_view, 7> hidden_tags{"ref",    "references",      "math",       "gallery",
                                                      "source", "syntaxhighlight", "includeonly"};

constexpr std::array<std::string_view, 3> transparent_tags{"onlyinclude", "noinclude", "section"};

/// Two fountains on a map are `{{` too.
bool starts_template_name(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n{");
    return first != std::string_view::npos && (is_ascii_letter(text[first]) || is_ascii_digit(text[first]) ||
                                               static_cast<unsigned char>(text[first]) > 127 ||
                                               std::string_view("#!:=/<").find(text[first]) != std::string_view::npos);
}

std::string tag_name_at(std::string_view text, std::size_t offset) {
    std::size_t end = offset;
    while (end < text.size() && is_ascii_letter(text[end])) {
        ++end;
    }
    const bool is_whole = end < text.size() && std::string_view(" \t\r\n/>").find(text[end]) != std::string_view::npos;
    return is_whole ? lower_case(text.substr(offset, end - offset)) : "";
}

} // namespace

WikiOutline::WikiOutline(const PageText& page) : page_(page) {
    const std::string& text = page.text();
    constexpr std::string_view starts_of_markup = "<{}[]\r\n";
    for (std::size_t offset = text.find_first_of(starts_of_markup); offset != std::string::npos;) {
        offset = text.find_first_of(starts_of_markup, read_markup(offset));
        if (nodes_.size() + stray_brackets_.size() > most_wiki_nodes) {
            page.refuse(offset,
                        tr("the page has more than 2,000,000 links, templates and tags, the limit for an audit"));
        }
    }
    for (abandon_open_links(); !open_.empty(); abandon_open_links()) {
        if (!is_preformatted(open_.back().range.begin)) {
            page.refuse(open_.back().range.begin, tr("this template's '{{' is never closed by '}}'"));
        }
        open_.pop_back();
    }
    std::erase_if(stray_brackets_, [&](std::size_t offset) { return is_preformatted(offset); });
    std::sort(nodes_.begin(), nodes_.end(),
              [](const WikiNode& left, const WikiNode& right) { return left.range.begin < right.range.begin; });
    draw_skeleton();
}

/// Returns where to read on.
std::size_t WikiOutline::read_markup(std::size_t offset) {
    const std::string_view rest = std::string_view(page_.text()).substr(offset);
    if (rest.starts_with('<')) {
        return read_tag(offset);
    }
    if (rest.starts_with("{{") && !starts_template_name(rest.substr(0, longest_template_name))) {
        return offset + 1;
    }
    if (rest.starts_with("{{") || (rest.starts_with("[[") && !rest.starts_with("[[["))) {
        if (open_.size() == deepest_wiki_nesting) {
            page_.refuse(offset, tr("templates and links nest more than 100 deep, the limit for an audit"));
        }
        open_.push_back({rest.starts_with('{') ? WikiNode::Kind::Template : WikiNode::Kind::Link, {offset}});
        return offset + bracket_size;
    }
    if (rest.starts_with("}}") || rest.starts_with("]]")) {
        close(rest.starts_with('}') ? WikiNode::Kind::Template : WikiNode::Kind::Link, offset);
        return offset + bracket_size;
    }
    // A picture's caption may go on over lines, but no link goes on into the next cell.
    if ((rest.starts_with('\n') || rest.starts_with('\r')) && rest.substr(1, 1).find_first_of("|!{") == 0) {
        abandon_open_links();
    }
    return offset + 1;
}

std::size_t WikiOutline::read_tag(std::size_t offset) {
    const std::string& text = page_.text();
    if (text.compare(offset, 4, "<!--") == 0) {
        const std::size_t end = text.find("-->", offset + 4);
        if (end == std::string::npos) {
            page_.refuse(offset, tr("this comment is never closed by '-->'"));
        }
        nodes_.push_back({WikiNode::Kind::Comment, {offset, end + 3}, {offset + 4, end}});
        return end + 3;
    }
    const bool is_closing = text.compare(offset, 2, "</") == 0;
    const std::string name = tag_name_at(text, offset + (is_closing ? 2 : 1));
    if (std::find(transparent_tags.begin(), transparent_tags.end(), name) != transparent_tags.end()) {
        const std::size_t length = std::string_view(text).substr(offset, longest_template_name).find('>');
        if (length != std::string_view::npos) {
            nodes_.push_back({WikiNode::Kind::Transparent, {offset, offset + length + 1}, {offset, offset}});
            return offset + length + 1;
        }
    }
    if (is_closing) {
        return offset + 1;
    }
    const bool is_literal = std::find(literal_tags.begin(), literal_tags.end(), name) != literal_tags.end();
    if (!is_literal && std::find(hidden_tags.begin(), hidden_tags.end(), name) == hidden_tags.end()) {
        return offset + 1;
    }
    const std::size_t opening_end = text.find('>', offset);
    std::size_t closing = opening_end;
    const bool is_empty = opening_end != std::string::npos && text[opening_end - 1] == '/';
    while (!is_empty && closing != std::string::npos &&
           (closing == opening_end || tag_name_at(text, closing + 2) != name)) {
        closing = text.find("</", closing + 1);
    }
    const std::size_t end = text.find('>', closing);
    if (end == std::string::npos) {
        page_.refuse(offset, tr("this <%1> is never closed by </%2>").arg(name).arg(name));
    }
    nodes_.push_back({is_literal ? WikiNode::Kind::Literal : WikiNode::Kind::Hidden,
                      {offset, end + 1},
                      {opening_end + 1, std::max(closing, opening_end + 1)}});
    return end + 1;
}

void WikiOutline::close(WikiNode::Kind kind, std::size_t offset) {
    if (kind == WikiNode::Kind::Template) {
        abandon_open_links();
    }
    if (open_.empty() || open_.back().kind != kind) {
        stray_brackets_.push_back(offset);
        return;
    }
    const std::size_t begin = open_.back().range.begin;
    nodes_.push_back({kind, {begin, offset + bracket_size}, {begin + bracket_size, offset}});
    open_.pop_back();
}

void WikiOutline::abandon_open_links() {
    for (; !open_.empty() && open_.back().kind == WikiNode::Kind::Link; open_.pop_back()) {
        stray_brackets_.push_back(open_.back().range.begin);
    }
}

bool WikiOutline::is_preformatted(std::size_t offset) const {
    return page_.text()[page_.whole_lines({offset, offset}).begin] == ' ';
}

void WikiOutline::draw_skeleton() {
    const std::string& text = page_.text();
    skeleton_ = text;
    for (std::size_t index = text.find('\r'); index != std::string::npos; index = text.find('\r', index + 1)) {
        skeleton_[index] = text[index + 1] == '\n' ? ' ' : '\n';
    }
    std::size_t covered = 0;
    for (const WikiNode& node : nodes_) {
        if (node.range.begin >= covered) {
            skeleton_.replace(node.range.begin, node.range.size(), node.range.size(),
                              node.kind == WikiNode::Kind::Comment || node.kind == WikiNode::Kind::Transparent ? ' '
                                                                                                               : 'x');
            covered = node.range.end;
        }
    }
}

const WikiNode* WikiOutline::node_at(std::size_t offset) const {
    if (std::string_view("<{[").find(page_.text()[offset]) == std::string_view::npos) {
        return nullptr;
    }
    const auto found = std::lower_bound(nodes_.begin(), nodes_.end(), offset,
                                        [](const WikiNode& node, std::size_t at) { return node.range.begin < at; });
    return found != nodes_.end() && found->range.begin == offset ? &*found : nullptr;
}

std::vector<TextRange> WikiOutline::parts(TextRange range, char separator) const {
    std::vector<TextRange> parts{range};
    for (std::size_t offset = range.begin; offset < range.end; ++offset) {
        if (const WikiNode* node = node_at(offset)) {
            offset = node->range.end - 1;
        } else if (page_.text()[offset] == separator) {
            parts.back().end = offset;
            parts.push_back({offset + 1, range.end});
        }
    }
    return parts;
}

} // namespace farlook
