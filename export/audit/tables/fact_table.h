#pragma once

#include "export/audit/page_context.h"

namespace farlook {

/// A table with a row for each item, monster or artifact, or for each group of them.
void audit_fact_table(PageAudit& audit, const WikiTable& table, const Surroundings& around);

} // namespace farlook
