#pragma once

#include "export/audit/page_context.h"

namespace farlook {

/// Lines such as `* 100 zm: [[potion of confusion|confusion]], [[potion of healing|healing]]`.
void audit_price_lists(PageAudit& audit, const PageContext& context);

} // namespace farlook
