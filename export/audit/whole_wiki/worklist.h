#pragma once

#include "export/audit/audit.h"
#include "export/audit/whole_wiki/wiki_page.h"
#include "model/text/phrase.h"

#include <set>

namespace farlook {

/// The worklist names so many pages, and counts the rest.
constexpr std::size_t longest_worklist = 2000;

/// A page that needs work.
struct WorklistEntry {
    std::string title;
    long stale = 0; ///< Figures that are wrong for the chosen game.
    long wrong = 0; ///< For any game.
    long fixable = 0;
    long missing = 0;
    long skipped = 0;
    std::string names; ///< Of its first findings.

    WorklistEntry(std::string page_title, const AuditResult& result, const std::string& game);
    /// The most stale first.
    bool operator<(const WorklistEntry& other) const;
};

/// What came of one page of a wiki.
struct PageOutcome {
    std::optional<AuditResult> result; ///< Nothing if the page was left out or cannot be read.
    Phrase problem;
};

/// Audits page after page, in memory that does not grow with their number.
class Worklist {
public:
    explicit Worklist(AuditOptions options) : options_(std::move(options)) {}

    /// Only articles and templates are audited: what people wrote on talk and user pages is theirs.
    PageOutcome add(const WikiPage& page);

    bool has_errors() const { return wrong_ > 0 || unreadable_count_ > 0; }
    long pages_seen() const { return audited_ + left_out_ + unreadable_count_; }
    Phrase summary() const;
    doc::Table table() const;
    doc::Document document() const;
    /// The keys of the JSON report that come before its lists of every finding.
    std::string json_keys() const;

private:
    AuditOptions options_;
    std::multiset<WorklistEntry> entries_;
    std::vector<std::pair<std::string, Phrase>> unreadable_;
    long audited_ = 0;
    long left_out_ = 0;
    long unreadable_count_ = 0;
    long needing_work_ = 0;
    long of_other_release_ = 0;
    long checked_ = 0;
    long wrong_ = 0;
    long skipped_ = 0;
};

} // namespace farlook
