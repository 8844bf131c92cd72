#pragma once

#include "export/audit/page_context.h"

namespace farlook {

/// A table of one item's or monster's facts, under its name. False if it is no such table.
bool audit_box_table(PageAudit& audit, const WikiTable& table, const Surroundings& around);

/// Every item, artifact and monster box on the page.
void audit_box_templates(PageAudit& audit, const PageContext& context);

} // namespace farlook
