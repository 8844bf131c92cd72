#pragma once

#include "model/document/source.h"
#include "model/game/vocabulary.h"

#include <string>
#include <vector>

namespace farlook {

struct Role {
    std::string name;        ///< "Caveman"
    std::string female_name; ///< "Cavewoman"; empty if it is the same.
    std::string code;        ///< "Cav"
    int index = 0;
    std::vector<std::string> ranks; ///< Titles, lowest first.
    std::vector<std::string> female_ranks;
    std::vector<std::string> gods;  ///< Lawful, neutral, chaotic. Empty for a role that borrows another's.
    std::vector<std::string> races; ///< "human", "elf"
    Terms<Alignment> alignments;
    Terms<Gender> genders;
    std::string pet; ///< A species; empty for a random kitten or little dog.
    std::string quest_leader;
    std::string quest_nemesis;
    std::string quest_artifact;
    /// Strength, intelligence, wisdom, dexterity, constitution, charisma.
    std::vector<int> base_attributes;
    int initial_alignment_record = 0;

    // Penalties to casting; a negative one is a bonus.
    int spell_base = 0;
    int spell_healing = 0;
    int spell_shield = 0;
    int spell_armor = 0;
    std::string spell_attribute; ///< "intelligence" or "wisdom"
    std::string special_spell;   ///< "magic missile"
    int special_spell_bonus = 0;
    Source source;

    bool operator==(const Role&) const = default;
};

struct Race {
    std::string name;      ///< "elf"
    std::string adjective; ///< "elven"
    std::string code;      ///< "Elf"
    int index = 0;
    Terms<Alignment> alignments;
    Terms<Gender> genders;
    Terms<Trait> peaceful_kinds; ///< Monsters with one of these traits are peaceful to it.
    Terms<Trait> hostile_kinds;
    /// In the order of Role::base_attributes. A strength of 18/xx is 18 + xx.
    std::vector<int> maximum_attributes;
    Source source;

    bool operator==(const Race&) const = default;
};

} // namespace farlook
