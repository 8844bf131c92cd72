#pragma once

#include "export/audit/audit.h"

namespace farlook::test {

/// For 5.0.0, as if the user had named it.
const AuditOptions& real_options();

/// Each argument is a row with "||" or "!!" between its cells.
std::string wiki_table_of(const std::string& headings, const std::vector<std::string>& rows);

/// "dagger price 5>4", with a "?" after one that the fix leaves, between semicolons.
std::string real_findings(const std::string& page, const std::string& title = {});
std::string really_fixed(const std::string& page);

} // namespace farlook::test
