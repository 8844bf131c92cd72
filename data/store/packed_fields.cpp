#include "data/store/packed_fields.h"

#include <algorithm>
#include <iterator>

namespace farlook::store {
namespace {

constexpr char end_of_field = '\x1F';

} // namespace

void pack_field(std::string& packed, std::string_view field) {
    std::ranges::replace_copy(field, std::back_inserter(packed), end_of_field, ' ');
    packed += end_of_field;
}

void insert_packed(const sqlite::Connection& database, std::string_view game, std::string_view part,
                   std::string_view packed) {
    database.prepare("INSERT INTO packed_fields VALUES (?, ?, ?)").run(game, part, packed);
}

PackedFields::PackedFields(const sqlite::Connection& database, std::string_view game, std::string_view part)
    : row_(database.select("SELECT fields FROM packed_fields WHERE game = ? AND part = ?", game, part)),
      rest_(row_.next() ? row_.view(0) : "") {}

std::size_t PackedFields::left() const {
    return static_cast<std::size_t>(std::ranges::count(rest_, end_of_field));
}

std::string_view PackedFields::next() {
    const std::string_view field = rest_.substr(0, rest_.find(end_of_field));
    rest_.remove_prefix(std::min(field.size() + 1, rest_.size()));
    return field;
}

} // namespace farlook::store
