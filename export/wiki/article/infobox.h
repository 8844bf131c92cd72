#pragma once

#include "export/wiki/inline_markup.h"

namespace farlook {

/// The dialect's box for that kind of thing in the wiki's words, and a small table of the facts that it has no place
/// for.
std::string wiki_box(const doc::FactBox& box, const WikiInlines& inlines);

} // namespace farlook
