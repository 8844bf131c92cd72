#include "export/audit/audit.h"
#include "export/formats/json.h"
#include "model/document/cells.h"

namespace farlook {
namespace {

doc::Cell finding_value_cell(const doc::Value& value) {
    return std::holds_alternative<std::monostate>(value) ? doc::Cell{value, {doc::Text{"--"}}} : doc::Cell{value};
}

doc::Table findings_table(const AuditResult& result) {
    doc::Table table{.columns = {{"line", tr("Line")},
                                 {"name", tr("Name")},
                                 {"column", tr("Column")},
                                 {"found", tr("Found")},
                                 {"expected", tr("Expected")},
                                 {"true-in", tr("True in")}}};
    for (const AuditFinding& finding : result.findings) {
        table.rows.push_back({{doc::number_cell(finding.line),
                               {finding.name},
                               {finding.column},
                               finding_value_cell(finding.found),
                               finding_value_cell(finding.expected),
                               {finding.true_in}},
                              finding.sources});
    }
    return table;
}

doc::Table skipped_table(const AuditResult& result) {
    doc::Table table{.caption = tr("Skipped"), .columns = {{"line", tr("Line")}, {"why", tr("Why")}}};
    for (const AuditSkip& skip : result.skipped) {
        table.rows.push_back({{doc::number_cell(skip.line), doc::phrase_cell(skip.why)}});
    }
    return table;
}

} // namespace

doc::Document audit_document(const AuditResult& result) {
    doc::Document document{tr("Audit against %1").arg(result.game), {result.game}};
    document.blocks.emplace_back(doc::paragraph(tr("Cells checked: %1. Wrong: %2. Places skipped: %3.")
                                                    .arg(result.checked)
                                                    .arg(static_cast<long>(result.findings.size()))
                                                    .arg(static_cast<long>(result.skipped.size()))));
    if (!result.findings.empty()) {
        document.blocks.emplace_back(findings_table(result));
    }
    if (!result.skipped.empty()) {
        document.blocks.emplace_back(skipped_table(result));
    }
    return document;
}

std::string audit_json(const AuditResult& result) {
    return "{\"game\":" + json_value(result.game) + ",\"checked\":" + std::to_string(result.checked) +
           ",\"findings\":" + json_rows(findings_table(result)) + ",\"skipped\":" + json_rows(skipped_table(result)) +
           "}\n";
}

} // namespace farlook
