#include "data/importer/item_names.h"

namespace farlook::importer {

std::string full_item_name(const ItemKind& item) {
    const std::string& bare = item.bare_name;
    // The games single these out by name: SLASH'EM's mood ring, and the bases of EvilHack's artifact rings.
    if (item.item_class == ItemClass::Ring && (bare == "mood" || bare == "ancient" || bare == "lustrous")) {
        return bare + " ring";
    }
    switch (item.item_class) {
    case ItemClass::Ring:
    case ItemClass::Potion:
    case ItemClass::Scroll:
    case ItemClass::Spellbook:
    case ItemClass::Wand:
        return item.has(ItemFlag::Unique) || bare == "novel" || bare == "Gold Scroll of Law"
                   ? bare
                   : item.item_class.text() + " of " + bare;
    default:
        return bare;
    }
}

std::string unidentified_item_name(const ItemKind& item) {
    const std::string& appearance = item.appearance;
    if (appearance.empty()) {
        return "";
    }
    switch (item.item_class) {
    case ItemClass::Scroll:
        return item.has(ItemFlag::Magical) ? "scroll labeled " + appearance : appearance + " scroll";
    case ItemClass::Amulet:
        return appearance.starts_with("Amulet of ") ? appearance : appearance + " amulet";
    case ItemClass::Spellbook:
        return appearance + (item.bare_name == "novel" ? " book" : " spellbook");
    case ItemClass::Ring:
    case ItemClass::Potion:
    case ItemClass::Wand:
        return appearance + ' ' + item.item_class.text();
    case ItemClass::Gem:
        return appearance + (item.material == Material::Mineral ? " stone" : " gem");
    default:
        return appearance;
    }
}

} // namespace farlook::importer
