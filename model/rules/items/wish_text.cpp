#include "model/rules/items/wish_text.h"

#include "model/question/given.h"
#include "model/reading/items/item_line.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<Words> endings_before_es{"wish/endings-whose-plural-in-es-is-read"};
} // namespace farlook::setting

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
        Given::refuse("text", error.phrase());
    }
}

/// From most plurals in -es the games take off only the s, and then know no such item.
bool is_unread_plural(const Game& game, const std::string& name, const std::string& text) {
    const auto is_its_ending = [&](const std::string& ending) { return name.ends_with(ending); };
    return name.find(" of ") == std::string::npos &&
           (name.ends_with('s') || name.ends_with('z') || name.ends_with("sh")) &&
           lower_case(text).find(name + "es") != std::string::npos &&
           std::ranges::none_of(game[setting::endings_before_es], is_its_ending);
}

} // namespace

Wish read_wish(const Game& game, const std::string& text) {
    Wish wish;
    const ItemLine line = wished_line(game, without_enchantment(text, wish.enchantment));
    if (line.kind()->item_class == ItemClass::Venom) {
        Given::refuse("text", tr("the game grants no wish for venom, and asks again"));
    }
    if (line.erosion > 0 || line.secondary_erosion > 0) {
        Given::refuse("text", tr("wishes for eroded items are not covered; leave those words out"));
    }
    if (wish.enchantment && line.enchantment) {
        Given::refuse("text", tr("there are two enchantments; give only one"));
    }
    if (line.kind()->name == "Uruk-hai shield" && line.appearance.empty()) {
        Given::refuse(
            "text",
            tr("the game takes 'Uruk-hai' for a monster and gives a random shield; wish for 'white-handed shield'"));
    }
    if (const std::string name = line.appearance.empty() ? line.kind()->name : line.appearance;
        line.plural && is_unread_plural(game, name, text)) {
        Given::refuse("text", tr("the game may not read that plural; put the count before '%1'").arg(name));
    }
    wish.kind = line.kind();
    // The games take a plural without a count for two.
    wish.count = line.quantity == 1 && line.plural ? 2 : line.quantity;
    wish.enchantment = wish.enchantment ? wish.enchantment : line.enchantment;
    wish.curse_status = line.curse_status;
    wish.erodeproof = line.erodeproof;
    wish.greased = line.greased;
    wish.poisoned = line.poisoned;
    wish.artifact = line.artifact;
    wish.species = line.species;
    wish.charges = line.charges;
    return wish;
}

} // namespace farlook::rules
