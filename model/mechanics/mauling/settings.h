#pragma once

#include "model/game/setting.h"

namespace farlook::setting {

constexpr Setting<bool> brain_bite_twice{"mauling/tentacles-wound-twice"};
constexpr Setting<bool> brain_needs_body{"mauling/ghosts-have-no-brain-to-eat"};
constexpr Setting<bool> tentacles_tire{"mauling/tentacles-stop-after-memory-loss"};
constexpr Setting<bool> fliers_reach_legs{"mauling/fliers-reach-airborne-legs"};
constexpr Setting<bool> teleport_spares{"mauling/teleporting-blow-never-kills"};
constexpr Setting<bool> disenchants_rings{"mauling/disenchanter-reaches-rings"};
constexpr Setting<bool> nurse_minds_weapons{"mauling/nurse-minds-only-weapons"};
constexpr Setting<bool> death_touch_wounds{"mauling/touch-of-death-is-damage"};
constexpr Setting<bool> scales_stop_slowing{"mauling/blue-scales-stop-slowing"};
constexpr Setting<bool> cancelled_blow_is_plain{"mauling/cancelled-weapon-attack-is-physical"};
constexpr Setting<bool> resisted_cold_is_plain{"mauling/resisted-cold-touch-is-physical"};
constexpr Setting<bool> home_doubles{"mauling/elementals-strike-double-at-home"};
constexpr Setting<bool> grabs_need_solid{"mauling/unsolid-forms-cannot-be-held"};
constexpr Setting<bool> engulfer_needs_size{"mauling/engulfer-must-be-as-big"};
constexpr Setting<bool> armor_softens_engulfing{"mauling/armor-softens-engulfing"};
constexpr Setting<bool> halves_elements{"mauling/half-physical-damage-covers-elements"};
constexpr Setting<bool> spheres_blast{"mauling/spheres-make-a-real-explosion"};
constexpr Setting<bool> hallucination_foils_gazes{"mauling/hallucination-foils-gazes"};
constexpr Setting<bool> gaze_burns_armor{"mauling/fiery-gaze-burns-armor"};
constexpr Setting<bool> careful_thieves{"mauling/thieves-mind-gloves-and-boulders"};
constexpr Setting<bool> steals_any_quest_artifact{"mauling/any-quest-artifact-is-coveted"};
constexpr Setting<bool> distance_ends_blows{"mauling/blows-stop-once-apart"};
constexpr Setting<bool> wielded_poison_works{"mauling/a-wielded-weapon-poisons"};
constexpr Setting<bool> paralysis_dismays{"mauling/paralysis-puts-a-seducer-off"};
constexpr Setting<bool> sleep_foils_gazes{"mauling/sleep-foils-gazes"};
constexpr Setting<bool> saving_heals_form{"mauling/life-saving-heals-a-form"};
constexpr Setting<bool> saving_frees{"mauling/life-saving-breaks-a-hold"};
constexpr Setting<int> most_charm{"mauling/most-charisma-and-intelligence-against-a-seducer"};
constexpr Setting<int> demon_summons{"mauling/demon-summons-one-in"};
constexpr Setting<int> demon_summons_at_home{"mauling/demon-summons-in-gehennom-one-in"};
constexpr Setting<bool> lizard_blocks_new_moon{"cockatrice-hiss/lizard-blocks-new-moon"};

} // namespace farlook::setting
