#include "model/pages/table_query.h"

#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::pages {
namespace {

/// Hyphens and spaces are one, since the vocabularies use both. A lone character is a symbol, whose case matters.
std::string comparable_text(std::string_view text) {
    return text.size() == 1 ? std::string(text) : replaced(lower_case(text), "-", " ");
}

} // namespace

std::size_t column_index(const std::vector<doc::Column>& columns, std::string_view key, const char* field) {
    const std::string wanted = replaced(lower_case(trimmed(key)), "_", "-");
    std::vector<std::string> keys;
    for (const doc::Column& column : columns) {
        if (column.key == wanted) {
            return keys.size();
        }
        keys.push_back(column.key);
    }
    throw BadInput(unknown_name(tr("column"), key, keys), field);
}

RowCondition::RowCondition(const std::vector<doc::Column>& columns, std::string_view text) {
    const std::size_t place = std::min(text.find_first_of("=!<>~"), text.size());
    const bool is_long_sign = text.substr(place).size() > 1 && text[place + 1] == '=' && text[place] != '=';
    sign_ = text.substr(place, is_long_sign ? 2 : 1);
    if (sign_.empty() || sign_ == "!" || sign_ == "~=") {
        throw BadInput(tr("%1 is not KEY=VALUE, or a comparison such as 'price>=100'").arg(in_quotes(text)), "where");
    }
    column_ = column_index(columns, text.substr(0, place), "where");
    const std::string_view value = trimmed(text.substr(place + sign_.size()));
    wanted_ = comparable_text(value);
    if (const std::optional<long> number = parse_integer(value)) {
        number_ = Fraction(*number);
    } else if (wanted_ == "yes" || wanted_ == "true" || wanted_ == "no" || wanted_ == "false") {
        number_ = Fraction(wanted_ == "yes" || wanted_ == "true" ? 1 : 0);
    } else if (sign_[0] == '<' || sign_[0] == '>') {
        throw BadInput(tr("%1 is not a whole number, which %2 needs").arg(in_quotes(value)).arg(sign_), "where");
    }
}

bool RowCondition::equals(const doc::Value& value) const {
    if (number_ && doc::numeric_value(value) == number_) {
        return true;
    }
    const std::vector<std::string> members = members_of(value);
    return members.empty() ? wanted_.empty() : std::any_of(members.begin(), members.end(), [&](const auto& member) {
        return comparable_text(member) == wanted_;
    });
}

bool RowCondition::holds_for(const doc::Row& row) const {
    const doc::Value& value = row.cells[column_].value;
    if (sign_ == "=" || sign_ == "!=") {
        return equals(value) == (sign_ == "=");
    }
    if (sign_ == "~") {
        return comparable_text(doc::plain_text(value)).find(wanted_) != std::string::npos;
    }
    const std::optional<Fraction> number = doc::numeric_value(value);
    if (!number) {
        return false;
    }
    return *number == *number_ ? sign_.size() == 2 : (*number < *number_) == (sign_[0] == '<');
}

void sort_rows(doc::Table& table, std::string_view keys) {
    std::vector<std::pair<std::size_t, bool>> order;
    for (const std::string& key : split(keys, ',')) {
        const bool downwards = key.starts_with('-');
        order.emplace_back(column_index(table.columns, key.substr(downwards ? 1 : 0), "sort"), downwards);
    }
    if (order.size() > table.columns.size()) {
        throw BadInput(tr("there are more keys to sort by than columns"), "sort");
    }
    const auto comes_first = [&order](const doc::Row& left, const doc::Row& right) {
        for (const auto& [column, downwards] : order) {
            const doc::Value& one = left.cells[column].value;
            const doc::Value& other = right.cells[column].value;
            const bool is_lower = doc::sorts_before(one, other);
            if (is_lower || doc::sorts_before(other, one)) {
                const bool both_known =
                    !std::holds_alternative<std::monostate>(one) && !std::holds_alternative<std::monostate>(other);
                return is_lower != (downwards && both_known);
            }
        }
        return false;
    };
    if (!order.empty()) {
        std::stable_sort(table.rows.begin(), table.rows.end(), comes_first);
    }
}

void keep_columns(doc::Table& table, const std::vector<std::string>& keys) {
    std::vector<std::size_t> kept;
    for (const std::string& key : keys) {
        const std::size_t column = column_index(table.columns, key, "columns");
        if (std::find(kept.begin(), kept.end(), column) == kept.end()) {
            kept.push_back(column);
        }
    }
    const auto keep = [&kept]<class Part>(std::vector<Part>& parts) {
        std::vector<Part> chosen;
        chosen.reserve(kept.size());
        for (const std::size_t column : kept) {
            chosen.push_back(std::move(parts[column]));
        }
        parts = std::move(chosen);
    };
    keep(table.columns);
    for (doc::Row& row : table.rows) {
        keep(row.cells);
    }
}

} // namespace farlook::pages
