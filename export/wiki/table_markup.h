#pragma once

#include "export/wiki/inline_markup.h"

namespace farlook {

/// A sortable table, one row to a line, under the comment that names its command.
std::string wiki_table(const doc::Table& table, const WikiInlines& inlines);

/// The arguments in the table's comment: all that it takes to make the same markup again.
std::vector<std::string> full_command(const doc::Table& table, const doc::Document& document,
                                      const ExportOptions& options);

} // namespace farlook
