#pragma once

#include "export/audit/tables/table_match.h"

namespace farlook {

/// What a commented table is held against.
struct Renewal {
    const RemadeTable& right;
    /// As it was made for the comment's own game, which shows what the editor has changed. Null if that fails now.
    const RemadeTable* original = nullptr;
    std::string game; ///< Empty for a table of several.
    std::string original_game;
    std::string comment;
    bool is_of_facts = false; ///< Its rows may be items or monsters.
    std::function<const RemadeTable*(const std::string& game)> made_for;
};

/// Puts the table's stale figures and their citations right. All that an editor has written in it stays.
void renew_table(PageAudit& audit, const WikiTable& table, const std::vector<TableSection>& sections,
                 const Renewal& renewal);

} // namespace farlook
