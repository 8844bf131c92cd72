#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace setting {
constexpr Setting<bool> pairs_only_melee_weapons{"melee/only-melee-weapons-pair"};
} // namespace setting

bool is_weapon(const ItemKind& kind) {
    return kind.item_class == ItemClass::Weapon || kind.has(ItemFlag::WeaponTool);
}

bool has_blade(const ItemKind& kind) {
    constexpr std::array<std::string_view, 10> skills{"dagger",      "knife",           "axe",        "pick-axe",
                                                      "short sword", "broadsword",      "long sword", "scimitar",
                                                      "saber",       "two-handed sword"};
    return kind.item_class == ItemClass::Weapon && std::ranges::count(skills, kind.skill) > 0;
}

bool is_polearm(const ItemKind& kind) {
    return kind.skill == "polearms" || kind.skill == "lance";
}

bool is_spear(const ItemKind& kind) {
    return kind.skill == "spear" || kind.skill == "javelin";
}

bool is_silver(const ItemKind& kind) {
    return kind.material == Material::Silver;
}

bool is_shot_from(const ItemKind& ammunition, const Item* launcher) {
    return ammunition.has(ItemFlag::Ammunition) && launcher != nullptr && launcher->kind->has(ItemFlag::Launcher) &&
           launcher->kind->skill == ammunition.skill;
}

bool drains_life(const Item& weapon) {
    return weapon.artifact != nullptr && weapon.artifact->has(ArtifactFlag::DrainsLife);
}

bool is_artifact(const Item& item, std::string_view name) {
    return item.artifact != nullptr && item.artifact->name == name;
}

std::string_view skill_for(const Item* weapon) {
    return weapon == nullptr ? bare_hands_skill : std::string_view(weapon->kind->skill);
}

SkillLevel skill_in(const Character& her, std::string_view skill) {
    return her.skill(skill).value_or(SkillLevel::Basic);
}

bool knows_martial_arts(const Character& her) {
    return her.role_is("monk") || her.role_is("samurai");
}

Phrase objection_to_pair(const Character& her, const Item& first, const Item& second) {
    if (her.form() != nullptr &&
        std::ranges::count(her.form()->attacks, AttackKind::Weapon,
                           [](const Attack& attack) -> AttackKind { return attack.kind; }) < 2) {
        return tr("your form cannot fight with two weapons");
    }
    if (her.form() == nullptr && std::ranges::none_of(her.role().skill_limits, [](const SkillLimit& limit) {
            return limit.skill == two_weapon_skill;
        })) {
        return tr("a %1 cannot fight with two weapons").arg(her.role().name);
    }
    for (const ItemKind* kind : {first.kind, second.kind}) {
        const bool ranged =
            kind->has(ItemFlag::Launcher) || kind->has(ItemFlag::Ammunition) || kind->has(ItemFlag::Missile);
        if (!is_weapon(*kind) || (ranged && her.game()[setting::pairs_only_melee_weapons])) {
            return tr("the %1 is not a weapon that can be one of two").arg(kind->name);
        }
        if (kind->has(ItemFlag::TwoHanded)) {
            return tr("the %1 needs both hands").arg(kind->name);
        }
    }
    if (her.worn(Slot::Shield) != nullptr) {
        return tr("you cannot fight with two weapons while you wear a shield");
    }
    if (second.artifact != nullptr) {
        return tr("%1 will not be a second weapon").arg(second.artifact->name);
    }
    return second.cursed() || her.is(Condition::SlipperyFingers) ? tr("the second weapon would slip from your hand")
                                                                 : Phrase();
}

} // namespace farlook
