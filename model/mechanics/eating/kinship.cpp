#include "model/mechanics/eating/kinship.h"

#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

/// Close kin within a class that holds strangers too; mostly the young and the grown of one beast.
bool share_a_family(const Species& one, const Species& other) {
    constexpr std::array<std::array<std::string_view, 3>, 16> families{{{"chickatrice", "cockatrice"},
                                                                        {"little dog", "dog", "large dog"},
                                                                        {"hell hound pup", "hell hound"},
                                                                        {"winter wolf cub", "winter wolf"},
                                                                        {"kitten", "housecat", "large cat"},
                                                                        {"pony", "horse", "warhorse"},
                                                                        {"mind flayer", "master mind flayer"},
                                                                        {"sewer rat", "giant rat"},
                                                                        {"cave spider", "giant spider"},
                                                                        {"bat", "giant bat"},
                                                                        {"small mimic", "large mimic", "giant mimic"},
                                                                        {"baby long worm", "long worm"},
                                                                        {"baby purple worm", "purple worm"},
                                                                        {"baby crocodile", "crocodile"},
                                                                        {"gargoyle", "winged gargoyle"},
                                                                        {"killer bee", "queen bee"}}};
    return std::ranges::any_of(families, [&](const auto& family) {
        return std::ranges::count(family, one.name) > 0 && std::ranges::count(family, other.name) > 0;
    });
}

bool share_a_class(const Species& form, const Species& corpse) {
    // Kobolds, ogres, nymphs, centaurs, dragons, nagas, imps and wraiths.
    constexpr std::string_view peoples = "kOnCDNiW";
    if (form.name == "kobold zombie" || form.name == "kobold mummy") {
        return corpse.symbol == 'k';
    }
    return form.symbol == corpse.symbol && peoples.find(form.symbol) != std::string_view::npos &&
           form.name != "tengu" && corpse.name != "tengu";
}

} // namespace

bool is_of_one_kind(const Species& form, const Species& corpse) {
    constexpr std::array races{Trait::Human, Trait::Elf, Trait::Dwarf, Trait::Gnome, Trait::Orc, Trait::Giant};
    return &form == &corpse ||
           std::ranges::any_of(races, [&](Trait race) { return form.has(race) && corpse.has(race); }) ||
           (is_golem(form) && is_golem(corpse)) || (is_unicorn(form) && is_unicorn(corpse)) ||
           share_a_class(form, corpse) || share_a_family(form, corpse);
}

} // namespace farlook
