#pragma once

#include "export/wiki/page_text.h"

#include <string>
#include <vector>

namespace farlook {

/// Of templates, links and tables inside each other. MediaWiki itself stops expanding at 40.
constexpr std::size_t deepest_wiki_nesting = 100;

/// Markup whose inside does not count for the table around it.
struct WikiNode {
    enum class Kind : char {
        Comment,
        Transparent, ///< A tag such as `<onlyinclude>`, which MediaWiki strips before it reads the page
        Template,
        Link,
        Literal, ///< `<nowiki>` and `<pre>`
        Hidden,  ///< `<ref>` and other tags whose content is not part of the line
    };

    Kind kind = Kind::Comment;
    TextRange range;
    TextRange inside; ///< Without its brackets or tags.
};

/// Finds a page's comments, templates, links and tags in one pass. Throws BadInput, with the line, for one that is
/// never closed or nests too deeply.
class WikiOutline {
public:
    explicit WikiOutline(const PageText& page);

    const PageText& page() const { return page_; }
    /// In the order of their beginnings.
    const std::vector<WikiNode>& nodes() const { return nodes_; }
    /// The node that begins exactly there, or null.
    const WikiNode* node_at(std::size_t offset) const;
    /// The page with every line ending in '\n', comments blanked and other nodes filled with a letter: what is left
    /// is the markup of tables and headings, at its own offsets.
    const std::string& skeleton() const { return skeleton_; }
    /// Where a bracket has no partner. MediaWiki shows these as text.
    const std::vector<std::size_t>& stray_brackets() const { return stray_brackets_; }

    /// The range, split at each separator outside the nodes within it.
    std::vector<TextRange> parts(TextRange range, char separator) const;

private:
    std::size_t read_markup(std::size_t offset);
    std::size_t read_tag(std::size_t offset);
    void close(WikiNode::Kind kind, std::size_t offset);
    void abandon_open_links();
    bool is_preformatted(std::size_t offset) const;
    void draw_skeleton();

    const PageText& page_;
    std::vector<WikiNode> nodes_;
    std::vector<WikiNode> open_;
    std::string skeleton_;
    std::vector<std::size_t> stray_brackets_;
};

} // namespace farlook
