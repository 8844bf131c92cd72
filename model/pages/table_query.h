#pragma once

#include "model/document/document.h"

/// Choosing and ordering the rows and columns of any table. Faults throw BadInput, naming the field.
namespace farlook::pages {

std::size_t column_index(const std::vector<doc::Column>& columns, std::string_view key, const char* field);

/// One "KEY=VALUE", or a comparison.
class RowCondition {
public:
    RowCondition(const std::vector<doc::Column>& columns, std::string_view text);

    bool holds_for(const doc::Row& row) const;

private:
    bool equals(const doc::Value& value) const;

    std::size_t column_ = 0;
    std::string sign_;
    std::string wanted_;
    std::optional<Fraction> number_;
};

/// Keys between commas; a '-' before a key sorts downwards. Unknown values come last either way.
void sort_rows(doc::Table& table, std::string_view keys);
void keep_columns(doc::Table& table, const std::vector<std::string>& keys);

} // namespace farlook::pages
