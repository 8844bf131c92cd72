#include "export/audit/tables/missing_rows.h"

#include "export/wiki/wiki_words.h"

#include <algorithm>

namespace farlook {

void list_missing_rows(PageAudit& audit, const WikiTable& table, const std::vector<FactRow>& rows) {
    constexpr std::size_t fewest_rows = 4;
    std::set<std::string> names;
    for (const FactRow& row : rows) {
        names.insert(row.name());
    }
    if (names.size() < fewest_rows) {
        return;
    }
    // A table of weapons has a few tools in it too, so a group need not hold every row.
    const FactRow& typical = rows[rows.size() / 2];
    for (const std::string& group : words_in(typical["groups"].value)) {
        const std::size_t members = typical.index->rows_in_group(group).size();
        if (rows.size() * 3 < members * 2) {
            return;
        }
        std::vector<FactRow> lacking = typical.index->rows_in_group(group);
        const std::size_t present =
            std::erase_if(lacking, [&](const FactRow& row) { return names.contains(row.name()); });
        if (present * 10 < names.size() * 9) {
            continue;
        }
        lacking.resize(present * 3 >= members * 2 ? lacking.size() : 0);
        for (const FactRow& row : lacking) {
            audit.list_missing(table.range.begin, {0, row.name(), row.index->game(), row.row->sources});
        }
        return;
    }
}

} // namespace farlook
