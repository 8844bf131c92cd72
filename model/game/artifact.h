#pragma once

#include "model/document/source.h"
#include "model/game/vocabulary.h"

#include <optional>
#include <string>
#include <vector>

namespace farlook {

struct Artifact {
    std::string name;      ///< "The Orb of Fate"
    int index = 0;         ///< Its place in the game's table, from 1.
    std::string base_item; ///< An ItemKind's name.
    Term<Alignment> alignment;
    std::string role;   ///< A Role's name, or empty.
    std::string race;   ///< A Race's name, or empty.
    bool quest = false; ///< It is some role's quest artifact.
    int price = 0;
    Terms<ArtifactFlag> flags;

    Term<DamageKind> attack; ///< None if it has no bonus in combat.
    int to_hit_die = 0;
    int damage_die = 0;               ///< 0 with an attack means double damage.
    std::vector<std::string> targets; ///< What the bonus is limited to: "demon", "cross-aligned".
    Term<DamageKind> defense;         ///< What it defends against when wielded or worn.
    Term<DamageKind> carried_defense;
    Terms<Property> wielded; ///< Conferred when wielded or worn, with what its defense amounts to.
    Terms<Property> carried;
    std::string invoke; ///< "levitation", "create portal"

    std::optional<int> gift_value; ///< The least sacrifice for which a god gives it, in games that have one.
    std::optional<int> enchantment_bias;
    Source source;

    bool has(ArtifactFlag flag) const { return flags.has(flag); }

    bool operator==(const Artifact&) const = default;
};

} // namespace farlook
