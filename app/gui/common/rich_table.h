#pragma once

#include "app/gui/common/rich_inlines.h"

namespace farlook::gui {

/// With its caption, and the links under it. `block` is its place in the document.
QString rich_table(RichInlines& out, const doc::Table& table, std::size_t block);

} // namespace farlook::gui
