#include "data/importer/reading.h"

#include <algorithm>

// Up to 3.6 a game's build writes onames.h and pm.h, which give each item, monster and artifact a macro named after it.
// The rest of the source cannot be parsed without them. Later games do not include these headers.

namespace farlook::importer {

namespace {

std::string macro_name(std::string_view name) {
    std::string macro;
    for (const char letter : name) {
        const bool is_small = letter >= 'a' && letter <= 'z';
        const bool is_capital = letter >= 'A' && letter <= 'Z';
        macro += is_small ? static_cast<char>(letter - 'a' + 'A') : is_capital ? letter : '_';
    }
    return macro;
}

std::string definition(const std::string& macro, std::size_t value) {
    return "#define " + macro + ' ' + std::to_string(value) + '\n';
}

/// Most games cut macros to 30 letters. Both spellings are defined.
std::string definitions(const std::string& macro, int index) {
    const auto value = static_cast<std::size_t>(index);
    return definition(macro, value) + (macro.size() > 30 ? definition(macro.substr(0, 30), value) : "");
}

std::string item_macro(const ItemKind& item) {
    static const std::map<ItemClass, std::string> prefixes = {{ItemClass::Wand, "WAN_"},
                                                              {ItemClass::Ring, "RIN_"},
                                                              {ItemClass::Potion, "POT_"},
                                                              {ItemClass::Spellbook, "SPE_"},
                                                              {ItemClass::Scroll, "SCR_"}};
    if (item.item_class == ItemClass::Amulet && item.material == Material::Plastic) {
        return "FAKE_AMULET_OF_YENDOR";
    }
    const auto prefix = prefixes.find(item.item_class);
    return (prefix == prefixes.end() ? "" : prefix->second) + macro_name(item.bare_name);
}

} // namespace

void declare_items_and_monsters(Reading& reading) {
    const std::vector<ItemKind>& items = reading.facts.items;
    const auto is_book = [](const ItemKind& item) { return item.item_class == ItemClass::Spellbook; };
    std::string text = definition("STRANGE_OBJECT", 0) + "#define LAST_GEM JADE\n" +
                       definition("NUM_OBJECTS", reading.objects.parts.size() - 1) +
                       definition("MAXSPELL", static_cast<std::size_t>(std::ranges::count_if(items, is_book)) + 1);
    for (const ItemKind& item : items) {
        text += definitions(item_macro(item), item.index);
    }
    reading.tree.add_to_header("onames.h", text);

    text = "#define PM_PLAYERMON (-1)\n" + definition("NUMMONS", reading.facts.monsters.size());
    for (const Species& species : reading.facts.monsters) {
        const Integer kind = reading.monsters.parts[static_cast<std::size_t>(species.index)]["mlet"].number;
        const bool is_human_were = species.name.starts_with("were") && kind == reading.constants.find("S_HUMAN");
        text += definitions((is_human_were ? "PM_HUMAN_" : "PM_") + macro_name(species.name), species.index);
    }
    reading.tree.add_to_header("pm.h", text);
}

void declare_artifacts(Reading& reading) {
    std::string text = definition("NROFARTIFACTS", reading.facts.artifacts.size());
    for (const Artifact& artifact : reading.facts.artifacts) {
        std::string macro = macro_name(artifact.name);
        for (const std::string_view dropped : {"THE_", "PLATINUM_"}) {
            macro.erase(0, macro.starts_with(dropped) ? dropped.size() : 0);
        }
        text += definitions("ART_" + macro, artifact.index);
    }
    reading.tree.add_to_header("onames.h", text);
}

} // namespace farlook::importer
