#pragma once

#include "export/writer.h"

namespace farlook {

/// The document as a wiki would have it. A page on a subject loses what belongs to Farlook's interface and gains a
/// lead; any table of odds is headed in words.
doc::Document wiki_article(doc::Document document, const ExportOptions& options);

/// Puts the infobox first, and the sentence that defines the subject at the start of the first paragraph.
void add_lead(doc::Document& article, const doc::Subject& subject);

/// "Plane of [[Water]]" becomes "[[Plane of Water]]".
void join_split_names(doc::Inlines& content);

} // namespace farlook
