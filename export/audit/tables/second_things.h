#pragma once

#include "export/audit/checks.h"

namespace farlook {

/// A cell that may name another item or monster than its row's.
struct OtherCell {
    VisibleText seen;
    std::size_t offset = 0;
    bool is_understood = false; ///< Farlook knows what its column holds, as for an artifact's base item.
};

/// In `soldier | spear | 30`, the weight may be either's. Lowers the sureness of an error in such a row.
void weigh_second_things(PageAudit& audit, Check& check, const std::vector<OtherCell>& cells);

} // namespace farlook
