#include "model/mechanics/traps/disarming.h"

#include "model/mechanics/striking/weapon_kinds.h"

#include <algorithm>
#include <array>

namespace farlook::setting {
constexpr Setting<bool> blades_cut_webs{"untrap/blades-cut-webs"};
constexpr Setting<bool> rangers_master_bear_traps{"untrap/rangers-master-bear-traps"};
constexpr Setting<int> web_difficulty{"untrap/web-difficulty"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool cuts_webs(const Possession* weapon) {
    return weapon != nullptr && has_blade(*weapon->kind);
}

int difficulty_of_web(const Character& her) {
    const Possession* blade = cuts_webs(her.weapon()) ? her.weapon() : her.second_weapon();
    if (her.game()[setting::blades_cut_webs] && cuts_webs(blade)) {
        return her.wields_artifact("Sting") ||
                       (blade->artifact != nullptr && blade->artifact->attack == DamageKind::Fire)
                   ? 1
                   : 3;
    }
    return spins_webs(her) ? 3 : her.game()[setting::web_difficulty];
}

} // namespace

bool spins_webs(const Character& her) {
    return her.form_is("cave spider") || her.form_is("giant spider");
}

int roll_disarming_odds(Dice& dice, const Character& her, TrapKind kind, bool own) {
    int odds = kind == TrapKind::Web ? difficulty_of_web(her) : 3;
    odds +=
        (her.is_confused() || her.is_hallucinating() ? 1 : 0) + (her.is_blind() ? 1 : 0) + (her.is_stunned() ? 2 : 0);
    odds = odds * (her.has(Property::Fumbling) ? 2 : 1) - (own ? 1 : 0);
    if (her.role_is("rogue")) {
        odds -= dice.chance(her.level(), 60, {tr("A Rogue's experience helps"), "untrap/floor"}) ? 1 : 0;
        odds -=
            std::ranges::any_of(her.pack(),
                                [&](const Possession& item) {
                                    return item.artifact != nullptr && item.artifact->name == her.role().quest_artifact;
                                })
                ? 1
                : 0;
    } else if (her.role_is("ranger")) {
        const bool expert = kind == TrapKind::Bear && odds <= 3 && her.game()[setting::rangers_master_bear_traps];
        odds = expert ? 1 : odds - 1;
    }
    return std::max(odds, 1);
}

} // namespace farlook
