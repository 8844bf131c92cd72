#pragma once

#include "export/audit/whole_wiki/worklist.h"
#include "export/spool.h"

/// What is written of a whole wiki, and waits on disk until the last page has been read.
namespace farlook {

/// Every finding, missing row, skipped place and unreadable page.
class WikiReport {
public:
    void add(const WikiPage& page, const PageOutcome& outcome);
    TextBlocks json(const Worklist& worklist) const;

private:
    Spool findings_;
    Spool missing_;
    Spool skipped_;
    Spool unreadable_;
};

/// A dump with a new revision of each changed page.
class FixedDump {
public:
    /// The changes are some or all of the page's audit. False if the page has a character that XML cannot hold.
    bool add(const WikiPage& page, const AuditResult& result, const std::vector<PageChange>& changes);
    long pages() const { return count_; }
    TextBlocks xml() const;

private:
    Spool pages_;
    long count_ = 0;
};

} // namespace farlook
