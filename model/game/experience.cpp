#include "model/game/experience.h"

namespace farlook {

namespace setting {
constexpr Setting<bool> plain_attack_slots_count{"experience/plain-attack-slots-count"};
}

namespace {

constexpr int attack_slots = 6;

int points_for_delivery(AttackKind kind) {
    using enum AttackKind;
    if (kind == Passive || kind == Claw || kind == Bite || kind == Kick || kind == Butt) {
        return 0;
    }
    return kind == Spell ? 10 : kind == Weapon ? 5 : 3;
}

int points_for_damage(DamageKind kind, int level, int plain) {
    switch (kind) {
    case DamageKind::Physical:
        return plain;
    case DamageKind::MagicMissile:
    case DamageKind::Fire:
    case DamageKind::Cold:
    case DamageKind::Sleep:
    case DamageKind::Disintegration:
    case DamageKind::Shock:
    case DamageKind::Poison:
    case DamageKind::Acid:
        return 2 * level;
    case DamageKind::DrainLife:
    case DamageKind::Stoning:
    case DamageKind::Slime:
        return 50;
    default:
        return level;
    }
}

int points_for_body(const Species& species, int level) {
    const int armor = species.ac < 0 ? 2 * (7 - species.ac) : species.ac < 3 ? 7 - species.ac : 0;
    const int speed = species.speed > 18 ? 5 : species.speed > 12 ? 3 : 0;
    return armor + speed + (species.has(Trait::Nasty) ? 7 * level : 0);
}

} // namespace

std::optional<int> level_in_play(const Game& game, const Species& species) {
    constexpr int highest_level = 49;
    if (species.level <= highest_level) {
        return species.level;
    }
    const int hit_points = 2 * (species.level - 6);
    return game.find_citation("innate/level") ? std::optional(hit_points / 4) : std::nullopt;
}

std::optional<int> kill_experience(const Game& game, const Species& species, int level, bool amphibious) {
    if (!game.find_citation(experience_citation)) {
        return std::nullopt;
    }
    if (species.name == "mail daemon") {
        return 1;
    }
    const int plain = game[setting::plain_attack_slots_count] ? level : 0;
    int points = 1 + level * level + (level > 8 ? 50 : 0) + points_for_body(species, level);
    points += plain * (attack_slots - static_cast<int>(species.attacks.size()));
    for (const Attack& attack : species.attacks) {
        const bool heavy = attack.dice * attack.sides > 23;
        const bool drowns = attack.damage == DamageKind::Wrap && species.symbol == ';' && !amphibious;
        points += points_for_delivery(attack.kind) + points_for_damage(attack.damage, level, plain) +
                  (heavy ? level : 0) + (drowns ? 1000 : 0);
    }
    return points;
}

} // namespace farlook
