#pragma once

#include "export/audit/game_scope.h"
#include "export/audit/tables/table_match.h"

namespace farlook {

/// Audits the tables that carry Farlook's comment, by making them again.
class MadeTables {
public:
    using Arguments = std::vector<std::string>;

    MadeTables(PageAudit& audit, const std::vector<WikiTable>& tables);

    /// False if the table has no such comment, or its command does not run.
    bool audit(const WikiTable& table, const GameScope& scope);

private:
    struct Run {
        std::vector<RemadeTable> tables;
        Phrase error;
    };

    std::optional<Arguments> arguments_above(const WikiTable& table) const;
    const Run& run(const Arguments& arguments, std::size_t offset);
    /// A command such as `diff` makes several tables. Null if none is like the page's.
    const RemadeTable* most_alike(const Arguments& arguments, const WikiTable& table, const WrittenRows& written);

    PageAudit& audit_;
    bool has_one_game_ = false;
    std::map<Arguments, Run> runs_;
    std::size_t bytes_made_ = 0;
};

} // namespace farlook
