#include "model/mechanics/load.h"
#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> bag_rounds_up{"load/bag-of-holding-rounds-up"};
constexpr Setting<bool> statues_have_least_weight{"load/statues-have-least-weight"};
constexpr Setting<bool> form_strength_follows_race{"load/form-strength-follows-race"};
constexpr Setting<int> least_capacity{"load/least-capacity"};
} // namespace farlook::setting

namespace farlook {
namespace {

constexpr long greatest_capacity = 1000;

long weight_in_bag(const Game& game, const Item& bag, long contents) {
    if (bag.cursed()) {
        return contents * 2;
    }
    const long divisor = bag.blessed() ? 4 : 2;
    return game[setting::bag_rounds_up] ? (contents + divisor - 1) / divisor : contents / divisor + 1;
}

long coin_weight(long coins) {
    return (coins + 50) / 100;
}

} // namespace

long stack_weight(const Game& game, const Item& item, long contents) {
    const long quantity = item.quantity;
    if (item.kind->item_class == ItemClass::Coin) {
        return coin_weight(quantity);
    }
    if (item.is("bag of holding")) {
        return item.kind->weight + weight_in_bag(game, item, contents);
    }
    if (item.species != nullptr && item.is("corpse")) {
        return quantity * item.species->weight;
    }
    if (item.species != nullptr && item.is("statue")) {
        const long least = game[setting::statues_have_least_weight] ? (2L * size_number(*item.species) + 1) * 100 : 0;
        return quantity * std::max(least, item.species->weight * 3L / 2) + contents;
    }
    return (item.kind->weight == 0 ? (quantity + 1) / 2 : item.kind->weight * quantity) + contents;
}

long possession_weight(const Game& game, const Possession& item) {
    long contents = 0;
    for (const Possession& inside : item.contents) {
        contents += possession_weight(game, inside);
    }
    return stack_weight(game, item, contents);
}

long burden_of(const Character& her, const Possession& item) {
    return item.is("boulder") && her.form_has(Trait::ThrowsRocks) ? 0 : possession_weight(her.game(), item);
}

long load_of(const Character& her) {
    long load = coin_weight(her.gold());
    for (const Possession& item : her.pack()) {
        load += burden_of(her, item);
    }
    return load;
}

long capacity_on_foot(const Character& her) {
    constexpr long human_weight = 1450;
    const Species* form = her.form();
    long capacity = 25L * (her.strength().condensed() + her.constitution()) + 50;
    if (form != nullptr && form->symbol == 'n') {
        capacity = greatest_capacity;
    } else if (form != nullptr && form->weight == 0) {
        capacity = capacity * size_number(*form) / 2;
    } else if (form != nullptr && (!form->has(Trait::Strong) || form->weight > human_weight)) {
        capacity = capacity * form->weight / human_weight;
    }
    // The status line does not say whether both legs are wounded; most causes wound one.
    const long lameness = her.is(Condition::WoundedLegs) && !her.has(Property::Flying) ? 100 : 0;
    return std::max(std::min(capacity, greatest_capacity) - lameness, long{her.game()[setting::least_capacity]});
}

long capacity_of(const Character& her) {
    return her.has(Property::Levitation) ? greatest_capacity : capacity_on_foot(her);
}

Encumbrance encumbrance_under(long load, long capacity) {
    if (load <= capacity) {
        return Encumbrance::Unencumbered;
    }
    const long degree = capacity <= 1 ? 5 : std::min((load - capacity) * 2 / capacity + 1, 5L);
    return static_cast<Encumbrance>(static_cast<long>(Encumbrance::Unencumbered) + degree);
}

Encumbrance encumbrance_of(const Character& her) {
    if (const auto stated = her.stated_encumbrance()) {
        return *stated;
    }
    return encumbrance_under(load_of(her), capacity_of(her));
}

Strength strength_of_form(const Game& game, const Species& form) {
    Strength strength = Strength::shown(18, 100);
    if (game[setting::form_strength_follows_race]) {
        const bool lesser_orc = form.has(Trait::Orc) && form.name != "Uruk-hai" && form.name != "orc-captain";
        for (const auto& [applies, race] : {std::pair{lesser_orc, "orc"},
                                            {form.has(Trait::Elf), "elf"},
                                            {form.has(Trait::Dwarf), "dwarf"},
                                            {form.has(Trait::Gnome), "gnome"}}) {
            strength = applies ? Strength(game.race(race).maximum_attributes.at(0)) : strength;
        }
    }
    return strength;
}

} // namespace farlook
