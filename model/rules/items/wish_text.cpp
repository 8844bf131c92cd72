#include "model/rules/items/wish_text.h"

#include "model/question/given.h"
#include "model/reading/items/item_line.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::rules {
namespace {

/// The games let a wish put a signed number on anything, which an inventory line cannot.
std::string without_enchantment(const std::string& text, std::optional<int>& enchantment) {
    constexpr long largest = 99;
    std::vector<std::string> kept;
    for (const std::string& word : split(simplified(text), ' ')) {
        const auto number = word.front() == '+' || word.front() == '-' ? parse_integer(word) : std::nullopt;
        if (number && !enchantment && *number >= -largest && *number <= largest) {
            enchantment = static_cast<int>(*number);
        } else {
            kept.push_back(word);
        }
    }
    return joined(kept, " ");
}

ItemLine wished_line(const Game& game, const std::string& text) {
    try {
        parse_item(game, text); // Refuses what may be several kinds.
        return read_item_line(game, text);
    } catch (const BadInput& error) {
        Given::refuse("text", error.what());
    }
}

} // namespace

bool is_covered_by_wish(const ItemKind& kind) {
    return kind.item_class == ItemClass::Armor || kind.item_class == ItemClass::Weapon ||
           kind.has(ItemFlag::WeaponTool) || kind.item_class == ItemClass::Scroll ||
           kind.item_class == ItemClass::Potion;
}

WishText read_wish(const Game& game, const std::string& text) {
    WishText wish;
    const ItemLine line = wished_line(game, without_enchantment(text, wish.enchantment));
    if (line.artifact != nullptr) {
        Given::refuse("text", in_quotes(line.artifact->name) + " is an artifact; ask wish-artifact");
    }
    if (!is_covered_by_wish(*line.kind())) {
        Given::refuse("text",
                      in_quotes(line.kind()->name) +
                          " is not armor, a weapon, a scroll or a potion, which are all that this question covers");
    }
    if (line.erosion > 0 || line.secondary_erosion > 0 || !line.named.empty()) {
        Given::refuse("text", "wishes for eroded or named items are not covered; leave those words out");
    }
    if (wish.enchantment && line.enchantment) {
        Given::refuse("text", "there are two enchantments; give only one");
    }
    if (line.kind()->name == "Uruk-hai shield" && line.appearance.empty()) {
        Given::refuse(
            "text",
            "the game takes 'Uruk-hai' for a monster and gives a random shield; wish for 'white-handed shield'");
    }
    wish.kind = line.kind();
    // The games take a plural without a count for two.
    wish.count = line.quantity == 1 && line.plural ? 2 : line.quantity;
    wish.enchantment = wish.enchantment ? wish.enchantment : line.enchantment;
    wish.curse_status = line.curse_status;
    wish.erodeproof = line.erodeproof;
    wish.greased = line.greased;
    return wish;
}

} // namespace farlook::rules
