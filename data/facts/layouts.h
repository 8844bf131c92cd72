#pragma once

#include "data/facts/fact_table.h"

/// The columns of each table, in order. One list serves for the header, for writing and for reading:
/// `column(key, member)` is a plain field, `column.figure(key, member, applies)` a number that is left empty where it
/// does not apply, and `column.derived(key, flag)` a flag that repeats what another column holds.
/// `column.list(key, member, known)` is a list that may be known to be empty. Columns after `column.since(format)` are
/// absent from packs of earlier formats.
namespace farlook::layouts {

template <class Fact>
struct Layout;

template <>
struct Layout<ItemKind> {
    static constexpr std::string_view name = "items";

    static void visit(auto& item, auto& column) {
        column("name", item.name);
        column("bare-name", item.bare_name);
        column("index", item.index);
        column("class", item.item_class);
        column("appearance", item.appearance);
        column("unidentified-name", item.unidentified_name);
        column("shuffle-group", item.shuffle_group);
        column("spare-appearances", item.spare_appearances);
        column("material-shuffled", item.material_shuffled);
        column("symbol", item.symbol);
        column("color", item.color);
        column("price", item.price);
        column("weight", item.weight);
        column("material", item.material);
        column("frequency", item.frequency);
        column("slot", item.slot);
        column.figure("base-ac", item.base_ac, item.item_class == ItemClass::Armor);
        column.figure("magic-cancellation", item.magic_cancellation, item.item_class == ItemClass::Armor);
        column("small-damage", item.small_damage);
        column("large-damage", item.large_damage);
        column.figure("small-die", item.small_die, !item.small_damage.empty());
        column.figure("large-die", item.large_die, !item.small_damage.empty());
        column.figure("to-hit", item.to_hit, !item.small_damage.empty());
        column("skill", item.skill);
        column("properties", item.properties);
        column("nutrition", item.nutrition);
        column("delay", item.delay);
        column.figure("spell-level", item.spell_level, item.item_class == ItemClass::Spellbook);
        column("spell-school", item.spell_school);
        column("direction", item.direction);
        column("flags", item.flags);
        column.since(2);
        column("small-dice", item.small_dice);
        column("large-dice", item.large_dice);
    }
};

template <>
struct Layout<Species> {
    static constexpr std::string_view name = "monsters";

    static void visit(auto& species, auto& column) {
        column("name", species.name);
        column("aliases", species.aliases);
        column("index", species.index);
        column("symbol", species.symbol);
        column("class", species.class_name);
        column("color", species.color);
        column("level", species.level);
        column("difficulty", species.difficulty);
        column("speed", species.speed);
        column("ac", species.ac);
        column("magic-resistance", species.magic_resistance);
        column("alignment", species.alignment);
        column("frequency", species.frequency);
        column("generation", species.generation);
        column("attacks", species.attacks);
        column("weight", species.weight);
        column("nutrition", species.nutrition);
        column("sound", species.sound);
        column("size", species.size);
        column("resistances", species.resistances);
        column("conveys", species.conveys);
        column("traits", species.traits);
        column.derived("flies", species.has(Trait::Flies));
        column.derived("swims", species.has(Trait::Swims));
        column.derived("breathless", species.has(Trait::Breathless));
        column.derived("limbless", species.has(Trait::Limbless));
    }
};

template <>
struct Layout<Artifact> {
    static constexpr std::string_view name = "artifacts";

    static void visit(auto& artifact, auto& column) {
        column("name", artifact.name);
        column("index", artifact.index);
        column("base-item", artifact.base_item);
        column("alignment", artifact.alignment);
        column("role", artifact.role);
        column("race", artifact.race);
        column("quest", artifact.quest);
        column("price", artifact.price);
        column("flags", artifact.flags);
        column("attack", artifact.attack);
        column.figure("to-hit-die", artifact.to_hit_die, artifact.attack != DamageKind::None);
        column.figure("damage-die", artifact.damage_die, artifact.attack != DamageKind::None);
        column("targets", artifact.targets);
        column("defense", artifact.defense);
        column("carried-defense", artifact.carried_defense);
        column("wielded", artifact.wielded);
        column("carried", artifact.carried);
        column("invoke", artifact.invoke);
        column("gift-value", artifact.gift_value);
        column("enchantment-bias", artifact.enchantment_bias);
    }
};

template <>
struct Layout<Role> {
    static constexpr std::string_view name = "roles";

    static void visit(auto& role, auto& column) {
        column("name", role.name);
        column("female-name", role.female_name);
        column("code", role.code);
        column("index", role.index);
        column("ranks", role.ranks);
        column("female-ranks", role.female_ranks);
        column("gods", role.gods);
        column("races", role.races);
        column("alignments", role.alignments);
        column("genders", role.genders);
        column("pet", role.pet);
        column("quest-leader", role.quest_leader);
        column("quest-nemesis", role.quest_nemesis);
        column("quest-artifact", role.quest_artifact);
        column("base-attributes", role.base_attributes);
        column("initial-alignment-record", role.initial_alignment_record);
        column.figure("spell-base", role.spell_base, !role.spell_attribute.empty());
        column.figure("spell-healing", role.spell_healing, !role.spell_attribute.empty());
        column.figure("spell-shield", role.spell_shield, !role.spell_attribute.empty());
        column.figure("spell-armor", role.spell_armor, !role.spell_attribute.empty());
        column("spell-attribute", role.spell_attribute);
        column("special-spell", role.special_spell);
        column.figure("special-spell-bonus", role.special_spell_bonus, !role.special_spell.empty());
        column.since(2);
        column.list("intrinsics", role.intrinsics, role.intrinsics_known);
        column("hit-points", role.hit_points);
        column("energy", role.energy);
        column("cutoff-level", role.cutoff_level);
        column("skill-limits", role.skill_limits);
    }
};

template <>
struct Layout<Race> {
    static constexpr std::string_view name = "races";

    static void visit(auto& race, auto& column) {
        column("name", race.name);
        column("adjective", race.adjective);
        column("code", race.code);
        column("index", race.index);
        column("alignments", race.alignments);
        column("genders", race.genders);
        column("peaceful-kinds", race.peaceful_kinds);
        column("hostile-kinds", race.hostile_kinds);
        column("maximum-attributes", race.maximum_attributes);
        column.since(2);
        column("minimum-attributes", race.minimum_attributes);
        column.list("intrinsics", race.intrinsics, race.intrinsics_known);
        column("hit-points", race.hit_points);
        column("energy", race.energy);
    }
};

} // namespace farlook::layouts
