#pragma once

#include "export/audit/report.h"
#include "export/bulk/bulk_export.h"

namespace farlook::test {

/// Every printable character alone, doubled and within a word, and texts that are markup in some format.
std::vector<std::string> hostile_texts();
/// Each text as a cell, a bold cell, a link's label and a link's target.
doc::Table hostile_table();
/// Each text as a heading, a paragraph and a list item.
doc::Document hostile_prose();
/// A row for each printable character, as a glyph.
doc::Table glyph_table();

Source sample_source(int line);
/// One cell of each type.
doc::Table typed_table();
/// A box, a heading, prose, messages and a table.
doc::Document sample_article();
BulkContents sample_contents();

/// Facts of two made-up games, "new" and "old", so that the audit is tested apart from the knowledge base.
doc::Table sample_facts(const std::string& game, const std::string& name);
/// Runs only `table items` and `table monsters`.
AuditOptions sample_audit_options();

std::string written(const doc::Document& document, Format format, Dialect dialect = Dialect::NetHackWiki);
std::string written(const doc::Table& table, Format format, Dialect dialect = Dialect::NetHackWiki);

} // namespace farlook::test
