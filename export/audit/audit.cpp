#include "export/audit/audit.h"

#include "export/audit/boxes.h"
#include "export/audit/price_lists.h"
#include "export/audit/tables/fact_table.h"
#include "export/audit/tables/made_tables.h"
#include "model/text/strings.h"

namespace farlook {
namespace {

/// Tables that the reader cannot see must not seem to have passed.
void skip_unread_markup(PageAudit& audit) {
    const std::string& text = audit.page().text();
    for (const std::size_t offset : audit.outline().stray_brackets()) {
        audit.skip(offset, tr("%1 has no partner.").arg(in_quotes(text.substr(offset, 2))));
    }
    const Phrase unread = tr("Farlook reads no table that is in HTML or inside a template.");
    const std::string skeleton = lower_case(audit.outline().skeleton());
    for (std::size_t at = skeleton.find("<table"); at != std::string::npos; at = skeleton.find("<table", at + 1)) {
        audit.skip(at, unread);
    }
    std::size_t covered = 0;
    for (const WikiNode& node : audit.outline().nodes()) {
        if (node.range.begin < covered) {
            continue;
        }
        covered = node.range.end;
        const std::string_view inside = node.inside.in(text);
        if ((node.kind == WikiNode::Kind::Template || node.kind == WikiNode::Kind::Hidden) &&
            (inside.find("\n|-") != std::string::npos || inside.find("\n{|") != std::string::npos ||
             inside.find("{{!}}-") != std::string::npos)) {
            audit.skip(node.range.begin, unread);
        }
    }
}

} // namespace

AuditResult audit_page(std::string_view bytes, const AuditOptions& options, const std::string& title) {
    const PageText page(bytes);
    const WikiOutline outline(page);
    const std::vector<WikiTable> tables = read_wiki_tables(outline);
    PageAudit audit(outline, options);
    const PageContext context(audit, title);
    skip_unread_markup(audit);
    MadeTables made_tables(audit, tables);
    std::size_t made_until = 0;
    for (const WikiTable& table : tables) {
        if (table.range.begin < made_until) {
            continue;
        }
        const Surroundings around = context.around(table);
        if (made_tables.audit(table, context.around(table.range.begin).scope)) {
            made_until = table.range.end;
        } else if (!audit_box_table(audit, table, around)) {
            audit_fact_table(audit, table, around);
        }
    }
    audit_box_templates(audit, context);
    audit_price_lists(audit, context);
    AuditResult result = audit.finish();
    result.game = context.scope().game.empty() ? options.game : context.scope().game;
    result.tagged_game = context.tagged_game() == result.game ? "" : context.tagged_game();
    return result;
}

} // namespace farlook
