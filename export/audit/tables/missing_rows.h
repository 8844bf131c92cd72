#pragma once

#include "export/audit/page_audit.h"

namespace farlook {

/// If the rows are most of a class, such as the wands or the cloaks, lists the rest of it.
void list_missing_rows(PageAudit& audit, const WikiTable& table, const std::vector<FactRow>& rows);

} // namespace farlook
