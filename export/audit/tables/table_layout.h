#pragma once

#include "export/audit/facts/names.h"
#include "export/audit/page_context.h"
#include "export/audit/tables/table_sections.h"

#include <map>

namespace farlook {

struct ColumnRole {
    enum class Kind { Unknown, Names, Game, Fact, Ornament };

    Kind kind = Kind::Unknown;
    std::string key;     ///< Of a fact.
    std::string heading; ///< Without the name of a game.
};

/// What a table's rows are, and what each of its columns holds.
struct TableLayout {
    AuditSubject subject = AuditSubject::Items;
    std::size_t name_column = 0; ///< The first, where lists stand side by side.
    std::vector<ColumnRole> columns;
    /// The names in that column, by row of the table.
    std::map<std::size_t, std::vector<WrittenName>> names;
};

/// Nothing if it is no table of facts.
std::optional<TableLayout> find_layout(PageAudit& audit, const WikiTable& table, const TableSection& section,
                                       const Surroundings& around);

} // namespace farlook
