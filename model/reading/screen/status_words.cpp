#include "model/reading/screen/status_words.h"

#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

// clang-format off
/// Each condition, and then the status line's words for it, which shorten as the line fills up.
constexpr std::pair<std::string_view, std::string_view> status_words[] = {
    {"satiated", "Satiated"}, {"hungry", "Hungry"}, {"weak", "Weak"}, {"fainting", "Fainting Fainted Starved"},
    {"burdened", "Burdened Burden Brd"}, {"stressed", "Stressed Stress Strs"}, {"strained", "Strained Strain Strn"},
    {"overtaxed", "Overtaxed Overtax Ovtx"}, {"overloaded", "Overloaded Overload Ovld"},
    {"blind", "Blind Blnd Bl"}, {"confused", "Conf Cnf Cf"}, {"deaf", "Deaf Def Df"}, {"stunned", "Stun St"},
    {"hallucinating", "Hallu Hal Hl"}, {"levitating", "Lev Lv"}, {"flying", "Fly Fl"}, {"riding", "Ride Rid Rd"},
    {"stoning", "Stone Ston Sto"}, {"sliming", "Slime Slim Slm"}, {"strangled", "Strngl Stngl Str"},
    {"food poisoned", "FoodPois Fpois Poi"}, {"ill", "TermIll Ill"}, {"bare-handed", "Bare Bar Bh"},
    {"busy", "Busy Bsy By"}, {"punished", "Iron Irn Fe"}, {"glowing hands", "Glow Glo Gl"}, {"grabbed", "Grab Grb Gr"},
    {"held", "Held Hld Hd"}, {"on ice", "Icy Ic"}, {"in lava", "InLava Lav La"}, {"paralyzed", "Parlyz Para Par"},
    {"asleep", "Zzz Zz"}, {"slippery fingers", "Slip Slp Sl"}, {"submerged", "Submrg Subm Sm"},
    {"tethered", "Teth Tth Te"}, {"trapped", "Trap Trp Tr"}, {"unconscious", "Out KO"},
    {"wounded legs", "WLegs Leg Lg"}, {"holding", "UHold UHld UHd"}, {"lycanthropy", ""}, {"nauseated", ""},
};
// clang-format on

constexpr std::pair<std::string_view, std::string_view> side_panel_labels[] = {
    {"Strength", "St:"}, {"Dexterity", "Dx:"}, {"Constitution", "Co:"}, {"Intelligence", "In:"}, {"Wisdom", "Wi:"},
    {"Charisma", "Ch:"}, {"Hitpoints", "HP:"}, {"Power", "Pw:"},        {"Armor-class", "AC:"},  {"Experience", "Xp:"},
    {"Hit-dice", "HD:"}, {"Hit-die", "HD:"},   {"Gold", "$:"},          {"Time", "T:"},          {"Score", "S:"},
    {"Location", ""},    {"Alignment", ""},
};

bool is_among(std::string_view word, std::string_view words) {
    for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
            return !word.empty();
        }
    }
    return false;
}

} // namespace

bool is_status_line(std::string_view line) {
    const auto shows = [&](std::string_view label) {
        const std::size_t at = line.find(label);
        return at != std::string_view::npos && (at == 0 || line[at - 1] == ' ' || line[at - 1] == ']');
    };
    return shows("St:") || shows("HP:") || shows("Dlvl:") || shows("Xp:") || shows("$:");
}

std::string side_panel_field(std::string_view line) {
    constexpr std::size_t shortest_label = 10; // A narrow panel cuts its labels short.
    const std::size_t colon = line.find(':');
    const std::string_view label = trimmed(line.substr(0, colon));
    for (const auto& [name, short_label] : side_panel_labels) {
        if (colon != std::string_view::npos &&
            (name == label || (label.size() >= shortest_label && name.starts_with(label)))) {
            const std::string_view value = trimmed(line.substr(colon + 1));
            return std::string(short_label) + (short_label.empty() ? std::string(value) : replaced(value, " ", ""));
        }
    }
    return {};
}

std::vector<std::string> condition_names() {
    std::vector<std::string> names;
    for (const auto& entry : status_words) {
        names.emplace_back(entry.first);
    }
    return names;
}

std::string_view condition_named(std::string_view word) {
    for (const auto& [condition, words] : status_words) {
        if (is_among(word, words)) {
            return condition;
        }
    }
    return {};
}

bool is_gear_word(const Game& game, std::string_view word) {
    word.remove_prefix(word.starts_with("2H-") ? 3 : 0);
    word.remove_suffix(word.ends_with('+') ? 1 : 0);
    const std::string lowered = lower_case(word);
    const auto names_it = [&](const ItemKind& kind) {
        return replaced(kind.skill, " ", "-") == lowered || replaced(kind.name, " ", "-") == lowered ||
               kind.item_class.text() == lowered;
    };
    return !word.empty() &&
           ((word.size() > 1 && word.find_first_not_of("GCAUHBS") == std::string_view::npos) ||
            is_among(lowered, "empty-hnd bare-hnds no-weapon dual-weps dual+joust joust sword staff mrng-star pole "
                              "unihorn pie mattock hook bolt naked gloves cloak suit shirt hat helm boots shield") ||
            std::any_of(game.items().begin(), game.items().end(), names_it));
}

bool is_terrain_word(std::string_view word) {
    return is_among(word, "Stone Wall Portcullis Tree Pool Moat Water Lava LavaWall Bars Doorway Corridor Room Stairs "
                          "Ladder Fountain Throne Sink Grave Altar Ice Bridge Air Cloud Floor Ground Open-door "
                          "Shut-door Swamp Submerged Sea WaterWall");
}

bool is_version_or_clock(std::string_view word) {
    return word == "NetHack" ||
           (word.size() > 2 && word.find_first_not_of("0123456789.:-") == std::string_view::npos &&
            word.find_first_of(".:") != std::string_view::npos && word.front() >= '0' && word.front() <= '9');
}

} // namespace farlook
