#include "model/mechanics/traps/disarming.h"

#include "model/mechanics/difficulty.h"
#include "model/mechanics/rolls.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/mechanics/traps/box_trap.h"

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

bool is_muddled(const Character& her) {
    return her.is_confused() || her.is_hallucinating();
}

/// A try at that trap in the floor succeeds one time in this many.
int roll_disarming_odds(Dice& dice, const Character& her, TrapKind kind, bool own) {
    int odds = kind == TrapKind::Web ? difficulty_of_web(her) : 3;
    odds += (is_muddled(her) ? 1 : 0) + (her.is_blind() ? 1 : 0) + (her.is_stunned() ? 2 : 0);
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

} // namespace

bool spins_webs(const Character& her) {
    return her.form_is("cave spider") || her.form_is("giant spider");
}

Untrapping try_floor_trap(Dice& dice, const Character& her, TrapKind kind, bool own, bool bad_tool) {
    if (!bad_tool && dice.one_in(roll_disarming_odds(dice, her, kind, own), {tr("You disarm it"), "untrap/floor"})) {
        return Untrapping::Disarmed;
    }
    return luck_roll_below(dice, her.game(), 5, her.luck(), 1,
                           {tr("You fail without blundering onto it"), "untrap/blunder"})
               ? Untrapping::Trying
               : Untrapping::SetOff;
}

bool finds_trap_on_lock(Dice& dice, const Character& her, bool box, bool trapped, long tries) {
    const Why why{tr("You are told of a trap"), "untrap/rule"};
    if (has_magic_key(her)) {
        dice.note({tr("With a magic key you find and disarm it without fail"), "untrap/key"});
        return trapped;
    }
    if (is_muddled(her)) {
        return dice.at_least_once(tries, 1, 3, why);
    }
    return trapped && dice.at_least_once(tries, 10, std::max((box ? 31 : 41) - her.level(), 10), why);
}

bool disarms_lock(Dice& dice, const Character& her, bool box) {
    if (has_magic_key(her)) {
        return true;
    }
    if (is_muddled(her) || her.has(Property::Fumbling)) {
        dice.note({tr("Confused, hallucinating or fumbling, you always set it off"), "untrap/rule"});
        return false;
    }
    const bool rogue = her.role_is("rogue");
    const int skill = box ? (her.dexterity() + her.level()) * (rogue ? 2 : 1) : 15 + her.level() * (rogue ? 3 : 1);
    return dice.chance(skill, 75 + supposed_difficulty(dice, her) / 2, {tr("You disarm it"), "untrap/rule"});
}

} // namespace farlook
