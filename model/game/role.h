#pragma once

#include "model/document/source.h"
#include "model/game/vocabulary.h"

#include <optional>
#include <string>
#include <vector>

namespace farlook {

/// An intrinsic that a hero has from some experience level on.
struct InnateProperty {
    int level = 0;
    Term<Property> property;

    bool operator==(const InnateProperty&) const = default;
};

/// A role's or race's share of a hero's hit points or energy. The game adds the two shares.
struct Advancement {
    struct Gain {
        int fixed = 0;
        int random = 0; ///< The sides of a die, or 0 for none.

        bool operator==(const Gain&) const = default;
    };

    Gain start;
    Gain early; ///< For a level gained while she is below her role's `cutoff_level`.
    Gain late;

    bool operator==(const Advancement&) const = default;
};

struct SkillLimit {
    std::string skill; ///< As ItemKind::skill or spell_school, or "bare-handed combat", "two-weapon combat", "riding".
    Term<SkillLevel> level;

    bool operator==(const SkillLimit&) const = default;
};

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
    std::vector<InnateProperty> intrinsics;
    bool intrinsics_known = false; ///< Tells having none from not knowing.
    std::optional<Advancement> hit_points;
    std::optional<Advancement> energy;
    std::optional<int> cutoff_level;
    std::vector<SkillLimit> skill_limits; ///< A skill that is not listed is restricted. Empty if unknown.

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
    std::vector<int> minimum_attributes; ///< Empty if unknown.
    std::vector<InnateProperty> intrinsics;
    bool intrinsics_known = false; ///< Tells having none from not knowing.
    std::optional<Advancement> hit_points;
    std::optional<Advancement> energy;
    Source source;

    bool operator==(const Race&) const = default;
};

} // namespace farlook
