#include "model/rules/attacks/attacker.h"

#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>

namespace farlook::rules {
namespace {

/// A god's gift opens the skill for its kind of weapon.
bool can_learn(const Character& her, std::string_view skill) {
    return std::ranges::any_of(her.role().skill_limits,
                               [&](const SkillLimit& limit) { return limit.skill == skill; }) ||
           std::ranges::any_of(her.pack(),
                               [&](const Item& item) { return item.artifact != nullptr && item.kind->skill == skill; });
}

} // namespace

Parameter skill_parameter(std::string key, Phrase title) {
    return parameter::choice(std::move(key), std::move(title),
                             {"restricted", "unskilled", "basic", "skilled", "expert", "master", "grand-master"})
        .by_default({})
        .explained(tr("If left out, your own if it is known, or else basic"));
}

std::vector<Parameter> with_combatants(std::vector<Parameter> own) {
    using namespace parameter;
    own.insert(own.begin(), monster("monster", tr("Monster"), [](const Species& species) {
                                return species.name != "long worm tail";
                            }).required("soldier ant"));
    own.insert(own.end(),
               {foe("monster-hp").explained(tr("If left out, they are rolled as for a new one")), experience_level(),
                luck(), attribute("strength"), attribute("dexterity"), hero("hp"), role(), depth().folded(),
                race().folded(), alignment().folded(), wearing().folded(), carrying().folded(),
                intrinsics({"fire resistance", "cold resistance", "sleep resistance", "shock resistance",
                            "acid resistance", "stoning resistance", "see invisible"})
                    .folded(),
                hero("blind").folded(), foe("shape"), foe("monster-level"), foe("monster-armor-class")});
    return own;
}

Character with_skill(const Character& her, const Given& given, std::string_view key, std::string_view skill) {
    if (skill.empty()) {
        return her;
    }
    if (!given.has(key)) {
        return her.skill(skill) || !given.question().hero || can_learn(her, skill)
                   ? her
                   : her.with(
                         [&](CharacterSheet& sheet) { sheet.skills[std::string(skill)] = SkillLevel::Restricted; });
    }
    const SkillLevel level = Term<SkillLevel>::named(given.text(key));
    if (level > SkillLevel::Expert && skill != bare_hands_skill) {
        Given::refuse(key, tr("only bare hands and martial arts go beyond expert"));
    }
    return her.with([&](CharacterSheet& sheet) { sheet.skills[std::string(skill)] = level; });
}

void assume_skill(Dice& dice, const Character& her, std::string_view skill) {
    if (!skill.empty() && !her.skill(skill)) {
        dice.assume(tr("Your skill (%1) is basic.").arg(std::string(skill)));
    }
}

void assume_riding_skill(Dice& dice, const Character& her) {
    if (her.is(Condition::Riding)) {
        assume_skill(dice, her, riding_skill);
    }
}

Character melee_fighter(const Character& armed, const Given& given) {
    Character her = armed;
    if (const Possession* second = armed.second_weapon(); second != nullptr) {
        const auto key_or_skill = [&](std::string_view key) {
            return given.takes(key) && given.has(key) ? key : "skill";
        };
        her = with_skill(her, given, key_or_skill("offhand-skill"), skill_for(second));
        her = with_skill(her, given, key_or_skill("two-weapon-skill"), two_weapon_skill);
    }
    if (given.takes("riding-skill") && her.is(Condition::Riding)) {
        her = with_skill(her, given, "riding-skill", riding_skill);
    }
    return with_skill(her, given, "skill", skill_for(armed.weapon()));
}

} // namespace farlook::rules
