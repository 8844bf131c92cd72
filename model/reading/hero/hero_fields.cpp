#include "model/reading/hero/hero_fields.h"

#include "model/reading/hero/field_values.h"
#include "model/reading/hero/hero_lists.h"
#include "model/reading/screen/status_words.h"
#include "model/text/errors.h"
#include "model/text/lists.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr std::size_t longest_hero_name = 100;

/// Drops what an earlier screen told, if a figure's change from `before` outdates it.
void forget_outdated(Hero& hero, const HeroField& field, int before) {
    // Enlightenment itself takes a turn or so.
    constexpr int turns_of_grace = 3;
    const std::optional<int>& now = hero.*field.number;
    if (const auto own = hero.own_attributes.find(field.key); own != hero.own_attributes.end() && now != before) {
        hero.own_attributes.erase(own);
    }
    if (field.number == &Hero::turn && now.value_or(0) - before > turns_of_grace && hero.can_safely_pray == false) {
        hero.can_safely_pray.reset();
    }
}

std::string standard_hero_word(const HeroField& field, const Game& game, const std::string& value) {
    if (field.key == "name") {
        if (value.size() > longest_hero_name) {
            throw BadInput(tr("a name has at most %1 characters").arg(std::to_string(longest_hero_name)));
        }
        return value;
    }
    if (field.key == "role") {
        for (const Role& role : game.roles()) {
            if (same_ignoring_case(value, role.female_name) || same_ignoring_case(value, role.code)) {
                return lower_case(role.name);
            }
        }
    }
    if (field.key == "race") {
        for (const Race& race : game.races()) {
            if (same_ignoring_case(value, race.adjective)) {
                return lower_case(race.name);
            }
        }
    }
    if (field.key == "branch") {
        // A variant has branches of its own.
        const std::string name = lower_case(value.substr(0, longest_hero_name));
        for (const std::string& known : field.choices(game)) {
            if (known.ends_with(' ' + name) || known.starts_with(name + "'s ")) {
                return known;
            }
        }
        return game.info().official ? checked_hero_word(name, field.choices(game)) : name;
    }
    if (field.key == "form") {
        return same_ignoring_case(value, "none") ? "" : game.monster(value).name;
    }
    return checked_hero_word(value, field.choices(game));
}

std::vector<std::string> standard_hero_list(const std::string& value, const std::vector<std::string>& choices) {
    std::vector<std::string> entries;
    for (const std::string& entry : split(same_ignoring_case(value, "none") ? "" : value, ',')) {
        add_once(entries, checked_hero_word(entry, choices));
    }
    return entries;
}

} // namespace

std::string HeroField::text(const Hero& hero) const {
    if (word != nullptr) {
        return hero.*word;
    }
    if (list != nullptr) {
        return !(hero.*list) ? "" : (hero.*list)->empty() ? "none" : joined(*(hero.*list), ", ");
    }
    if (bounds != nullptr) {
        return hero.*bounds ? bounds_text(*(hero.*bounds)) : "";
    }
    if (flag != nullptr) {
        return !(hero.*flag) ? "" : *(hero.*flag) ? "yes" : "no";
    }
    if (key == "own-attributes") {
        return own_attributes_text(hero);
    }
    if (number == nullptr) {
        return key == "spells" ? spells_text(hero) : key == "skills" ? skills_text(hero) : discoveries_text(hero);
    }
    if (!(hero.*number)) {
        return {};
    }
    if (number == &Hero::last_prayer && hero.last_prayer == 0) {
        return "never";
    }
    return key == "strength" ? strength_text(*(hero.*number)) : std::to_string(*(hero.*number));
}

void HeroField::set(Hero& hero, const Game& game, std::string_view value) const {
    const std::string given = simplified(value);
    const bool unknown = given.empty() || (key != "name" && same_ignoring_case(given, "unknown"));
    const bool was_known = number != nullptr && (hero.*number).has_value();
    const int before = was_known ? (hero.*number).value_or(0) : 0;
    try {
        if (word != nullptr) {
            hero.*word = unknown ? "" : standard_hero_word(*this, game, given);
        } else if (list != nullptr) {
            hero.*list = unknown ? std::nullopt : std::optional(standard_hero_list(given, choices(game)));
        } else if (bounds != nullptr) {
            hero.*bounds = unknown ? std::nullopt : std::optional(checked_bounds(given, low, high));
        } else if (flag != nullptr) {
            const std::string answer =
                unknown ? "" : checked_hero_word(given, {"yes", "no", "true", "false", "1", "0"});
            hero.*flag = unknown ? std::nullopt : std::optional(answer == "yes" || answer == "true" || answer == "1");
        } else if (number == nullptr) {
            const auto set_list = key == "spells"        ? set_spells
                                  : key == "skills"      ? set_skills
                                  : key == "discoveries" ? set_discoveries
                                                         : set_own_attributes;
            set_list(hero, game, unknown ? "" : given);
        } else if (unknown) {
            (hero.*number).reset();
        } else if (number == &Hero::last_prayer && same_ignoring_case(given, "never")) {
            hero.last_prayer = 0;
        } else {
            hero.*number =
                key == "strength" ? stored_strength(given, low, high) : checked_hero_number(given, low, high);
        }
        if (was_known) {
            forget_outdated(hero, *this, before);
        }
        if (flag == &Hero::left_handed) {
            settle_items(game, hero);
        }
        hero.last_seen.erase(std::string(key));
    } catch (const BadInput& error) {
        throw BadInput(std::string(key), error.phrase(), std::string(key));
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
        for (const auto& entry : spellings(Property::None)) {
            all.emplace_back(entry.text);
        }
    } else if (key == "conditions") {
        all = condition_names();
    } else if (key == "branch") {
        all = {"the dungeons of doom", "the gnomish mines",    "sokoban",     "the quest", "fort ludios", "gehennom",
               "vlad's tower",         "the elemental planes", "the tutorial"};
    } else if (key == "plane") {
        all = {"earth", "air", "fire", "water", "astral"};
    } else if (key == "moon") {
        all = {"new", "full"};
    } else if (key == "hour") {
        all = {"night", "midnight"};
    } else if (flag != nullptr) {
        all = {"yes", "no"};
    }
    return all;
}

std::span<const HeroField> hero_fields() {
    constexpr int most = 2'000'000'000;
    const auto number = [](std::string_view key, Phrase title, std::optional<int> Hero::* member, int low, int high) {
        return HeroField{.key = key, .title = std::move(title), .number = member, .low = low, .high = high};
    };
    const auto between = [](std::string_view key, Phrase title, std::optional<Bounds> Hero::* member, int low,
                            int high) {
        return HeroField{
            .key = key, .title = std::move(title), .bounds = member, .low = low, .high = high, .rarely_known = true};
    };
    const auto hidden = [&](std::string_view key, Phrase title, std::optional<int> Hero::* member) {
        HeroField field = number(key, std::move(title), member, 1, most);
        field.rarely_known = true;
        return field;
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
        hidden("own-hp", tr("Hit points of your own body"), &Hero::own_hit_points),
        hidden("own-max-hp", tr("Maximum hit points of your own body"), &Hero::own_maximum_hit_points),
        number("energy", tr("Current power"), &Hero::energy, 0, most),
        number("max-energy", tr("Maximum power"), &Hero::maximum_energy, 0, most),
        number("armor-class", tr("Armor class"), &Hero::armor_class, -128, 127),
        number("luck", tr("Luck"), &Hero::luck, -13, 13),
        number("depth", tr("Dungeon level"), &Hero::depth, 1, 127),
        number("turn", tr("Turn"), &Hero::turn, 0, most),
        number("gold", tr("Gold"), &Hero::gold, 0, most),
        {.key = "intrinsics", .title = tr("Intrinsics"), .list = &Hero::intrinsics},
        {.key = "conditions", .title = tr("Conditions"), .list = &Hero::conditions},
        {.key = "branch", .title = tr("Branch of the dungeon"), .word = &Hero::branch, .rarely_known = true},
        {.key = "plane", .title = tr("Plane"), .word = &Hero::plane, .rarely_known = true},
        {.key = "quest-level",
         .title = tr("Level of the Quest"),
         .number = &Hero::quest_level,
         .low = 1,
         .high = 9,
         .rarely_known = true},
        {.key = "moon", .title = tr("Moon in effect"), .word = &Hero::moon, .rarely_known = true},
        {.key = "hour", .title = tr("Time of night"), .word = &Hero::hour, .rarely_known = true},
        {.key = "friday-13th", .title = tr("Friday the 13th"), .flag = &Hero::friday_13th, .rarely_known = true},
        number("last-prayer", tr("Turn of the last prayer"), &Hero::last_prayer, 0, most),
        {.key = "can-safely-pray",
         .title = tr("Can safely pray"),
         .flag = &Hero::can_safely_pray,
         .rarely_known = true},
        {.key = "crowned", .title = tr("Crowned"), .flag = &Hero::crowned, .rarely_known = true},
        between("luck-range", tr("Luck, as enlightenment tells it"), &Hero::luck_bounds, -13, 13),
        between("alignment-record", tr("Alignment record"), &Hero::alignment_record, -unbounded, unbounded),
        between("god-anger", tr("God's anger"), &Hero::god_anger, 0, unbounded),
        {.key = "left-handed", .title = tr("Left-handed"), .flag = &Hero::left_handed, .rarely_known = true},
        {.key = "own-attributes", .title = tr("Own attributes and their peaks"), .rarely_known = true},
        {.key = "spells", .title = tr("Spells"), .rarely_known = true},
        {.key = "skills", .title = tr("Skills"), .rarely_known = true},
        {.key = "discoveries", .title = tr("Discoveries"), .rarely_known = true},
    };
    return fields;
}

const HeroField& hero_field(std::string_view key) {
    for (const HeroField& field : hero_fields()) {
        if (field.key == key) {
            return field;
        }
    }
    std::vector<std::string> keys;
    for (const HeroField& field : hero_fields()) {
        keys.emplace_back(field.key);
    }
    throw BadInput(unknown_name(tr("key of a hero"), key, keys));
}

} // namespace farlook
