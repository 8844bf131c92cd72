#pragma once

#include "model/game/knowledge.h"

namespace farlook::pages {

struct TableName {
    std::string name;
    Phrase title;
};

std::vector<TableName> table_names(const Knowledge& knowledge);
/// The same, with the columns "name" and "title".
doc::Table table_list(const Knowledge& knowledge);

struct TableRequest {
    std::string name;
    /// Keys, in the order to show. Empty for all of them.
    std::vector<std::string> columns;
    /// Each is KEY=VALUE, or uses one of != < <= > >= and ~ (contains). A list matches by any member. All must hold.
    std::vector<std::string> where;
    /// Keys between commas; a '-' before a key sorts downwards.
    std::string sort;
    /// With no `columns`, gives only those that suit a screen or a wiki page.
    bool main_columns_only = false;
};

/// With several games, a "game" column comes first. Throws BadInput for an unknown table, key or bad condition, with
/// the field "name", "columns", "where" or "sort", and Unsupported if it is known for none of the games.
doc::Table table(const Knowledge& knowledge, const Knowledge::Games& games, const TableRequest& request);

} // namespace farlook::pages
