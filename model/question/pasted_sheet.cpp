#include "model/question/pasted_sheet.h"

#include "model/character/conferred.h"
#include "model/character/gear.h"
#include "model/mechanics/whereabouts.h"
#include "model/question/inferences.h"
#include "model/question/possessions.h"
#include "model/reading/notebook/notes.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr std::array hero_attributes{&Hero::strength,  &Hero::intelligence, &Hero::wisdom,
                                     &Hero::dexterity, &Hero::constitution, &Hero::charisma};

void read_identity(const Hero& hero, const Game& game, CharacterSheet& sheet) {
    sheet.role = hero.role.empty() ? sheet.role : &game.role(hero.role);
    sheet.race = hero.race.empty() ? sheet.race : &game.race(hero.race);
    sheet.form = hero.form.empty() ? nullptr : &game.monster(hero.form);
    if (!hero.gender.empty()) {
        sheet.gender = Term<Gender>::named(hero.gender);
    }
    if (!hero.alignment.empty()) {
        sheet.alignment = Term<Alignment>::named(hero.alignment);
    }
    sheet.level = hero.experience_level.value_or(sheet.level);
    // Enlightenment lists the innate ones too, and a gremlin may have stolen some.
    const bool enlightened = hero.intrinsics && hero.alignment_record;
    sheet.innate_role = !hero.role.empty() && !enlightened;
    sheet.innate_race = !hero.race.empty() && !enlightened;
    for (const std::string& name : hero.intrinsics.value_or(std::vector<std::string>())) {
        sheet.intrinsics.add(Term<Property>::named(name));
    }
    if (enlightened) {
        keep_hidden_intrinsics(game, sheet);
    }
}

/// The status line does not tell a passing state from what a ring or a blindfold does, and only the first stays when
/// her gear changes.
bool comes_from_gear_or_form(Condition condition, const Terms<Property>& gear, const Terms<Property>& form) {
    const Property property = condition == Condition::Blind        ? Property::Blindness
                              : condition == Condition::Levitating ? Property::Levitation
                              : condition == Condition::Flying     ? Property::Flying
                              : condition == Condition::Stunned    ? Property::Stunning
                                                                   : Property::None;
    return gear.has(property) || form.has(property);
}

void read_conditions(const std::vector<std::string>& words, const Game& game, CharacterSheet& sheet) {
    const Terms<Property> gear = gear_properties(game, sheet.pack);
    const Terms<Property> form = sheet.form != nullptr ? form_properties(game, *sheet.form) : Terms<Property>();
    sheet.encumbrance = Encumbrance::Unencumbered;
    sheet.hunger = Hunger::NotHungry;
    for (const std::string& word : words) {
        const auto hunger = Term<Hunger>::named(word == "fainted" || word == "starved" ? "fainting" : word);
        const auto encumbrance = Term<Encumbrance>::named(word);
        if (hunger != Hunger::Other) {
            sheet.hunger = hunger;
        } else if (encumbrance != Encumbrance::Other) {
            sheet.encumbrance = encumbrance;
        } else if (const auto condition = Term<Condition>::named(word);
                   !comes_from_gear_or_form(condition, gear, form)) {
            sheet.conditions.add(condition);
        }
    }
}

void read_figures(const Hero& hero, CharacterSheet& sheet) {
    for (const Attribute attribute : all_attributes) {
        if (const std::optional<int> figure = hero.*hero_attributes.at(static_cast<std::size_t>(attribute))) {
            show_attribute(sheet, attribute, *figure);
        }
    }
    if (hero_states(hero, Part::HitPoints) || hero.maximum_hit_points.value_or(0) > 0) {
        sheet.hit_points = hero_states(hero, Part::HitPoints) ? *hero.hit_points : *hero.maximum_hit_points;
        sheet.maximum_hit_points = std::max(sheet.hit_points, hero.maximum_hit_points.value_or(0));
    }
    sheet.own_hit_points = hero.own_hit_points;
    sheet.own_maximum_hit_points = hero.own_maximum_hit_points;
    if (hero.energy || hero.maximum_energy) {
        sheet.energy = hero.energy ? *hero.energy : *hero.maximum_energy;
        sheet.maximum_energy = std::max(sheet.energy, hero.maximum_energy.value_or(0));
    }
    if (hero.armor_class) {
        show_armor_class(sheet, *hero.armor_class);
    }
    sheet.branch = hero.branch.empty() && !hero.plane.empty() ? std::string(the_planes) : lower_case(hero.branch);
    sheet.plane = sheet.branch == the_planes ? hero.plane : "";
    sheet.depth = hero.depth.value_or(usual_depth(sheet.branch, sheet.depth));
    sheet.turn = hero.turn ? hero.turn : sheet.turn;
}

void read_own_attributes(const Hero& hero, const Game& game, CharacterSheet& sheet) {
    for (const Attribute attribute : all_attributes) {
        const auto own = hero.own_attributes.find(attribute_name(attribute));
        if (own == hero.own_attributes.end()) {
            continue;
        }
        const auto index = static_cast<std::size_t>(attribute);
        sheet.lost_attributes.at(index) = own->second.high - own->second.low;
        // Otherwise the status line's figure stands, since it also counts gear that is not known.
        if (imposed_attribute(game, sheet.pack, attribute)) {
            sheet.attributes.at(index) = own->second.low;
        }
    }
}

void read_timeout_changes(const Hero& hero, CharacterSheet& sheet) {
    using Change = TimeoutChange::Kind;
    constexpr std::pair<Note::Kind, Change> changes[] = {{Note::Kind::Wish, Change::Wish},
                                                         {Note::Kind::Hopeful, Change::Shortened},
                                                         {Note::Kind::Reconciled, Change::Ended},
                                                         {Note::Kind::Clover, Change::Ended},
                                                         {Note::Kind::Gift, Change::Gift}};
    for (const Note* note : notes_since_prayer(hero)) {
        for (const auto& [kind, change] : changes) {
            if (note->kind == kind) {
                sheet.timeout_changes.push_back({change, note->turn.value_or(0)});
            }
        }
    }
}

bool is_won_from_the_wizard(const Possession& item) {
    return item.identified && (item.is("Amulet of Yendor") || item.is("Book of the Dead"));
}

/// Where the game speaks in words, she has the most ordinary figure that they allow.
void read_standing(const Hero& hero, CharacterSheet& sheet) {
    const int of_the_day = (hero.moon == "full" ? 1 : 0) - (hero.friday_13th.value_or(false) ? 1 : 0);
    const int ordinary = of_the_day + luck_from_items(sheet.pack);
    if (hero.luck) {
        show_luck(sheet, *hero.luck);
    } else if (hero.luck_bounds) {
        show_luck(sheet, std::clamp(ordinary, hero.luck_bounds->low, hero.luck_bounds->high));
    } else if (of_the_day != 0) {
        show_luck(sheet, hero.can_safely_pray.value_or(false) ? std::max(ordinary, 0) : ordinary);
    }
    if (hero.alignment_record) {
        sheet.alignment_record =
            std::clamp(sheet.alignment_record, hero.alignment_record->low, hero.alignment_record->high);
    }
    sheet.god_anger = hero.god_anger ? hero.god_anger->low : 0;
    sheet.last_prayer = latest_prayer(hero);
    read_timeout_changes(hero, sheet);
    sheet.crowned = hero.crowned.value_or(false);
    sheet.demigod = sheet.branch == the_planes || std::ranges::any_of(sheet.pack, is_won_from_the_wizard);
    // Enlightenment has no date, so it may be older than a note.
    const bool may_be_stale = sheet.last_prayer != hero.last_prayer || !sheet.timeout_changes.empty();
    sheet.can_safely_pray = may_be_stale ? std::nullopt : hero.can_safely_pray;
}

std::string skill_key(const std::string& shown) {
    if (shown == "bare handed combat" || shown == "martial arts") {
        return "bare-handed combat";
    }
    return shown == "two weapon combat" ? "two-weapon combat" : replaced(shown, " spells", "");
}

void read_learning(const Hero& hero, const Game& game, CharacterSheet& sheet) {
    for (const auto& [skill, level] : hero.skills) {
        for (const auto& entry : spellings(SkillLevel::None)) {
            if (replaced(entry.text, "-", " ") == level) {
                sheet.skills[skill_key(skill)] = entry.word;
            }
        }
    }
    if (hero.spells) {
        sheet.spells.emplace();
        for (const KnownSpell& spell : *hero.spells) {
            if (!spell.forgotten) {
                sheet.spells->push_back(spell.name);
            }
        }
    }
    for (const Discovery& discovery : hero.discoveries) {
        sheet.discoveries.push_back(game.find_item(discovery.kind->name));
    }
}

} // namespace

CharacterSheet pasted_sheet(const Question& question, CharacterSheet ordinary) {
    const Hero& hero = *question.hero;
    const Game& game = *question.game;
    CharacterSheet sheet = std::move(ordinary);
    for (const InventoryLine& line : inventory_lines(question)) {
        sheet.pack.push_back(possession_of(line, question.guesses));
    }
    sheet.gold = hero.gold.value_or(take_out_gold(sheet));
    read_identity(hero, game, sheet);
    read_figures(hero, sheet);
    read_own_attributes(hero, game, sheet);
    suppose_race(hero, game, sheet);
    read_standing(hero, sheet);
    read_learning(hero, game, sheet);
    sheet.encumbrance.reset();
    if (hero.conditions) {
        read_conditions(*hero.conditions, game, sheet);
    }
    if (std::any_of(hero.inventory.begin(), hero.inventory.end(), [](const HeroItem& item) {
            return item.line.text.find("(chained to you)") != std::string::npos;
        })) {
        sheet.conditions.add(Condition::Punished);
    }
    infer_spell_skills(hero, game, sheet);
    return sheet;
}

Character character_of(const Game& game, const Hero& hero) {
    return {game, pasted_sheet({.game = &game, .hero = std::make_shared<const Hero>(hero)}, {})};
}

bool hero_states(const Hero& hero, Part part) {
    const auto exact = [](const std::optional<Bounds>& bounds) { return bounds && bounds->low == bounds->high; };
    switch (part) {
    case Part::Role:
        return !hero.role.empty();
    case Part::Race:
        return !hero.race.empty();
    case Part::Gender:
        return !hero.gender.empty();
    case Part::Alignment:
        return !hero.alignment.empty();
    case Part::Level:
        return hero.experience_level.has_value();
    // The dumplog of a death shows none.
    case Part::HitPoints:
        return hero.hit_points.value_or(0) > 0;
    case Part::OwnHitPoints:
        return hero.own_hit_points.has_value();
    case Part::Energy:
        return hero.energy.has_value();
    case Part::ArmorClass:
        return hero.armor_class.has_value();
    case Part::Luck:
        return hero.luck || exact(hero.luck_bounds);
    case Part::AlignmentRecord:
        return exact(hero.alignment_record);
    case Part::GodAnger:
        return hero.god_anger.has_value();
    case Part::Depth:
        return hero.depth.has_value();
    case Part::Gold:
        return hero.gold.has_value();
    case Part::Hunger:
    case Part::Conditions:
        return hero.conditions.has_value();
    case Part::Intrinsics:
        return hero.intrinsics.has_value();
    case Part::Protection:
    case Part::Count:
        return false;
    default:
        return (hero.*hero_attributes.at(static_cast<std::size_t>(part))).has_value();
    }
}

void show_attribute(CharacterSheet& sheet, Attribute attribute, int figure) {
    sheet.attributes.at(static_cast<std::size_t>(attribute)) = figure - attribute_bonus(sheet.pack, attribute);
}

void show_armor_class(CharacterSheet& sheet, int figure) {
    const int explained = (sheet.form != nullptr ? sheet.form->ac : 10) - armor_points(sheet.pack) - sheet.protection;
    sheet.unexplained_armor_class = figure - explained;
}

void show_luck(CharacterSheet& sheet, int total) {
    const int from_items = luck_from_items(sheet.pack);
    sheet.own_luck = std::clamp(total - from_items, -most_own_luck, most_own_luck);
    sheet.unexplained_luck = total - from_items - sheet.own_luck;
}

int take_out_gold(CharacterSheet& sheet) {
    const auto is_gold = [](const Possession& item) { return item.kind->item_class == ItemClass::Coin; };
    long gold = 0;
    for (const Possession& item : sheet.pack) {
        gold += is_gold(item) ? item.quantity : 0;
    }
    std::erase_if(sheet.pack, is_gold);
    return static_cast<int>(std::min(gold, 2'000'000'000L));
}

} // namespace farlook
