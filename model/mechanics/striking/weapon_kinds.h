#pragma once

#include "model/character/character.h"
#include "model/text/phrase.h"

#include <string>
#include <string_view>

namespace farlook {

constexpr std::string_view bare_hands_skill = "bare-handed combat";
constexpr std::string_view two_weapon_skill = "two-weapon combat";
constexpr std::string_view riding_skill = "riding";

/// Of the class of weapons, or a tool that serves as one.
bool is_weapon(const ItemKind& kind);
/// An edged weapon, from a dagger to a saber. The games count axes and the mattock too.
bool has_blade(const ItemKind& kind);
bool is_polearm(const ItemKind& kind);
bool is_spear(const ItemKind& kind);
bool is_silver(const ItemKind& kind);
/// Whether that is ammunition for the launcher, which may be null.
bool is_shot_from(const ItemKind& ammunition, const Item* launcher);
bool drains_life(const Item& weapon);
bool is_artifact(const Item& item, std::string_view name);

/// The name of the skill for that weapon, or with null for bare hands. Empty for what takes no skill.
std::string_view skill_for(const Item* weapon);
/// Basic, if it is not known.
SkillLevel skill_in(const Character& her, std::string_view skill);
bool knows_martial_arts(const Character& her);

/// Why the game would not let her fight with these two. Empty if it would.
Phrase objection_to_pair(const Character& her, const Item& first, const Item& second);

} // namespace farlook
