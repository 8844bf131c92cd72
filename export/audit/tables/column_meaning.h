#pragma once

#include "export/audit/checks.h"
#include "export/audit/page_context.h"

namespace farlook {

/// "Level", "Price" or "Weight" may head something else than the game's figure. Lowers the sureness of the errors in
/// a table's checks by the words around each column and by how many of its other cells are right. `other_headings`
/// are those that Farlook does not know.
void weigh_meanings(const PageAudit& audit, std::vector<Check>& checks, const Surroundings& around,
                    const std::vector<std::string>& other_headings);

} // namespace farlook
