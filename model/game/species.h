#pragma once

#include "model/document/source.h"
#include "model/game/vocabulary.h"

#include <optional>
#include <string>
#include <vector>

namespace farlook {

struct Attack {
    Term<AttackKind> kind;
    Term<DamageKind> damage;
    int dice = 0;
    int sides = 0;

    /// "bite 2d6 poison"
    std::string text() const;

    bool operator==(const Attack&) const = default;
};

/// One entry of a game's table of monsters. Names can repeat: a were-creature has two entries, the animal first.
struct Species {
    std::string name;
    std::vector<std::string> aliases; ///< The male and female names, where they differ from the name.
    int index = 0;                    ///< Its place in the game's table.
    char symbol = ' ';
    std::string class_name; ///< "dragon", "ant or other insect"
    std::string color;      ///< "bright-blue"

    int level = 0;
    std::optional<int> difficulty; ///< Unknown for a variant that computes it in a way of its own.
    int speed = 0;
    int ac = 0;
    int magic_resistance = 0; ///< Percent.
    int alignment = 0;        ///< Negative is chaotic, and -128 unaligned.
    int frequency = 0;
    Terms<Generation> generation;
    std::vector<Attack> attacks;
    int weight = 0;
    int nutrition = 0;
    Term<Sound> sound;
    Term<Size> size;
    Terms<Resistance> resistances;
    Terms<Resistance> conveys; ///< As the table has it: not every one of these can be gained from the corpse.
    Terms<Trait> traits;
    Source source;

    bool has(Trait trait) const { return traits.has(trait); }
    bool has(Generation flag) const { return generation.has(flag); }
    bool has(AttackKind kind) const;
    bool has(DamageKind damage) const;
    bool resists(Resistance resistance) const { return resistances.has(resistance); }

    bool operator==(const Species&) const = default;
};

} // namespace farlook
