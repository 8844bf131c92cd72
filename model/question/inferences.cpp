#include "model/question/inferences.h"

#include "model/character/conferred.h"
#include "model/character/gear.h"
#include "model/mechanics/casting.h"

#include <algorithm>

namespace farlook {

void keep_hidden_intrinsics(const Game& game, CharacterSheet& sheet) {
    const Terms<Property> gear = gear_properties(game, sheet.pack);
    const Terms<Property> form = sheet.form != nullptr ? form_properties(game, *sheet.form) : Terms<Property>();
    const bool very_fast = gear.has(Property::VeryFastSpeed) || sheet.intrinsics.has(Property::VeryFastSpeed);
    const auto keep = [&](const std::vector<InnateProperty>& innate) {
        for (const auto& [from_level, property] : innate) {
            const bool hidden = gear.has(property) || form.has(property) || (property == Property::Speed && very_fast);
            if (hidden && sheet.level >= from_level) {
                sheet.intrinsics.add(property);
            }
        }
    };
    if (sheet.role != nullptr) {
        keep(sheet.role->intrinsics);
    }
    if (sheet.race != nullptr) {
        keep(sheet.race->intrinsics);
    }
}

int usual_depth(std::string_view branch, int otherwise) {
    constexpr std::pair<std::string_view, int> depths[] = {{"the gnomish mines", 6}, {"sokoban", 6},
                                                           {"the quest", 15},        {"fort ludios", 19},
                                                           {"gehennom", 35},         {"vlad's tower", 35}};
    const auto* found = std::ranges::find(depths, branch, &std::pair<std::string_view, int>::first);
    return found != std::end(depths) ? found->second : otherwise;
}

void suppose_race(const Hero& hero, const Game& game, CharacterSheet& sheet) {
    const auto may_add_points = [](const HeroItem& item) {
        return item.line.worn && !item.line.enchantment && item.line.candidates.front()->slot == Slot::Ring &&
               (item.line.kind() == nullptr || takes_enchantment(*item.line.kind()));
    };
    if (!hero.race.empty() || hero.role.empty() || !game.info().official ||
        std::ranges::any_of(hero.inventory, may_add_points)) {
        return;
    }
    // Humans come first.
    for (const Race& race : game.races()) {
        bool fits = std::ranges::count(sheet.role->races, race.name) > 0 &&
                    (hero.alignment.empty() || race.alignments.has(sheet.alignment));
        for (std::size_t index = 1; index < all_attributes.size(); ++index) {
            fits = fits && sheet.attributes.at(index) <= race.maximum_attributes.at(index);
        }
        if (fits) {
            sheet.race = &race == &game.races().front() ? sheet.race : &race;
            return;
        }
    }
}

void infer_spell_skills(const Hero& hero, const Game& game, CharacterSheet& sheet) {
    if (!hero.spells || sheet.role == nullptr || !game.info().official) {
        return;
    }
    std::map<std::string, std::vector<std::pair<const ItemKind*, int>>> schools;
    for (const KnownSpell& spell : *hero.spells) {
        const ItemKind* book = game.find_item("spellbook of " + spell.name);
        if (book != nullptr && spell.failure && !sheet.skills.contains(book->spell_school)) {
            schools[book->spell_school].emplace_back(book, 100 - *spell.failure);
        }
    }
    if (schools.empty()) {
        return;
    }
    const Character her(game, sheet);
    for (const auto& [school, rates] : schools) {
        for (const SkillLevel level :
             {SkillLevel::Unskilled, SkillLevel::Basic, SkillLevel::Skilled, SkillLevel::Expert}) {
            const auto fits = [&](const auto& rate) {
                return casting_of(her, *rate.first, level).percent == rate.second;
            };
            if (std::ranges::all_of(rates, fits)) {
                sheet.skills[school] = level;
                break;
            }
        }
    }
}

} // namespace farlook
