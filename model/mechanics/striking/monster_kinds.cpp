#include "model/mechanics/striking/monster_kinds.h"

namespace farlook {

bool is_golem(const Species& species) {
    return species.symbol == '\'';
}

bool is_rider(const Species& species) {
    return species.name == "Death" || species.name == "Famine" || species.name == "Pestilence";
}

bool is_adult_dragon(const Species& species) {
    return species.symbol == 'D' && !species.name.starts_with("baby ");
}

bool is_unicorn(const Species& species) {
    return species.symbol == 'u' && species.has(Trait::LikesGems);
}

Alignment alignment_of(const Species& species) {
    return species.alignment > 0 ? Alignment::Lawful : species.alignment < 0 ? Alignment::Chaotic : Alignment::Neutral;
}

bool is_big(const Species& species) {
    return static_cast<Size>(species.size) >= Size::Large;
}

int size_number(const Species& species) {
    return species.size == Size::Gigantic
               ? 7
               : static_cast<int>(static_cast<Size>(species.size)) - static_cast<int>(Size::Tiny);
}

bool is_nonliving(const Species& species) {
    return species.has(Trait::Undead) || is_golem(species) || species.symbol == 'v' || species.name == "manes";
}

bool petrifies(const Species& species) {
    return species.name == "cockatrice" || species.name == "chickatrice";
}

bool takes_bribes(const Species& species) {
    return species.has(Trait::Demon) && species.has(Trait::Prince) && species.sound == Sound::Bribe;
}

bool starts_invisible(const Species& species) {
    return species.name == "stalker" || species.name == "black light" || takes_bribes(species);
}

bool is_sticky(const Species& species) {
    return species.has(DamageKind::Stick) || species.has(AttackKind::Hug) ||
           (species.has(DamageKind::Wrap) && !species.has(AttackKind::Engulf));
}

bool shifts_at_random(const Species& species) {
    return species.name == "chameleon" || species.name == "doppelganger" || species.name == "sandestin";
}

bool seduces(const Species& species) {
    return species.has(DamageKind::Seduce);
}

bool hates_silver(const Species& species) {
    return species.has(Trait::Were) || species.has(Trait::Demon) || species.symbol == 'V' || species.name == "shade" ||
           (species.symbol == 'i' && species.name != "tengu");
}

bool hates_blessings(const Species& species) {
    return species.has(Trait::Undead) || species.has(Trait::Demon);
}

bool resists_draining(const Species& species) {
    return hates_blessings(species) || species.has(Trait::Were) || species.name == "Death";
}

bool resists_magic(const Species& species) {
    return species.has(DamageKind::MagicMissile) || species.has(DamageKind::RandomBreath) ||
           species.name == "baby gray dragon";
}

const Attack* passive_attack(const Species& species) {
    for (const Attack& attack : species.attacks) {
        if (attack.kind == AttackKind::Passive) {
            return &attack;
        }
    }
    return nullptr;
}

} // namespace farlook
