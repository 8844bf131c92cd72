#include "model/reading/hero/hero_fields.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr int exceptional_strength = 18;
constexpr int strength_offset = 100; ///< Strengths above 18/** are stored with this added.
constexpr std::size_t longest_hero_name = 100;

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
    {"wounded legs", "WLegs Leg Lg"}, {"holding", "UHold UHld UHd"},
};
// clang-format on

std::string strength_text(int stored) {
    if (stored <= exceptional_strength || stored > exceptional_strength + strength_offset) {
        return std::to_string(stored > exceptional_strength ? stored - strength_offset : stored);
    }
    const int percentile = stored - exceptional_strength;
    return percentile == 100 ? "18/**" : (percentile < 10 ? "18/0" : "18/") + std::to_string(percentile);
}

int checked_hero_number(std::string_view value, int low, int high) {
    const auto number = parse_integer(value);
    if (!number || *number < low || *number > high) {
        throw BadInput(in_quotes(value) + " is not a whole number in " + std::to_string(low) + ".." +
                       std::to_string(high));
    }
    return static_cast<int>(*number);
}

int stored_strength(std::string_view value, int low, int high) {
    if (value.starts_with("18/")) {
        return exceptional_strength + (value == "18/**" ? 100 : checked_hero_number(value.substr(3), 0, 100));
    }
    const int shown = checked_hero_number(value, low, high);
    return shown > exceptional_strength ? shown + strength_offset : shown;
}

std::string checked_hero_word(std::string_view value, const std::vector<std::string>& choices) {
    for (const std::string& choice : choices) {
        if (same_ignoring_case(choice, value)) {
            return choice;
        }
    }
    throw BadInput(unknown_name_message("value", value, choices));
}

std::string standard_hero_word(const HeroField& field, const Game& game, const std::string& value) {
    if (field.key == "name") {
        if (value.size() > longest_hero_name) {
            throw BadInput("a name has at most " + std::to_string(longest_hero_name) + " characters");
        }
        return value;
    }
    if (field.key == "role") {
        return lower_case(game.role(value).name);
    }
    if (field.key == "race") {
        return lower_case(game.race(value).name);
    }
    if (field.key == "form") {
        return same_ignoring_case(value, "none") ? "" : game.monster(value).name;
    }
    return checked_hero_word(value, field.choices(game));
}

std::vector<std::string> standard_hero_list(const std::string& value, const std::vector<std::string>& choices) {
    std::vector<std::string> entries;
    for (const std::string& entry : split(same_ignoring_case(value, "none") ? "" : value, ',')) {
        std::string word = checked_hero_word(entry, choices);
        if (std::find(entries.begin(), entries.end(), word) == entries.end()) {
            entries.push_back(std::move(word));
        }
    }
    return entries;
}

template <class Facts>
std::vector<std::string> lower_case_names(const Facts& facts) {
    std::vector<std::string> names;
    names.reserve(facts.size());
    for (const auto& fact : facts) {
        names.push_back(lower_case(fact.name));
    }
    return names;
}

} // namespace

std::string HeroField::text(const Hero& hero) const {
    if (word != nullptr) {
        return hero.*word;
    }
    if (list != nullptr) {
        return !(hero.*list) ? "" : (hero.*list)->empty() ? "none" : joined(*(hero.*list), ", ");
    }
    if (!(hero.*number)) {
        return {};
    }
    return key == "strength" ? strength_text(*(hero.*number)) : std::to_string(*(hero.*number));
}

void HeroField::set(Hero& hero, const Game& game, std::string_view value) const {
    const std::string given = simplified(value);
    const bool unknown = given.empty() || (key != "name" && same_ignoring_case(given, "unknown"));
    try {
        if (word != nullptr) {
            hero.*word = unknown ? "" : standard_hero_word(*this, game, given);
        } else if (list != nullptr) {
            hero.*list = unknown ? std::nullopt : std::optional(standard_hero_list(given, choices(game)));
        } else if (unknown) {
            (hero.*number).reset();
        } else {
            hero.*number =
                key == "strength" ? stored_strength(given, low, high) : checked_hero_number(given, low, high);
        }
    } catch (const BadInput& error) {
        throw BadInput(std::string(key) + ": " + error.what(), std::string(key));
    }
}

std::vector<std::string> HeroField::choices(const Game& game) const {
    std::vector<std::string> all;
    if (key == "role") {
        all = lower_case_names(game.roles());
    } else if (key == "race") {
        all = lower_case_names(game.races());
    } else if (key == "form") {
        all = lower_case_names(game.monsters());
    } else if (key == "gender") {
        all = {"female", "male"};
    } else if (key == "alignment") {
        all = {"lawful", "neutral", "chaotic"};
    } else if (key == "intrinsics") {
        all = {"speed"};
        for (const auto& entry : spellings(Property::None)) {
            all.emplace_back(entry.text);
        }
    } else if (key == "conditions") {
        for (const auto& entry : status_words) {
            all.emplace_back(entry.first);
        }
    }
    return all;
}

std::span<const HeroField> hero_fields() {
    constexpr int most = 2'000'000'000;
    const auto number = [](std::string_view key, Phrase title, std::optional<int> Hero::* member, int low, int high) {
        return HeroField{.key = key, .title = std::move(title), .number = member, .low = low, .high = high};
    };
    static const std::vector<HeroField> fields{
        {.key = "name", .title = tr("Name"), .word = &Hero::name},
        {.key = "role", .title = tr("Role"), .word = &Hero::role},
        {.key = "race", .title = tr("Race"), .word = &Hero::race},
        {.key = "gender", .title = tr("Gender"), .word = &Hero::gender},
        {.key = "alignment", .title = tr("Alignment"), .word = &Hero::alignment},
        {.key = "form", .title = tr("Polymorphed into"), .word = &Hero::form},
        number("xl", tr("Experience level"), &Hero::experience_level, 1, 30),
        number("strength", tr("Strength"), &Hero::strength, 3, 25),
        number("dexterity", tr("Dexterity"), &Hero::dexterity, 3, 25),
        number("constitution", tr("Constitution"), &Hero::constitution, 3, 25),
        number("intelligence", tr("Intelligence"), &Hero::intelligence, 3, 25),
        number("wisdom", tr("Wisdom"), &Hero::wisdom, 3, 25),
        number("charisma", tr("Charisma"), &Hero::charisma, 3, 25),
        number("hp", tr("Hit points"), &Hero::hit_points, 0, most),
        number("max-hp", tr("Maximum hit points"), &Hero::maximum_hit_points, 0, most),
        number("energy", tr("Current power"), &Hero::energy, 0, most),
        number("max-energy", tr("Maximum power"), &Hero::maximum_energy, 0, most),
        number("armor-class", tr("Armor class"), &Hero::armor_class, -128, 127),
        number("luck", tr("Luck"), &Hero::luck, -13, 13),
        number("depth", tr("Dungeon level"), &Hero::depth, 1, 127),
        number("turn", tr("Turn"), &Hero::turn, 0, most),
        number("gold", tr("Gold"), &Hero::gold, 0, most),
        {.key = "intrinsics", .title = tr("Intrinsics"), .list = &Hero::intrinsics},
        {.key = "conditions", .title = tr("Conditions"), .list = &Hero::conditions},
    };
    return fields;
}

const HeroField& hero_field(std::string_view key) {
    std::vector<std::string> keys;
    for (const HeroField& field : hero_fields()) {
        if (field.key == key) {
            return field;
        }
        keys.emplace_back(field.key);
    }
    throw BadInput(unknown_name_message("key of a hero", key, keys));
}

std::string_view condition_named(std::string_view word) {
    for (const auto& [condition, words] : status_words) {
        if ((' ' + std::string(words) + ' ').find(' ' + std::string(word) + ' ') != std::string::npos) {
            return condition;
        }
    }
    return {};
}

} // namespace farlook
