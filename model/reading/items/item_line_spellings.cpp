#include "model/reading/items/item_line_parts.h"
#include "model/text/strings.h"

namespace farlook::item_line_parts {
namespace {

using Respelling = std::pair<std::string_view, std::string_view>;

// clang-format off
/// A nickname that is listed twice stands for either item.
constexpr Respelling nicknames[] = {
    // As a Samurai sees them.
    {"wakizashi", "short sword"}, {"ninja-to", "broadsword"}, {"nunchaku", "flail"}, {"naginata", "glaive"},
    {"osaku", "lock pick"}, {"koto", "wooden harp"}, {"magic koto", "magic harp"}, {"shito", "knife"},
    {"tanko", "plate mail"}, {"kabuto", "helmet"}, {"yugake", "leather gloves"}, {"gunyoki", "food ration"},
    {"sake", "potion of booze"}, {"potion of sake", "potion of booze"},
    // As another release, or a blind hero, has them.
    {"huge chunk of meat", "enormous meatball"}, {"enormous meatball", "huge chunk of meat"},
    {"splash of acid venom", "acid venom"}, {"acid venom", "splash of acid venom"},
    {"splash of blinding venom", "blinding venom"}, {"blinding venom", "splash of blinding venom"},
    {"smooth shield", "shield of reflection"}, {"silver shield", "shield of reflection"}, {"smock", "alchemy smock"},
    // Abbreviations.
    {"GDSM", "gray dragon scale mail"}, {"SDSM", "silver dragon scale mail"}, {"RDSM", "red dragon scale mail"},
    {"WDSM", "white dragon scale mail"}, {"ODSM", "orange dragon scale mail"}, {"YDSM", "yellow dragon scale mail"},
    {"BDSM", "black dragon scale mail"}, {"BDSM", "blue dragon scale mail"}, {"CPM", "crystal plate mail"},
    {"CoMR", "cloak of magic resistance"}, {"CoD", "cloak of displacement"}, {"CoI", "cloak of invisibility"},
    {"CoP", "cloak of protection"}, {"GoP", "gauntlets of power"}, {"GoD", "gauntlets of dexterity"},
    {"GoF", "gauntlets of fumbling"}, {"HoB", "helm of brilliance"}, {"HoT", "helm of telepathy"},
    {"HoOA", "helm of opposite alignment"}, {"SoR", "shield of reflection"}, {"WWB", "water walking boots"},
    {"BoH", "bag of holding"}, {"BoT", "bag of tricks"}, {"HoP", "horn of plenty"}, {"AoY", "amulet of yendor"},
    {"AoLS", "amulet of life saving"}, {"\"oLS", "amulet of life saving"}, {"AoR", "amulet of reflection"},
    {"\"oR", "amulet of reflection"}, {"AoESP", "amulet of esp"}, {"\"oESP", "amulet of esp"},
    {"AoMB", "amulet of magical breathing"}, {"\"oMB", "amulet of magical breathing"},
    {"WoW", "wand of wishing"}, {"/oW", "wand of wishing"}, {"WoD", "wand of death"}, {"WoD", "wand of digging"},
    {"=oFA", "ring of free action"}, {"RoFA", "ring of free action"}, {"=oSD", "ring of slow digestion"},
    {"RoSD", "ring of slow digestion"}, {"=oTC", "ring of teleport control"}, {"RoTC", "ring of teleport control"},
    {"=oPC", "ring of polymorph control"}, {"RoPC", "ring of polymorph control"},
    {"?oEA", "scroll of enchant armor"}, {"?oEW", "scroll of enchant weapon"}, {"?oRC", "scroll of remove curse"},
    {"?oID", "scroll of identify"}, {"?oMM", "scroll of magic mapping"}, {"?oGD", "scroll of gold detection"},
    {"!oFH", "potion of full healing"}, {"!oEH", "potion of extra healing"}, {"!oGL", "potion of gain level"},
    {"!oGA", "potion of gain ability"}, {"BotD", "book of the dead"},
    {"PYEC", "platinum yendorian express card"}, {"EotA", "eye of the aethiopica"},
    {"EotO", "eyes of the overworld"}, {"MKoT", "master key of thievery"}, {"OoF", "orb of fate"},
    {"Excal", "excalibur"}, {"Mjolnir", "mjollnir"}, {"Mojo", "mjollnir"}, {"Stormy", "stormbringer"},
    // Everyday names.
    {"unihorn", "unicorn horn"}, {"marker", "magic marker"}, {"lantern", "brass lantern"}, {"whip", "bullwhip"},
    {"camera", "expensive camera"}, {"mattock", "dwarvish mattock"}, {"pickax", "pick-axe"}, {"box", "large box"},
    {"saber", "silver saber"}, {"tee shirt", "t-shirt"}, {"iron ball", "heavy iron ball"}, {"grease", "can of grease"},
    {"lembas", "lembas wafer"}, {"tripe", "tripe ration"}, {"kelp", "kelp frond"},
    {"wolfsbane", "sprig of wolfsbane"}, {"garlic", "clove of garlic"}, {"royal jelly", "lump of royal jelly"},
    {"gold", "gold piece"}, {"zorkmid", "gold piece"}, {"blank scroll", "scroll of blank paper"},
    {"blank spellbook", "spellbook of blank paper"}, {"potion of sleep", "potion of sleeping"},
    {"scroll of recharging", "scroll of charging"}, {"boots of speed", "speed boots"},
    {"boots of water walking", "water walking boots"}, {"boots of levitation", "levitation boots"},
    {"boots of jumping", "jumping boots"}, {"helm of esp", "helm of telepathy"},
    {"amulet of telepathy", "amulet of esp"}, {"amulet of poison resistance", "amulet versus poison"},
    {"mithril-coat", "dwarvish mithril-coat"}, {"mithril-coat", "elven mithril-coat"},
    {"dwarvish mithril", "dwarvish mithril-coat"}, {"elven mithril", "elven mithril-coat"},
};

constexpr Respelling word_respellings[] = {
    {"grey", "gray"}, {"armour", "armor"}, {"sabre", "saber"}, {"labelled", "labeled"}, {"unlabelled", "unlabeled"},
    {"dwarven", "dwarvish"}, {"elvish", "elven"}, {"scepter", "sceptre"}, {"miter", "mitre"},
    {"dsm", "dragon scale mail"},
};

/// The class symbols with which players shorten "scroll of" and its like.
constexpr Respelling class_shorthands[] = {
    {"?", "scroll of "}, {"!", "potion of "}, {"/", "wand of "}, {"=", "ring of "}, {"book of ", "spellbook of "},
};

constexpr Respelling plural_endings[] = {
    {"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}, {"ves", "ff"}, {"teeth", "tooth"},
};
// clang-format on

bool is_ignored_in_names(char letter) {
    return letter == ' ' || letter == '-' || letter == '\'';
}

char lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

bool loosely_same(std::string_view left, std::string_view right) {
    auto one = left.begin();
    auto other = right.begin();
    while (true) {
        while (one != left.end() && is_ignored_in_names(*one)) {
            ++one;
        }
        while (other != right.end() && is_ignored_in_names(*other)) {
            ++other;
        }
        if (one == left.end() || other == right.end()) {
            return one == left.end() && other == right.end();
        }
        if (lower_letter(*one++) != lower_letter(*other++)) {
            return false;
        }
    }
}

std::vector<std::string> names_for_nickname(std::string_view nickname) {
    std::vector<std::string> names;
    for (const auto& [known, name] : nicknames) {
        if (loosely_same(known, nickname)) {
            names.emplace_back(name);
        }
    }
    return names;
}

std::string respelled(std::string_view name) {
    std::vector<std::string> words = split(lower_case(replaced(name, "\"", "")), ' ');
    for (std::string& word : words) {
        for (const auto& [from, to] : word_respellings) {
            if (word == from) {
                word = to;
            }
        }
    }
    std::string standard = joined(words, " ");
    for (const auto& [shorthand, start] : class_shorthands) {
        if (std::string_view rest = standard; take_prefix(rest, shorthand)) {
            rest = trimmed(rest);
            take_prefix(rest, "of ");
            return std::string(start) + std::string(rest);
        }
    }
    return standard;
}

std::vector<std::string> singular_forms(const std::string& name) {
    std::vector<std::string> forms{name};
    // The noun comes before "of" in "potions of healing", but last in "Wizard of Yendor corpses".
    std::vector<std::size_t> noun_ends{name.size()};
    for (const char* link : {" of ", " labeled ", " versus ", " de "}) {
        if (const auto found = name.find(link); found != std::string::npos) {
            noun_ends.push_back(found);
        }
    }
    for (const std::size_t end : noun_ends) {
        for (const auto& [plural, singular] : plural_endings) {
            if (std::string_view stem = std::string_view(name).substr(0, end); take_suffix(stem, plural)) {
                forms.push_back(std::string(stem) + std::string(singular) + name.substr(end));
            }
        }
    }
    return forms;
}

} // namespace farlook::item_line_parts
