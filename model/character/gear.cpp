#include "model/character/gear.h"

#include "model/character/conferred.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> ogresmasher_gives_constitution{"load/ogresmasher-gives-constitution"};
} // namespace farlook::setting

namespace farlook {
namespace {

std::string_view item_that_raises(Attribute attribute) {
    switch (attribute) {
    case Attribute::Strength:
        return "ring of gain strength";
    case Attribute::Dexterity:
        return "gauntlets of dexterity";
    case Attribute::Constitution:
        return "ring of gain constitution";
    case Attribute::Charisma:
        return "ring of adornment";
    default:
        return "helm of brilliance";
    }
}

} // namespace

int armor_points(const Item& armor) {
    const int base = armor.kind->base_ac;
    return base + armor.enchantment - std::min(std::max(armor.erosion, armor.secondary_erosion), base);
}

int armor_points(const std::vector<Possession>& pack) {
    int points = 0;
    for (const Possession& item : pack) {
        if (!item.worn) {
            continue;
        }
        points += item.kind->item_class == ItemClass::Armor ? armor_points(item) : 0;
        points += item.is("ring of protection") ? item.enchantment : 0;
        points += item.is("amulet of guarding") ? 2 : 0;
    }
    return points;
}

int attribute_bonus(const std::vector<Possession>& pack, Attribute attribute) {
    int bonus = 0;
    for (const Possession& item : pack) {
        bonus += item.worn && item.is(item_that_raises(attribute)) ? item.enchantment : 0;
    }
    return bonus;
}

std::optional<int> imposed_attribute(const Game& game, const std::vector<Possession>& pack, Attribute attribute) {
    for (const Possession& item : pack) {
        if (attribute == Attribute::Strength && item.worn && item.is("gauntlets of power")) {
            return Strength::most_steps;
        }
        if ((attribute == Attribute::Intelligence || attribute == Attribute::Wisdom) && item.worn &&
            item.is("dunce cap")) {
            return 6;
        }
        if (attribute == Attribute::Constitution && item.wielded && item.artifact != nullptr &&
            item.artifact->name == "Ogresmasher" && game[setting::ogresmasher_gives_constitution]) {
            return 25;
        }
    }
    return std::nullopt;
}

bool confers_luck(const Item& item) {
    return item.is("luckstone") || (item.artifact != nullptr && item.artifact->carried.has(Property::Luck));
}

int luck_from_items(const std::vector<Possession>& pack) {
    int balance = 0;
    bool has_stone = false;
    for (const Possession& item : pack) {
        has_stone = has_stone || item.is("luckstone");
        if (confers_luck(item)) {
            balance += item.cursed() ? -item.quantity : item.quantity;
        }
    }
    if (balance == 0 && !has_stone) {
        return 0;
    }
    return balance < 0 ? -luck_item_bonus : luck_item_bonus;
}

Terms<Property> gear_properties(const Game& game, const std::vector<Possession>& pack) {
    Terms<Property> properties;
    const auto add = [&](const Terms<Property>& more) {
        if (more.empty()) {
            return;
        }
        for (const auto& entry : spellings(Property::None)) {
            if (more.has(entry.word)) {
                properties.add(entry.word);
            }
        }
    };
    for (const Possession& item : pack) {
        if (item.worn) {
            add(worn_properties(game, *item.kind));
        }
        if (item.artifact != nullptr) {
            add(item.artifact->carried);
            if (item.worn || (item.wielded && item.kind->slot == Slot::None)) {
                add(item.artifact->wielded);
            }
        }
    }
    return properties;
}

} // namespace farlook
