#pragma once

#include "model/document/source.h"
#include "model/game/damage_dice.h"
#include "model/game/vocabulary.h"

#include <optional>
#include <string>

namespace farlook {

/// One entry of a game's table of objects. Figures that do not apply to its class are 0.
struct ItemKind {
    std::string name;      ///< "scroll of identify"; never with "pair of" or "set of".
    std::string bare_name; ///< "identify"
    int index = 0;         ///< Its place in the game's table.
    Term<ItemClass> item_class;

    /// As the game's table pairs them: "KERNOD WEL". A shuffled item may have any appearance of its group.
    std::string appearance;
    std::string unidentified_name; ///< "scroll labeled KERNOD WEL", "ruby potion", "crude dagger"; empty if none.
    std::string shuffle_group;     ///< "scroll", "boots", "cloak"; empty if the appearance is fixed.
    /// Appearances that the group has beyond those of its items, as in `appearance`. Set on a group's first item only.
    std::vector<std::string> spare_appearances;
    bool material_shuffled = false; ///< The material, like the colour and Tough, goes with the appearance.
    char symbol = ' ';
    std::string color; ///< "bright-blue"

    int price = 0;
    int weight = 0;
    Term<Material> material;
    int frequency = 0; ///< Its share of the random items of its class: out of their sum, 1000 in most.
    Term<Slot> slot;
    int base_ac = 0; ///< Points of protection: 9 for dragon scale mail.
    int magic_cancellation = 0;
    int small_die = 0; ///< Sides of the table's damage die. Some weapons add more in the game's code.
    int large_die = 0;
    std::string small_damage; ///< The table's damage as text: "d8", "2d4+1". Empty for what is no weapon.
    std::string large_damage;
    /// The whole roll against a small and a large monster: the table's die and what the game's code adds for this kind,
    /// before enchantment, erosion, material and the target count. Nothing for what is no weapon, and where unknown.
    std::optional<DamageDice> small_dice;
    std::optional<DamageDice> large_dice;
    int to_hit = 0;
    std::string skill;          ///< "long sword"; for ammunition, the launcher's.
    Terms<Property> properties; ///< From the table only: the game's code gives some items more.
    int nutrition = 0;
    int delay = 0; ///< Turns to put on, eat or study.
    int spell_level = 0;
    std::string spell_school; ///< "attack", "clerical"
    Term<Direction> direction;
    Terms<ItemFlag> flags;
    Source source;

    bool has(ItemFlag flag) const { return flags.has(flag); }
    bool confers(Property property) const { return properties.has(property); }
    bool is_shuffled() const { return !shuffle_group.empty(); }
    /// Iron to mithril.
    bool is_metallic() const;
    /// Liquid to wood, as the games count it.
    bool is_organic() const;
    /// Armor, or notdNetHack's kidney belt, which is enchanted as armor though its class is another.
    bool enchants_as_armor() const { return item_class == ItemClass::Armor || name == "kidney belt"; }
    /// Dragon scales or dragon scale mail.
    bool is_dragon_armor() const;

    bool operator==(const ItemKind&) const = default;
};

} // namespace farlook
