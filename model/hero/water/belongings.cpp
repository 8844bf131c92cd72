#include "model/hero/water/belongings.h"

#include "model/rules/common/abilities.h"
#include "model/rules/common/water_damage.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

void gather_lines(const std::vector<HeroItem>& items, std::vector<const ItemLine*>& lines) {
    for (const HeroItem& item : items) {
        lines.push_back(&item.line);
        gather_lines(item.contents, lines);
    }
}

void add_worn_properties(const Game& game, const ItemLine& line, Outlook outlook, Terms<Property>& properties) {
    std::vector<Terms<Property>> cases;
    cases.reserve(line.candidates.size());
    for (const ItemKind* kind : line.candidates) {
        cases.push_back(worn_properties(game, *kind));
    }
    for (const auto& entry : spellings(Property::None)) {
        const auto confers = [&](const Terms<Property>& conferred) { return conferred.has(entry.word); };
        if (outlook == Outlook::Best ? std::any_of(cases.begin(), cases.end(), confers)
                                     : std::all_of(cases.begin(), cases.end(), confers)) {
            properties.add(entry.word);
        }
    }
}

void mark_uncursed(std::vector<HeroItem>& items) {
    for (HeroItem& item : items) {
        item.line.curse_status = item.line.curse_status.value_or(CurseStatus::Uncursed);
        mark_uncursed(item.contents);
    }
}

} // namespace

Hero with_evident_curses(Hero hero) {
    if (hero.role == "priest") {
        mark_uncursed(hero.inventory);
    }
    return hero;
}

std::string name_with_letter(const ItemLine& line) {
    if (line.letter == '\0' || !line.text.starts_with(std::string(1, line.letter) + " - ")) {
        return line.text;
    }
    return line.text.substr(4) + " [" + line.letter + "]";
}

std::vector<CurseStatus> possible_curse_statuses(const ItemLine& line) {
    if (const auto status = line.evident_curse_status()) {
        return {*status};
    }
    return {CurseStatus::Cursed, CurseStatus::Uncursed, CurseStatus::Blessed};
}

bool may_be_cursed(const ItemLine& line) {
    return line.evident_curse_status().value_or(CurseStatus::Cursed) == CurseStatus::Cursed;
}

bool may_be(const ItemLine& line, std::string_view kind_name) {
    return std::any_of(line.candidates.begin(), line.candidates.end(),
                       [&](const ItemKind* kind) { return kind->name == kind_name; });
}

bool has_unlisted_contents(const HeroItem& item) {
    const auto holds = [](const ItemKind* kind) {
        return rules::is_water_container(*kind) && kind->name != "bag of tricks";
    };
    if (std::none_of(item.line.candidates.begin(), item.line.candidates.end(), holds)) {
        return false;
    }
    return item.line.contained ? *item.line.contained > static_cast<int>(item.contents.size()) : item.contents.empty();
}

std::vector<const ItemLine*> all_lines(const Hero& hero) {
    std::vector<const ItemLine*> lines;
    gather_lines(hero.inventory, lines);
    return lines;
}

bool shows_condition(const Hero& hero, std::string_view start) {
    return hero.conditions && std::any_of(hero.conditions->begin(), hero.conditions->end(),
                                          [&](const std::string& condition) { return condition.starts_with(start); });
}

bool is_hungry(const Hero& hero) {
    return shows_condition(hero, "hungry") || shows_condition(hero, "weak") || shows_condition(hero, "faint");
}

bool is_punished(const Hero& hero) {
    return shows_condition(hero, "punished") ||
           std::any_of(hero.inventory.begin(), hero.inventory.end(), [](const HeroItem& item) {
               return item.line.text.find("(chained to you)") != std::string::npos;
           });
}

std::optional<int> shown_encumbrance(const Hero& hero) {
    if (!hero.conditions) {
        return std::nullopt;
    }
    int level = 0;
    for (const char* word : std::array{"burdened", "stressed", "strained", "overtaxed", "overloaded"}) {
        ++level;
        if (shows_condition(hero, word)) {
            return level;
        }
    }
    return 0;
}

const Species* hero_form(const Game& game, const Hero& hero) {
    return hero.form.empty() ? nullptr : &game.monster(hero.form);
}

Terms<Property> hero_properties(const Game& game, const Hero& hero, Outlook outlook) {
    rules::Abilities::Origins origins{.form = hero_form(game, hero)};
    for (const std::string& name : hero.intrinsics.value_or(std::vector<std::string>())) {
        origins.intrinsics.add(Term<Property>::named(name));
    }
    if (shows_condition(hero, "lev")) {
        origins.intrinsics.add(Property::Levitation);
    }
    if (shows_condition(hero, "fly")) {
        origins.intrinsics.add(Property::Flying);
    }
    for (const HeroItem& item : hero.inventory) {
        if (item.line.worn) {
            add_worn_properties(game, item.line, outlook, origins.intrinsics);
        }
        if (item.line.artifact != nullptr) {
            origins.carrying.push_back(item.line.as(*item.line.candidates.front()));
        }
    }
    const rules::Abilities abilities(game, std::move(origins));
    Terms<Property> properties;
    for (const auto& entry : spellings(Property::None)) {
        if (abilities.has(entry.word)) {
            properties.add(entry.word);
        }
    }
    return properties;
}

} // namespace farlook
