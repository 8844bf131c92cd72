#pragma once

#include "model/game/artifact.h"
#include "model/game/dungeon.h"
#include "model/game/item_kind.h"
#include "model/game/role.h"
#include "model/game/species.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace farlook {

/// As text, a number is decimal, a flag is "yes" or "no", and a list has ';' between its parts.
/// An empty field is unknown or does not apply.
enum class FactType : char { Text, Number, Flag, List };

struct FactColumn {
    std::string_view key;
    FactType type;
    int format = 1; ///< The first format of packs that has it.
};

/// One kind of fact as rows of text.
/// The first column is "name". The last two, "file" and "line", are the fact's source.
template <class Fact>
struct FactTable {
    /// Of its file and its SQL table, such as "items".
    static std::string_view name();
    static std::span<const FactColumn> columns();
    static std::vector<std::string> row(const Fact& fact);
    /// Takes one field for each column. Of the source it sets only the file and line. Throws BadInput.
    static Fact fact(std::span<const std::string_view> row);
};

extern template struct FactTable<ItemKind>;
extern template struct FactTable<Species>;
extern template struct FactTable<Artifact>;
extern template struct FactTable<Role>;
extern template struct FactTable<Race>;
extern template struct FactTable<DungeonBranch>;
extern template struct FactTable<SpecialLevel>;
extern template struct FactTable<LevelLayout>;
extern template struct FactTable<LevelFeature>;

} // namespace farlook
