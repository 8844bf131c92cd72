#pragma once

#include "export/audit/page_audit.h"

namespace farlook {

/// Points a footnote at the first of the new sources, if it is a plain citation of one of the old sources' files and
/// no other place uses it by name. An editor's comment in it stays, and so does all of one that already cites that
/// game.
std::optional<PageEdit> renewed_citation(const PageAudit& audit, TextRange citation,
                                         const std::vector<Source>& old_sources,
                                         const std::vector<Source>& new_sources);

/// Whether the footnote has text, and a name by which another place, with no text of its own, uses it.
bool is_used_by_name(const PageAudit& audit, TextRange citation);

} // namespace farlook
