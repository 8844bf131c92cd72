#pragma once

#include <string>
#include <string_view>

namespace farlook {

/// Text that MediaWiki shows as it is, in a cell, a heading or a template's parameter, whatever stands beside it.
std::string wiki_text(std::string_view text);
/// Keeps finished markup from starting a list, a rule or a preformatted block.
std::string wiki_line(std::string markup);
/// Whether the name can be a page's title and the target of a link.
bool is_wiki_title(std::string_view name);

} // namespace farlook
