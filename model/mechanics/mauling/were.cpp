#include "model/mechanics/mauling/were.h"

namespace farlook::setting {
constexpr Setting<bool> threat_blocks_change{"lycanthropy/threat-blocks-change"};
constexpr Setting<bool> protection_holds_in_melee{"were-summon/protection-holds-in-melee"};
} // namespace farlook::setting

namespace farlook {

bool were_changes_shape(Dice& dice, const Character& her, bool is_animal, bool night) {
    const std::string_view source = is_animal ? "were-summon/to-human" : "were-summon/to-animal";
    if (her.game()[setting::protection_holds_in_melee] && her.has(Property::ProtectionFromShapeChangers)) {
        dice.note({tr("Protection from shape changers holds it in human shape"), source});
        return is_animal;
    }
    return is_animal ? dice.one_in(30, {tr("It takes human shape"), source})
                     : dice.one_in(night ? 3 : 5, {tr("It takes animal shape"), source});
}

bool threat_holds_the_beast_back(const Game& game) {
    return game[setting::threat_blocks_change];
}

bool were_summons_help(Dice& dice) {
    return dice.one_in(10, {tr("It summons help"), "were-summon/summon"});
}

} // namespace farlook
