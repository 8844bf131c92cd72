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
        Given::refuse("text", error.phrase());
    }
}

} // namespace

const ItemKind* substitute_for(Dice& dice, const Game& game, const ItemKind& kind) {
    const Why why{tr("The game gives a mundane item in place of this one"), "wish/substitute"};
    if (kind.name == "Candelabrum of Invocation") {
        std::vector<Option<const ItemKind*>> candles;
        for (const char* name : {"tallow candle", "wax candle"}) {
            candles.push_back({game.item(name).frequency, &game.item(name), name});
        }
        return dice.pick(candles, why);
    }
    static const std::map<std::string_view, std::string_view> substitutes{
        {"Amulet of Yendor", "cheap plastic imitation of the Amulet of Yendor"},
        {"Bell of Opening", "bell"},
        {"Book of the Dead", "spellbook of blank paper"},
        {"magic lamp", "oil lamp"}};
    const auto found = substitutes.find(kind.name);
    if (found == substitutes.end()) {
        return nullptr;
    }
    dice.note(why);
    return &game.item(found->second);
}

bool grants_species(const WishText& wish) {
    const std::string& kind = wish.kind->name;
    if (wish.species == nullptr || kind == "statue") {
        return true;
    }
    const Species& species = *wish.species;
    const bool hatches =
        species.name == "killer bee" || species.name == "gargoyle" ||
        (species.has(Trait::Oviparous) && species.name != "queen bee" && species.name != "winged gargoyle");
    if (species.has(Trait::Were) || species.sound == Sound::Guardian || (kind == "egg" && !hatches)) {
        throw Unsupported(
            tr("Farlook does not know which species the game puts in place of the %1 here").arg(species.name));
    }
    if (species.has(Generation::Unique)) {
        return false;
    }
    if (kind == "figurine") {
        return !species.has(Trait::Human) && species.name != "mail daemon";
    }
    return kind == "egg" || (!species.has(Generation::NoCorpse) && (kind != "tin" || species.nutrition > 0));
}

WishText read_wish(const Game& game, const std::string& text) {
    WishText wish;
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
        line.plural && name.find(" of ") == std::string::npos &&
        (name.ends_with('s') || name.ends_with('z') || name.ends_with("sh")) &&
        lower_case(text).find(name + "es") != std::string::npos) {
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
