#pragma once

#include "export/audit/audit.h"

namespace farlook {

doc::Table findings_table(const std::vector<AuditFinding>& findings);
doc::Table skipped_table(const std::vector<AuditSkip>& skipped);
doc::Table missing_table(const std::vector<MissingRow>& missing);

/// Says that the page's version tag names another release than it was checked against; empty if it does not.
Phrase stale_tag_phrase(const AuditResult& result);

doc::Document audit_document(const AuditResult& result);
std::string audit_json(const AuditResult& result);

} // namespace farlook
