#include "model/game/shuffled_looks.h"

#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

template <class Member>
bool same_throughout_group(const Game& game, const ItemKind& item, Member ItemKind::* member) {
    return std::all_of(game.items().begin(), game.items().end(), [&](const ItemKind& other) {
        // Spare labels are on scrolls like any other, but how other spares look is not recorded.
        const bool has_spares = !other.spare_appearances.empty() && other.item_class != ItemClass::Scroll;
        return other.shuffle_group != item.shuffle_group || (other.*member == item.*member && !has_spares);
    });
}

} // namespace

std::vector<std::string> unidentified_names(const ItemKind& item) {
    if (item.unidentified_name.empty()) {
        return {};
    }
    std::vector<std::string> names = {item.unidentified_name};
    for (const std::string& spare : item.spare_appearances) {
        names.push_back(replaced(item.unidentified_name, item.appearance, spare));
    }
    return names;
}

bool has_fixed_color(const Game& game, const ItemKind& item) {
    return !item.is_shuffled() || same_throughout_group(game, item, &ItemKind::color);
}

bool has_fixed_material(const Game& game, const ItemKind& item) {
    return !item.material_shuffled || same_throughout_group(game, item, &ItemKind::material);
}

} // namespace farlook
