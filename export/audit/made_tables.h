#pragma once

#include "export/audit/remade_table.h"

namespace farlook {

/// Audits the tables that carry Farlook's comment, by making them again.
class MadeTables {
public:
    MadeTables(PageAudit& audit, const std::vector<WikiTable>& tables);

    /// False if the table has no such comment, or its command does not run.
    bool audit(const WikiTable& table);

private:
    using Arguments = std::vector<std::string>;

    struct Run {
        std::vector<RemadeTable> tables;
        std::string error;
    };

    std::optional<Arguments> arguments_above(const WikiTable& table) const;
    const Run& run(const Arguments& arguments, std::size_t offset);
    void report(std::size_t offset, AuditFinding finding);
    void compare_shapes(const WikiTable& table, const TableWords& found, const RemadeTable& remade);
    void compare_cells(const TableWords& found, const TableWords::Row& row, const RemadeTable& remade,
                       const Arguments& arguments);
    std::vector<std::string> games_that_say(const TableWords& found, const TableWords::Row& row, std::size_t column,
                                            const Arguments& arguments);

    PageAudit& audit_;
    bool follows_chosen_game_ = false;
    std::map<Arguments, Run> runs_;
    std::size_t bytes_made_ = 0;
};

} // namespace farlook
