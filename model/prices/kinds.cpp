#include "model/prices/kinds.h"

#include "model/mechanics/shop.h"
#include "model/reading/items/item_line.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::prices {
namespace {

/// A name that is no item's is most likely a slip in a short name of the class being priced.
const ItemKind* known_kind(const Game& game, ItemClass item_class, const std::string& name) {
    try {
        return parse_item(game, name).kind;
    } catch (const BadInput&) {
        std::vector<std::string> names;
        for (const ItemKind& kind : game.items()) {
            if (kind.item_class == item_class) {
                names.insert(names.end(), {kind.bare_name, kind.name});
            }
        }
        if (names.empty()) {
            throw;
        }
        throw BadInput(unknown_name(tr("%1 item").arg(game.name()), name, names));
    }
}

} // namespace

const std::vector<ItemClass>& priced_classes() {
    static const std::vector<ItemClass> classes{
        ItemClass::Scroll, ItemClass::Potion, ItemClass::Ring,   ItemClass::Wand, ItemClass::Spellbook,
        ItemClass::Amulet, ItemClass::Armor,  ItemClass::Weapon, ItemClass::Tool, ItemClass::Gem};
    return classes;
}

ItemClass parse_item_class(std::string_view text) {
    constexpr std::string_view symbols = "?!=/+\"[)(*";
    const std::string word = replaced(lower_case(trimmed(text)), "armour", "armor");
    std::vector<std::string> names;
    for (const ItemClass item_class : priced_classes()) {
        const std::string_view symbol = symbols.substr(names.size(), 1);
        const std::string& name = names.emplace_back(spelling(item_class));
        if (word == name || word == name + 's' || word == symbol) {
            return item_class;
        }
    }
    throw BadInput(tr("%1 (choices: %2)").arg(unknown_name(tr("class"), text, names)).arg(joined(names, ", ")));
}

std::vector<const ItemKind*> parse_known_kinds(const Game& game, ItemClass item_class, std::string_view text) {
    std::vector<const ItemKind*> kinds;
    for (const std::string& name : split_item_list(text)) {
        const auto bare = std::find_if(game.items().begin(), game.items().end(), [&](const ItemKind& kind) {
            return kind.item_class == item_class &&
                   (same_ignoring_case(kind.bare_name, name) || same_ignoring_case(kind.name, "amulet of " + name));
        });
        kinds.push_back(bare != game.items().end() ? &*bare : known_kind(game, item_class, name));
    }
    return kinds;
}

bool is_identified_by_price(const ItemKind& kind) {
    const std::vector<ItemClass>& classes = priced_classes();
    return kind.frequency > 0 && !kind.unidentified_name.empty() &&
           std::find(classes.begin(), classes.end(), ItemClass(kind.item_class)) != classes.end() &&
           Shop::exclusion({&kind}).empty();
}

void require_prices(const Game& game) {
    if (game.support("shop-price") == Support::Unsupported || game.find_citation("prices/generation") == nullptr) {
        throw Unsupported(tr("prices are unsupported for %1: Farlook does not know this for that game; try an official "
                             "release such as 5.0.0")
                              .arg(game.name()));
    }
}

} // namespace farlook::prices
