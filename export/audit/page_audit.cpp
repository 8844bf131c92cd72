#include "export/audit/page_audit.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr std::size_t most_audit_remarks = 200'000;

/// One for each run of lines that the edits touch.
std::vector<PageChange> changes_from(const PageText& page, std::vector<PageEdit> edits) {
    std::stable_sort(edits.begin(), edits.end(),
                     [](const PageEdit& left, const PageEdit& right) { return left.range.begin < right.range.begin; });
    const std::string_view text = page.text();
    std::vector<PageChange> changes;
    for (auto edit = edits.begin(); edit != edits.end();) {
        TextRange lines = page.whole_lines(edit->range);
        std::size_t copied = lines.begin;
        std::string after;
        for (; edit != edits.end() && edit->range.begin <= lines.end; ++edit) {
            if (edit->range.begin >= copied) {
                after.append(text.substr(copied, edit->range.begin - copied)).append(edit->markup);
                copied = edit->range.end;
                lines.end = std::max(lines.end, page.whole_lines({copied, std::max(copied, edit->tied_until)}).end);
            }
        }
        after += text.substr(copied, lines.end - copied);
        if (after != lines.in(text)) {
            changes.push_back({page.line_at(lines.begin), lines.begin, std::string(lines.in(text)), std::move(after)});
        }
    }
    return changes;
}

std::string with_changes(const PageText& page, const std::vector<PageChange>& changes) {
    std::string text;
    std::size_t copied = 0;
    for (const PageChange& change : changes) {
        text.append(page.text(), copied, change.offset - copied).append(change.after);
        copied = change.offset + change.before.size();
    }
    text.append(page.text(), copied);
    return text;
}

} // namespace

std::string changed_page(std::string_view bytes, const std::vector<PageChange>& changes) {
    const PageText page(bytes);
    return page.encoded(with_changes(page, changes));
}

std::string changed_text(std::string_view bytes, const std::vector<PageChange>& changes) {
    return with_changes(PageText(bytes), changes);
}

PageAudit::PageAudit(const WikiOutline& outline, const AuditOptions& options)
    : outline_(outline),
      options_(options),
      templates_(options.templates ? options.templates : WikiTemplates::built_in()) {}

VisibleText PageAudit::visible(TextRange range) {
    // A cell is read once for each place that it spans or each table that it is in, so the page's size is no bound.
    bytes_read_ += range.size();
    if (bytes_read_ > largest_wiki_page + 10 * page().text().size()) {
        page().refuse(range.begin, tr("long cells span or nest past the limit for an audit"));
    }
    return visible_text(outline_, range, *templates_);
}

const AuditGame* PageAudit::find_game(const std::string& id) const {
    const auto found = std::find_if(options_.games.begin(), options_.games.end(),
                                    [&](const AuditGame& game) { return game.id == id; });
    return found == options_.games.end() ? nullptr : &*found;
}

bool PageAudit::is_official(const std::string& id) const {
    const AuditGame* game = find_game(id);
    return game != nullptr && game->official;
}

std::vector<std::string> PageAudit::kin_of(const std::string& id) const {
    const AuditGame* own = find_game(id);
    std::vector<std::string> kin;
    for (const AuditGame& game : options_.games) {
        if (game.id != id && (game.official || (own != nullptr && game.id == own->ancestor))) {
            kin.push_back(game.id);
        }
    }
    return kin;
}

void PageAudit::skip(std::size_t offset, Phrase why) {
    if (result_.skipped.size() == most_audit_remarks) {
        page().refuse(offset, tr("more than 200,000 places are skipped, the limit for an audit"));
    }
    result_.skipped.push_back({page().line_at(offset), std::move(why)});
}

void PageAudit::list_missing(std::size_t offset, MissingRow row) {
    if (result_.missing.size() == most_audit_remarks) {
        page().refuse(offset, tr("more than 200,000 rows are missing, the limit for an audit"));
    }
    row.line = page().line_at(offset);
    result_.missing.push_back(std::move(row));
}

std::size_t PageAudit::report(std::size_t offset, AuditFinding finding) {
    if (result_.findings.size() == most_audit_remarks) {
        page().refuse(offset, tr("more than 200,000 cells are wrong, the limit for an audit"));
    }
    finding.line = page().line_at(offset);
    result_.findings.push_back(std::move(finding));
    return result_.findings.size() - 1;
}

void PageAudit::correct(std::size_t offset, std::size_t rows, std::size_t finding, const std::vector<PageEdit>& edits) {
    Correction& correction = corrections_[offset];
    correction.is_disputed = correction.is_disputed ||
                             (!correction.edits.empty() && correction.edits.front().markup != edits.front().markup);
    if (correction.edits.empty()) {
        correction.edits = edits;
    }
    correction.findings.push_back(finding);
    correction.rows = rows;
}

AuditResult PageAudit::finish() {
    for (const auto& [offset, correction] : corrections_) {
        const bool is_agreed = !correction.is_disputed && correction.findings.size() == correction.rows;
        if (is_agreed) {
            for (PageEdit edit : correction.edits) {
                edit.tied_until = offset;
                edits_.push_back(std::move(edit));
            }
        }
        for (const std::size_t finding : correction.findings) {
            result_.findings[finding].fixable = is_agreed;
            if (!is_agreed) {
                result_.findings[finding].note = tr("It shares the cell with others: move it to its own.");
            }
        }
    }
    const auto by_line = [](const auto& left, const auto& right) { return left.line < right.line; };
    std::stable_sort(result_.findings.begin(), result_.findings.end(), by_line);
    std::stable_sort(result_.skipped.begin(), result_.skipped.end(), by_line);
    result_.changes = changes_from(page(), std::move(edits_));
    return std::move(result_);
}

} // namespace farlook
