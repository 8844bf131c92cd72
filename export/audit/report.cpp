#include "export/audit/report.h"

#include "export/formats/json.h"
#include "model/document/cells.h"

namespace farlook {
namespace {

doc::Cell finding_value_cell(const doc::Value& value) {
    return doc::plain_text(value).empty() ? doc::Cell{value, {doc::Text{"--"}}} : doc::Cell{value};
}

} // namespace

doc::Table findings_table(const std::vector<AuditFinding>& findings) {
    doc::Table table{.columns = {{"line", tr("Line")},
                                 {"name", tr("Name")},
                                 {"column", tr("Column")},
                                 {"found", tr("Found")},
                                 {"expected", tr("Expected")},
                                 {"game", tr("Game")},
                                 {"true-in", tr("True in")},
                                 {"fixable", tr("Fixable")},
                                 {"note", tr("Note")}}};
    for (const AuditFinding& finding : findings) {
        table.rows.push_back({{doc::number_cell(finding.line),
                               {finding.name},
                               {finding.column},
                               finding_value_cell(finding.found),
                               finding_value_cell(finding.expected),
                               {finding.game},
                               {finding.true_in},
                               {finding.fixable},
                               finding.note.empty() ? doc::Cell{} : doc::phrase_cell(finding.note)},
                              finding.sources});
    }
    return table;
}

doc::Table skipped_table(const std::vector<AuditSkip>& skipped) {
    doc::Table table{.caption = tr("Skipped"), .columns = {{"line", tr("Line")}, {"why", tr("Why")}}};
    for (const AuditSkip& skip : skipped) {
        table.rows.push_back({{doc::number_cell(skip.line), doc::phrase_cell(skip.why)}});
    }
    return table;
}

doc::Table missing_table(const std::vector<MissingRow>& missing) {
    doc::Table table{.caption = tr("Rows that a table lacks"),
                     .columns = {{"line", tr("Line")}, {"name", tr("Name")}, {"game", tr("Game")}}};
    for (const MissingRow& row : missing) {
        table.rows.push_back({{doc::number_cell(row.line), {row.name}, {row.game}}, row.sources});
    }
    return table;
}

Phrase stale_tag_phrase(const AuditResult& result) {
    return result.tagged_game.empty()
               ? Phrase()
               : tr("The version tag says %1. Change it when you have checked the prose.").arg(result.tagged_game);
}

doc::Document audit_document(const AuditResult& result) {
    doc::Document document{tr("Audit against %1").arg(result.game), {result.game}};
    document.blocks.emplace_back(doc::paragraph(tr("Cells checked: %1. Wrong: %2. Places skipped: %3.")
                                                    .arg(result.checked)
                                                    .arg(static_cast<long>(result.findings.size()))
                                                    .arg(static_cast<long>(result.skipped.size()))));
    if (!result.tagged_game.empty()) {
        document.blocks.emplace_back(doc::paragraph(stale_tag_phrase(result)));
    }
    for (doc::Table& table :
         std::vector{findings_table(result.findings), missing_table(result.missing), skipped_table(result.skipped)}) {
        if (!table.rows.empty()) {
            document.blocks.emplace_back(std::move(table));
        }
    }
    return document;
}

std::string audit_json(const AuditResult& result) {
    return "{\"game\":" + json_value(result.game) + ",\"checked\":" + std::to_string(result.checked) +
           ",\"findings\":" + json_rows(findings_table(result.findings)) +
           ",\"missing\":" + json_rows(missing_table(result.missing)) +
           ",\"skipped\":" + json_rows(skipped_table(result.skipped)) + "}\n";
}

} // namespace farlook
