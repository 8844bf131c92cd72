#pragma once

#include "export/audit/cells/judge.h"

/// Edits that change a part of a cell and leave the rest. Each gives none where a footnote or style would be lost.
namespace farlook {

/// The markup behind a non-empty part of the text, with the whole of each link and template that gives some of it.
TextRange markup_of(const VisibleText& seen, TextRange part);

/// Whether the markup can go without losing a footnote, comment or template, or unbalancing a style.
bool is_plain_markup(const PageAudit& audit, TextRange range);

/// A link around the figure stays, unless `takes_links`.
std::vector<PageEdit> figure_edits(const PageAudit& audit, const VisibleText& seen, TextRange part, std::string markup,
                                   bool takes_links = false);

/// The new word is a link if the old one was.
std::vector<PageEdit> word_edits(const PageAudit& audit, const VisibleText& seen, TextRange part,
                                 const std::string& word);

/// Renews the cell's sort keys, unless the editor chose them to differ from the figure.
std::vector<PageEdit> sort_key_edits(const PageAudit& audit, const Statement& said, const Judgement& judgement);

Phrase by_hand_phrase();

} // namespace farlook
