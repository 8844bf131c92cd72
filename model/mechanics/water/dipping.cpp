#include "model/mechanics/water/dipping.h"

#include "model/mechanics/water/water_damage.h"

namespace farlook::setting {
constexpr Setting<bool> dips_have_own_wetting{"dip-fountain/dips-have-own-wetting"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool dilute_dipped(Dice& dice, const Game& game, Item& potion) {
    if (potion.is("potion of water")) {
        return false;
    }
    dice.note({tr("Water dilutes a potion"), "dip-fountain/dilute"});
    dice.say(potion.diluted ? "Your potion dilutes further." : "Your potion dilutes.", "diluted");
    if (potion.diluted) {
        potion.kind = &game.item("potion of water");
        potion.curse_status = CurseStatus::Uncursed;
    }
    potion.diluted = !potion.diluted;
    return true;
}

bool blank_dipped(Dice& dice, const Game& game, Item& item) {
    if (item.kind->bare_name == "blank paper" || item.is("scroll of mail")) {
        return false;
    }
    if (!item.is("Book of the Dead")) {
        const bool scroll = item.kind->item_class == ItemClass::Scroll;
        dice.note({tr("Water blanks writing"), "dip-fountain/blank"});
        dice.say(scroll ? "The scroll fades." : "The spellbook fades.", "blanked");
        item.kind = &game.item(scroll ? "scroll of blank paper" : "spellbook of blank paper");
    }
    return true;
}

/// In some games a dip has rules of its own, in which Luck and blessing play no part.
bool wet_by_own_rule(Dice& dice, const Game& game, Item& item) {
    if (item.greased) {
        item.greased = !dice.one_in(2, {tr("The grease washes off"), "dip-fountain/grease"});
        if (!item.greased) {
            dice.say("The grease dissolves.", "lost-grease");
        }
        return false;
    }
    if (item.kind->item_class == ItemClass::Potion) {
        return dilute_dipped(dice, game, item);
    }
    if (item.kind->item_class == ItemClass::Scroll || item.kind->item_class == ItemClass::Spellbook) {
        return blank_dipped(dice, game, item);
    }
    const bool can_rust = item.kind->material == Material::Iron && !item.erodeproof && item.erosion < 3;
    const bool rusts = can_rust && dice.one_in(2, {tr("The item rusts"), "dip-fountain/rust"});
    item.erosion += rusts ? 1 : 0;
    return rusts;
}

} // namespace

bool knows_dipping_of(const Game& game, const ItemKind& kind) {
    const bool may_be_iron = kind.item_class == ItemClass::Ring || kind.item_class == ItemClass::Wand;
    return !may_be_iron || !game[setting::dips_have_own_wetting];
}

bool wet_by_dipping(Dice& dice, const Game& game, Item& item, int luck) {
    if (game[setting::dips_have_own_wetting]) {
        return wet_by_own_rule(dice, game, item);
    }
    const Wetted wetted = wet(dice, game, item, {.luck = luck, .forced = true});
    item = wetted.item;
    return wetted.report != Wetted::Report::Nothing;
}

} // namespace farlook
