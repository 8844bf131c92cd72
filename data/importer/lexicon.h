#pragma once

#include "data/importer/constants.h"

namespace farlook::importer {

/// The words for each family of one game's constants. The numbers always come from that game's own headers.
struct Lexicon {
    explicit Lexicon(const Constants& constants);

    Words item_classes;
    Words materials;
    Words slots;
    Words directions;
    Words skills;
    Words skill_levels;
    Words properties;
    Words colors;
    Words alignments;
    Words attributes;
    Words sizes;
    Words resistances;
    Words generation;
    Words sounds;
    Words attack_kinds;
    Words damage_kinds;
    Words artifact_flags;
    Words artifact_properties;
    Words artifact_defenses;
    Words invocations;
    /// By the field of a monster that holds them: "mflags1", "mhflags".
    std::map<std::string, Words, std::less<>> traits;
    /// The flags by which a playable race knows its friends and enemies.
    Words race_traits;

    /// Adds what each of the struct's fields of monster flags says.
    void add_traits(const Datum& entry, Terms<Trait>& terms) const;
};

} // namespace farlook::importer
