#include "model/mechanics/water/water_damage.h"

#include "model/mechanics/materials.h"
#include "model/mechanics/rolls.h"

namespace farlook::setting {
constexpr Setting<bool> reports_damage{"water-damage/reports-damage"};
constexpr Setting<bool> reports_lost_grease{"water-damage/reports-lost-grease"};
constexpr Setting<bool> acid_explodes_as_grease_goes{"water-damage/acid-explodes-as-grease-goes"};
constexpr Setting<bool> boxes_are_like_oilskin{"water-damage/boxes-are-like-oilskin"};
constexpr Setting<bool> oilskin_cloak_covers_suit{"water-damage/oilskin-cloak-covers-suit"};
constexpr Setting<bool> snuffing_is_all{"water-damage/snuffing-is-all"};
constexpr Setting<bool> towel_soaks{"water-damage/towel-soaks"};
} // namespace farlook::setting

namespace farlook {
namespace {

using WetReport = Wetted::Report;

bool is_chest_or_large_box(const Item& item) {
    return item.is("large box") || item.is("chest");
}

/// "Your potions of healing dilute."
void say_wetted(Dice& dice, const Item& item, std::string_view verb, std::string_view end, std::string_view event) {
    std::string name = item.kind->name;
    const bool several = item.quantity > 1;
    if (several) {
        name.insert(std::min(name.find(" of "), name.size()), "s");
    }
    const bool plural = several || name.ends_with("boots") || name.ends_with("shoes") || name.starts_with("gauntlets");
    dice.say("Your " + name + " " + std::string(verb) + (plural ? "" : "s") + std::string(end), event);
}

void explode_acid(Dice& dice, const Game& game, Wetted& result) {
    dice.note({tr("Acid explodes in water"), "water-damage/acid"});
    if (!game[setting::reports_damage]) {
        dice.say("A potion explodes!", "destroyed");
    } else if (result.grease_lost) {
        dice.say(result.item.quantity > 1 ? "The potions explode!" : "The potion explodes!", "destroyed");
    } else {
        dice.say(result.item.quantity > 1 ? "Some potions of acid explode!" : "A potion of acid explodes!",
                 "destroyed");
    }
    result.harm = WaterHarm::Destroyed;
    result.report = WetReport::Destroyed;
    result.grease_lost = false;
}

void wet_grease(Dice& dice, const Game& game, const Wetting& wetting, Wetted& result) {
    result.report = WetReport::Greased;
    if (dice.one_in(2, {tr("The grease keeps the water off, but washes away"), "water-damage/grease"})) {
        result.item.greased = false;
        result.grease_lost = true;
        if (wetting.in_open && game[setting::reports_lost_grease]) {
            dice.say("The grease on your " + result.item.kind->name + " washes off.", "grease-lost");
        }
        if (result.item.is("potion of acid") && game[setting::acid_explodes_as_grease_goes]) {
            explode_acid(dice, game, result);
        }
    }
}

void wet_container(Dice& dice, const Game& game, const Wetting& wetting, Wetted& result) {
    const Item& container = result.item;
    const bool boxes_like_oilskin = game[setting::boxes_are_like_oilskin];
    if (is_chest_or_large_box(container) && !boxes_like_oilskin) {
        dice.note({tr("The container keeps the water out"), "water-damage/container"});
        return;
    }
    const bool waterproof = container.is("oilskin sack") ||
                            (boxes_like_oilskin && (is_chest_or_large_box(container) || container.is("ice box")));
    if (waterproof && container.cursed()) {
        result.leaked = dice.one_in(3, {tr("The cursed container leaks"), "water-damage/container"});
    } else {
        result.leaked = !waterproof;
        dice.note({waterproof ? tr("The container keeps the water out") : tr("The container lets the water in"),
                   "water-damage/container"});
    }
    result.report = WetReport::Damaged;
    if (!wetting.in_open || !game[setting::reports_damage]) {
        return;
    }
    const char* leaks = boxes_like_oilskin ? "Some water gets into your " : "Water gets into your ";
    const char* holds = boxes_like_oilskin ? "The water cannot get into your " : "Some water slides right off your ";
    dice.say((result.leaked ? leaks : holds) + container.kind->name + (result.leaked ? "!" : "."));
}

bool escapes_rust(Dice& dice, const Game& game, const Item& item, const Wetting& wetting) {
    if (item.blessed() && luck_roll_below(dice, game, 4, wetting.luck, 1,
                                          {tr("Its blessing keeps the rust off"), "water-damage/blessing"})) {
        return true;
    }
    if (wetting.cloak == nullptr || !wetting.cloak->is("oilskin cloak") || !game[setting::oilskin_cloak_covers_suit]) {
        return false;
    }
    return dice.chance(wetting.cloak->cursed() ? 2 : 3, 3,
                       {tr("The oilskin cloak keeps the body armor dry"), "water-damage/cloak"});
}

void apply_water_harm(Dice& dice, const Game& game, bool reported, Wetted& result) {
    Item& item = result.item;
    const auto say = [&](std::string_view verb, std::string_view end, std::string_view event) {
        if (reported) {
            say_wetted(dice, item, verb, end, event);
        }
    };
    result.report = WetReport::Damaged;
    switch (result.harm) {
    case WaterHarm::Blanked:
        say("fade", ".", "blanked");
        item.kind = &game.item(item.kind->item_class == ItemClass::Scroll ? "scroll of blank paper"
                                                                          : "spellbook of blank paper");
        break;
    case WaterHarm::Diluted:
        say("dilute", ".", "diluted");
        item.diluted = true;
        break;
    case WaterHarm::BecameWater:
        say("dilute", " further.", "became-water");
        item.kind = &game.item("potion of water");
        item.diluted = false;
        item.curse_status = CurseStatus::Uncursed;
        break;
    case WaterHarm::Rusted:
        say("rust", item.erosion == 2 ? " completely!" : (item.erosion == 1 ? " further!" : "!"), "rusted");
        ++item.erosion;
        break;
    case WaterHarm::Destroyed:
        explode_acid(dice, game, result);
        break;
    case WaterHarm::None:
        break;
    }
}

} // namespace

bool is_water_container(const ItemKind& kind) {
    return kind.item_class == ItemClass::Tool && (kind.name.ends_with("sack") || kind.name.ends_with(" box") ||
                                                  kind.name.starts_with("bag of ") || kind.name == "chest");
}

WaterHarm water_harm(const Game& game, const Item& item) {
    const ItemKind& kind = *item.kind;
    if (kind.item_class == ItemClass::Scroll || kind.item_class == ItemClass::Spellbook) {
        const bool safe =
            kind.name.ends_with("blank paper") || item.is("scroll of mail") || item.is("Book of the Dead");
        return safe ? WaterHarm::None : WaterHarm::Blanked;
    }
    if (kind.item_class == ItemClass::Potion) {
        if (item.is("potion of water")) {
            return WaterHarm::None;
        }
        if (item.is("potion of acid")) {
            return WaterHarm::Destroyed;
        }
        return item.diluted ? WaterHarm::BecameWater : WaterHarm::Diluted;
    }
    const bool rusts = kind.material == Material::Iron && !kind.material_shuffled && !item.erodeproof &&
                       item.erosion < 3 && (erosion_matters(kind) || game[setting::any_iron_rusts]);
    return rusts && !item.is("can of grease") ? WaterHarm::Rusted : WaterHarm::None;
}

Wetted wet(Dice& dice, const Game& game, const Item& item, const Wetting& wetting) {
    Wetted result{.item = item};
    // Shining armor and weapons have no flame to put out.
    result.item.lit = item.lit && item.kind->item_class != ItemClass::Tool && !item.is("potion of oil");
    if (item.lit != result.item.lit && game[setting::snuffing_is_all]) {
        dice.note({tr("The water puts it out and does no more"), "water-damage/snuff"});
        result.report = WetReport::Damaged;
        return result;
    }
    if ((item.is("can of grease") && (item.charges > 0 || !item.charges_known)) ||
        (item.is("towel") && game[setting::towel_soaks])) {
        return result;
    }
    if (item.greased) {
        wet_grease(dice, game, wetting, result);
        return result;
    }
    if (is_water_container(*item.kind)) {
        wet_container(dice, game, wetting, result);
        return result;
    }
    const WaterHarm harm = water_harm(game, item);
    if (harm == WaterHarm::None) {
        dice.note({tr("Water cannot harm this item"), "water-damage/rule"});
        return result;
    }
    if (!wetting.forced && dice.chance(wetting.luck + 5, 20, {tr("Luck keeps it dry"), "water-damage/luck"})) {
        return result;
    }
    if (harm != WaterHarm::Rusted || !escapes_rust(dice, game, item, wetting)) {
        result.harm = harm;
        apply_water_harm(dice, game, wetting.in_open && game[setting::reports_damage], result);
    }
    return result;
}

} // namespace farlook
