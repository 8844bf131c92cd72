#include "model/mechanics/generation/peace.h"

#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace farlook::setting {
constexpr Setting<bool> erinyes_spare_the_just{"new-monster/erinyes-spare-the-just"};
constexpr Setting<bool> priests_roam{"new-monster/priests-and-angels-have-their-own-god"};
constexpr Setting<bool> ravens_like_beaks{"new-monster/ravens-like-a-bec-de-corbin"};
constexpr Setting<Words> angers_princes{"new-monster/artifacts-that-anger-demon-princes"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool is_of_kinds(const Species& species, const Terms<Trait>& kinds) {
    return std::ranges::any_of(std::array{Trait::Human, Trait::Elf, Trait::Dwarf, Trait::Gnome, Trait::Orc},
                               [&](Trait kind) { return species.has(kind) && kinds.has(kind); });
}

} // namespace

bool is_peace_minded(Dice& dice, const Character& her, const Species& species, bool has_amulet) {
    if (species.has(Trait::Peaceful) || species.has(Trait::Hostile)) {
        return species.has(Trait::Peaceful);
    }
    if (species.sound == Sound::Leader || species.sound == Sound::Guardian || species.sound == Sound::Nemesis) {
        return species.sound != Sound::Nemesis;
    }
    if (species.name == "erinys" && her.game()[setting::erinyes_spare_the_just]) {
        dice.assume(tr("You have never abused your alignment."));
        return true;
    }
    if (is_of_kinds(species, her.race().peaceful_kinds)) {
        return true;
    }
    if (is_of_kinds(species, her.race().hostile_kinds) || her.alignment() != alignment_of(species) ||
        (species.alignment < 0 && has_amulet)) {
        return false;
    }
    if (species.has(Trait::Minion)) {
        return her.alignment_record() >= 0;
    }
    return !dice.one_in(16L + std::max(her.alignment_record(), -15),
                        {tr("Your record turns it against you"), "new-monster/peace"}) &&
           !dice.one_in(2 + std::abs(species.alignment),
                        {tr("It is hostile though of your alignment"), "new-monster/peace"});
}

bool starts_peaceful(Dice& dice, const Character& her, const Monster& foe, bool has_amulet) {
    const Species& species = *foe.species;
    const bool priest = species.symbol == '@' && species.sound == Sound::Priest;
    if (her.game()[setting::priests_roam] &&
        (priest || (foe.is("Angel") && dice.one_in(3, {tr("It serves a god of its own"), "new-monster/rule"})))) {
        const bool same_god = dice.one_in(3, {tr("Its god is yours"), "new-monster/rule"});
        return same_god != dice.one_in(3, {tr("It is a renegade"), "new-monster/rule"});
    }
    if (takes_bribes(species)) {
        return std::ranges::none_of(her.game()[setting::angers_princes],
                                    [&](const std::string& name) { return her.wields_artifact(name); });
    }
    if (foe.is("raven") && her.game()[setting::ravens_like_beaks] && her.weapon() != nullptr &&
        her.weapon()->is("bec de corbin")) {
        return true;
    }
    if (is_unicorn(species) && her.alignment() == alignment_of(species)) {
        return true;
    }
    return (species.symbol != 'o' || !her.race_is("elf")) && is_peace_minded(dice, her, species, has_amulet);
}

} // namespace farlook
