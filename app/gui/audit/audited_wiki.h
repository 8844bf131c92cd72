#pragma once

#include "export/audit/whole_wiki/worklist.h"

#include <atomic>

namespace farlook::gui {

struct AuditProgress {
    std::atomic<long> pages = 0;
    std::atomic<int> percent = 0;
};

/// A page that needs work, or cannot be read.
struct AuditedPage {
    WorklistEntry entry;
    WikiPage page;
    AuditResult result;
    std::vector<bool> accepted;
};

struct AuditedWiki {
    doc::Document worklist;
    Phrase summary;
    std::vector<AuditedPage> pages; ///< The most stale first.
};

/// For a dump or a folder. Throws BadInput or Cancelled.
AuditedWiki audit_wiki(const std::string& path, const AuditOptions& options, AuditProgress& progress,
                       const std::atomic<bool>& cancelled);

} // namespace farlook::gui
