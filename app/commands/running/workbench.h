#pragma once

#include "export/audit/audit.h"
#include "export/bulk/bulk_export.h"
#include "model/game/knowledge.h"

/// Joins the audit and bulk export to the knowledge base, which must outlive the results.
namespace farlook::commands {

/// For one thread, and for as many pages as it likes.
AuditOptions audit_options(const Knowledge& knowledge, const Game& game);

/// Every page, table and supported question of the game.
BulkContents bulk_contents(const Knowledge& knowledge, const Game& game);

} // namespace farlook::commands
