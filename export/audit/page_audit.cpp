#include "export/audit/page_audit.h"

#include "export/audit/made_tables.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr std::size_t most_audit_remarks = 200'000;

std::string with_plain_line_ends(std::string_view text) {
    return replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
}

/// Makes the edits, and notes each run of lines that they change.
void apply_edits(const PageText& page, std::vector<PageEdit> edits, AuditResult& result) {
    std::sort(edits.begin(), edits.end(),
              [](const PageEdit& left, const PageEdit& right) { return left.range.begin < right.range.begin; });
    const std::string_view text = page.text();
    std::size_t copied = 0;
    for (auto edit = edits.begin(); edit != edits.end();) {
        TextRange lines = page.whole_lines(edit->range);
        result.fixed_text += text.substr(copied, lines.begin - copied);
        copied = lines.begin;
        std::string after;
        for (; edit != edits.end() && edit->range.begin <= lines.end; ++edit) {
            if (edit->range.begin >= copied) {
                after.append(text.substr(copied, edit->range.begin - copied)).append(edit->markup);
                copied = edit->range.end;
                lines.end = page.whole_lines(edit->range).end;
            }
        }
        after += text.substr(copied, lines.end - copied);
        copied = lines.end;
        result.fixed_text += after;
        result.changes.push_back(
            {page.line_at(lines.begin), with_plain_line_ends(lines.in(text)), with_plain_line_ends(after)});
    }
    result.fixed_text += text.substr(copied);
    result.fixed_page = page.encoded(result.fixed_text);
}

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
        if (node.kind == WikiNode::Kind::Template &&
            (inside.find("\n{|") != std::string::npos || inside.find("{{!}}-") != std::string::npos)) {
            audit.skip(node.range.begin, unread);
        }
    }
}

} // namespace

PageAudit::PageAudit(const WikiOutline& outline, const AuditOptions& options)
    : outline_(outline),
      options_(options),
      templates_(options.templates ? options.templates : WikiTemplates::built_in()) {
    result_.game = options.game;
}

VisibleText PageAudit::visible(TextRange range) {
    // A cell is read once for each place that it spans or each table that it is in, so the page's size is no bound.
    bytes_read_ += range.size();
    if (bytes_read_ > largest_wiki_page + 10 * page().text().size()) {
        page().refuse(range.begin, "long cells span or nest past the limit for an audit");
    }
    return visible_text(outline_, range, *templates_);
}

const FactIndex& PageAudit::facts(AuditSubject subject, const std::string& game) {
    auto found = facts_.find({subject, game});
    if (found == facts_.end()) {
        constexpr std::array<const char*, 3> table_names{"items", "monsters", "artifacts"};
        doc::Table table = options_.fact_table(game, table_names.at(static_cast<std::size_t>(subject)));
        found = facts_.try_emplace({subject, game}, subject, std::move(table)).first;
    }
    return found->second;
}

void PageAudit::skip(std::size_t offset, Phrase why) {
    if (result_.skipped.size() == most_audit_remarks) {
        page().refuse(offset, "more than 200,000 places are skipped, the limit for an audit");
    }
    result_.skipped.push_back({page().line_at(offset), std::move(why)});
}

std::size_t PageAudit::report(std::size_t offset, AuditFinding finding) {
    if (result_.findings.size() == most_audit_remarks) {
        page().refuse(offset, "more than 200,000 cells are wrong, the limit for an audit");
    }
    finding.line = page().line_at(offset);
    result_.findings.push_back(std::move(finding));
    return result_.findings.size() - 1;
}

void PageAudit::correct(const StatedFact& fact, std::size_t finding, std::vector<PageEdit> edits) {
    Correction& correction = corrections_[fact.cell.content.begin];
    if (correction.findings.empty() || correction.edits.front().markup == edits.front().markup) {
        correction.edits = std::move(edits);
        correction.findings.push_back(finding);
        correction.uses = fact.uses;
    }
}

AuditResult PageAudit::finish() {
    for (const auto& [offset, correction] : corrections_) {
        if (correction.findings.size() == correction.uses) {
            edits_.insert(edits_.end(), correction.edits.begin(), correction.edits.end());
            for (const std::size_t finding : correction.findings) {
                result_.findings[finding].fixed = true;
            }
        }
    }
    const auto by_line = [](const auto& left, const auto& right) { return left.line < right.line; };
    std::stable_sort(result_.findings.begin(), result_.findings.end(), by_line);
    std::stable_sort(result_.skipped.begin(), result_.skipped.end(), by_line);
    apply_edits(page(), std::move(edits_), result_);
    return std::move(result_);
}

AuditResult audit_page(std::string_view bytes, const AuditOptions& options) {
    const PageText page(bytes);
    const WikiOutline outline(page);
    const std::vector<WikiTable> tables = read_wiki_tables(outline);
    PageAudit audit(outline, options);
    skip_unread_markup(audit);
    MadeTables made_tables(audit, tables);
    std::size_t made_until = 0;
    for (const WikiTable& table : tables) {
        if (table.range.begin < made_until) {
            continue;
        }
        if (made_tables.audit(table)) {
            made_until = table.range.end;
        } else if (!audit_box_table(audit, table)) {
            audit_fact_table(audit, table);
        }
    }
    for (const WikiNode& node : outline.nodes()) {
        if (node.kind == WikiNode::Kind::Template) {
            audit_box_template(audit, node);
        }
    }
    return audit.finish();
}

} // namespace farlook
