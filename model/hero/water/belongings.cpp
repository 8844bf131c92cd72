#include "model/hero/water/belongings.h"

#include "model/mechanics/water/water_damage.h"

#include <algorithm>

namespace farlook {
namespace {

void gather_lines(const std::vector<HeroItem>& items, std::vector<const ItemLine*>& lines) {
    for (const HeroItem& item : items) {
        lines.push_back(&item.line);
        gather_lines(item.contents, lines);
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
    const auto holds = [](const ItemKind* kind) { return is_water_container(*kind) && kind->name != "bag of tricks"; };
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

} // namespace farlook
