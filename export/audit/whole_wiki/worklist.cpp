#include "export/audit/whole_wiki/worklist.h"

#include "export/formats/json.h"
#include "model/document/cells.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <tuple>

namespace farlook {
namespace {

bool is_audited(const WikiPage& page) {
    constexpr long template_space = 10;
    constexpr std::string_view redirect = "#redirect";
    return page.is_wikitext && (page.space == 0 || page.space == template_space) &&
           !same_ignoring_case(trimmed(page.bytes).substr(0, redirect.size()), redirect);
}

} // namespace

WorklistEntry::WorklistEntry(std::string page_title, const AuditResult& result, const std::string& game)
    : title(std::move(page_title)),
      wrong(std::ssize(result.findings)),
      missing(std::ssize(result.missing)),
      skipped(std::ssize(result.skipped)) {
    constexpr std::size_t most_names = 3;
    std::vector<std::string> first;
    for (const AuditFinding& finding : result.findings) {
        stale += finding.game == game ? 1 : 0;
        fixable += finding.fixable ? 1 : 0;
        if (first.size() <= most_names && std::count(first.begin(), first.end(), finding.name) == 0) {
            first.push_back(first.size() == most_names ? "…" : finding.name);
        }
    }
    names = joined(first, ", ");
}

bool WorklistEntry::operator<(const WorklistEntry& other) const {
    return std::tie(other.stale, other.wrong, other.missing, title) < std::tie(stale, wrong, missing, other.title);
}

PageOutcome Worklist::add(const WikiPage& page) {
    PageOutcome outcome{{}, page.problem};
    try {
        if (outcome.problem.empty() && is_audited(page)) {
            outcome.result = audit_page(page.bytes, options_, page.title);
        }
    } catch (const BadInput& error) {
        outcome.problem = error.phrase();
    }
    if (!outcome.result) {
        ++(outcome.problem.empty() ? left_out_ : unreadable_count_);
        if (!outcome.problem.empty() && unreadable_.size() < longest_worklist) {
            unreadable_.emplace_back(page.title, outcome.problem);
        }
        return outcome;
    }
    const AuditResult& result = *outcome.result;
    ++audited_;
    checked_ += result.checked;
    wrong_ += std::ssize(result.findings);
    skipped_ += std::ssize(result.skipped);
    of_other_release_ += result.game != options_.game ? 1 : 0;
    if (!result.findings.empty() || !result.missing.empty()) {
        ++needing_work_;
        entries_.emplace(page.title, result, options_.game);
        if (entries_.size() > longest_worklist) {
            entries_.erase(std::prev(entries_.end()));
        }
    }
    return outcome;
}

Phrase Worklist::summary() const {
    std::vector<Phrase> parts{
        tr("Pages audited: %1. In need of work: %2. Cells checked: %3. Wrong: %4. Places skipped: %5.")
            .arg(audited_)
            .arg(needing_work_)
            .arg(checked_)
            .arg(wrong_)
            .arg(skipped_)};
    if (unreadable_count_ > 0) {
        parts.push_back(tr("Pages that cannot be read: %1.").arg(unreadable_count_));
    }
    if (left_out_ > 0) {
        parts.push_back(tr("Redirects, talk pages and others that are no articles: %1.").arg(left_out_));
    }
    if (of_other_release_ > 0) {
        parts.push_back(
            tr("Pages checked against the game of their own title or version tag: %1.").arg(of_other_release_));
    }
    return Phrase::list(std::move(parts), " ");
}

doc::Table Worklist::table() const {
    doc::Table table{.columns = {{"page", tr("Page")},
                                 {"stale", tr("Stale for %1").arg(options_.game)},
                                 {"wrong", tr("Wrong in all")},
                                 {"fixable", tr("Fixable")},
                                 {"missing", tr("Rows missing")},
                                 {"skipped", tr("Skipped")},
                                 {"about", tr("About")}}};
    for (const WorklistEntry& entry : entries_) {
        table.rows.push_back({{doc::link_cell(entry.title),
                               {entry.stale},
                               {entry.wrong},
                               {entry.fixable},
                               {entry.missing},
                               {entry.skipped},
                               {entry.names}}});
    }
    return table;
}

doc::Document Worklist::document() const {
    doc::Document document{tr("Audit against %1").arg(options_.game), {options_.game}, {doc::paragraph(summary())}};
    if (!entries_.empty()) {
        document.blocks.emplace_back(doc::Heading{tr("Pages in need of work")});
        if (needing_work_ > std::ssize(entries_)) {
            document.blocks.emplace_back(
                doc::paragraph(tr("These are the %1 that are most stale. The JSON report has every finding.")
                                   .arg(std::ssize(entries_))));
        }
        document.blocks.emplace_back(table());
    }
    if (!unreadable_.empty()) {
        doc::Table table{.columns = {{"page", tr("Page")}, {"why", tr("Why")}}};
        for (const auto& [title, problem] : unreadable_) {
            table.rows.push_back({{doc::link_cell(title), doc::phrase_cell(problem)}});
        }
        document.blocks.emplace_back(doc::Heading{tr("Pages that cannot be read")});
        document.blocks.emplace_back(std::move(table));
    }
    return document;
}

std::string Worklist::json_keys() const {
    return "\"game\":" + json_value(options_.game) + ",\"audited\":" + std::to_string(audited_) +
           ",\"left-out\":" + std::to_string(left_out_) + ",\"needing-work\":" + std::to_string(needing_work_) +
           ",\"checked\":" + std::to_string(checked_) + ",\"pages\":" + json_rows(table());
}

} // namespace farlook
