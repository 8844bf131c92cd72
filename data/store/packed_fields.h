#pragma once

#include "data/store/sqlite.h"

/// What is only ever read whole is also kept as one text. Reading so many columns one by one would be a third of a
/// cold answer.
namespace farlook::store {

void pack_field(std::string& packed, std::string_view field);
void insert_packed(const sqlite::Connection& database, std::string_view game, std::string_view part,
                   std::string_view packed);

/// The fields of one part, in order. A part that the game lacks has none.
class PackedFields {
public:
    PackedFields(const sqlite::Connection& database, std::string_view game, std::string_view part);

    bool empty() const { return rest_.empty(); }
    std::size_t left() const;
    /// Valid as long as this is.
    std::string_view next();

private:
    sqlite::Statement row_;
    std::string_view rest_;
};

} // namespace farlook::store
