#include "tests/export/audit/real_pages.h"

#include "app/commands/running/workbench.h"
#include "model/document/cells.h"
#include "model/text/strings.h"
#include "tests/support/knowledge/knowledge.h"

namespace farlook::test {

const AuditOptions& real_options() {
    static const AuditOptions options = commands::audit_options(knowledge(), knowledge().game("5.0.0"));
    return options;
}

std::string wiki_table_of(const std::string& headings, const std::vector<std::string>& rows) {
    return "{|\n! " + headings + "\n|-\n| " + joined(rows, "\n|-\n| ") + "\n|}\n";
}

std::string real_findings(const std::string& page, const std::string& title) {
    std::vector<std::string> lines;
    for (const AuditFinding& each : audit_page(page, real_options(), title).findings) {
        lines.push_back(each.name + ' ' + each.column + ' ' + doc::plain_text(each.found) + '>' +
                        doc::plain_text(each.expected) + (each.fixable ? "" : "?"));
    }
    return joined(lines, "; ");
}

std::string really_fixed(const std::string& page) {
    return changed_page(page, audit_page(page, real_options()).changes);
}

} // namespace farlook::test
