#include "data/importer/item_names.h"
#include "data/importer/reading.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <cstdlib>

namespace farlook::importer {

namespace {

void read_item_flags(ItemKind& item, const Datum& entry, const Reading& reading) {
    static const std::map<std::string_view, ItemFlag> flags = {
        {"oc_magic", ItemFlag::Magical}, {"oc_merge", ItemFlag::Merges},         {"oc_charged", ItemFlag::Charged},
        {"oc_unique", ItemFlag::Unique}, {"oc_name_known", ItemFlag::NameKnown}, {"oc_uses_known", ItemFlag::UsesKnown},
        {"oc_nowish", ItemFlag::NoWish}, {"oc_tough", ItemFlag::Tough},
    };
    for (const auto& [field, flag] : flags) {
        if (entry.number_or(field, 0) != 0) {
            item.flags.add(flag);
        }
    }
    const bool is_big = entry.number_or("oc_big", 0) != 0;
    if (item.item_class == ItemClass::Armor && is_big) {
        item.flags.add(ItemFlag::Bulky);
    }
    const bool is_huge = reading.lexicon.sizes.term<Size>(entry.number_or("oc_size", -1)) == Size::Huge;
    if ((item.item_class == ItemClass::Weapon || item.has(ItemFlag::WeaponTool)) && (is_big || is_huge)) {
        item.flags.add(ItemFlag::TwoHanded);
    }
}

void read_item_properties(ItemKind& item, const Datum& entry, const Reading& reading) {
    const auto add = [&](const Datum& number) {
        item.properties.add(reading.lexicon.properties.term<Property>(number.number));
    };
    for (const Datum& part : entry.parts) {
        if (part.field.starts_with("oc_oprop")) {
            add(part);
            for (const Datum& element : part.parts) {
                add(element);
            }
        }
    }
}

std::string dice_text(Integer count, Integer sides) {
    return (count == 1 ? "" : std::to_string(count)) + 'd' + std::to_string(sides);
}

/// A die's sides in most games; in dNetHack's family, two sets of dice and a flat bonus.
std::string damage_text(const Datum& damage) {
    if (damage.parts.empty()) {
        return damage.number > 0 ? dice_text(1, damage.number) : "0";
    }
    std::vector<std::string> terms;
    for (const std::string set : {"oc", "bon"}) {
        if (damage[set + "_damn"].number > 0 && damage[set + "_damd"].number > 0) {
            terms.push_back(dice_text(damage[set + "_damn"].number, damage[set + "_damd"].number));
        }
    }
    if (damage["flat"].number != 0 || terms.empty()) {
        terms.push_back(std::to_string(damage["flat"].number));
    }
    return replaced(joined(terms, "+"), "+-", "-");
}

void read_weapon_kind(ItemKind& item, const Datum& entry, const Constants& constants) {
    const Integer skill = entry["oc_subtyp"].number;
    const auto between = [&](Integer number, std::string_view first, std::string_view last) {
        return number > 0 && number >= constants.mask(first) && number <= constants.mask(last);
    };
    if (between(skill, "P_BOW", "P_CROSSBOW")) {
        item.flags.add(ItemFlag::Launcher);
        return;
    }
    if (between(-skill, "P_BOW", "P_CROSSBOW")) {
        item.flags.add(ItemFlag::Ammunition);
    } else if (between(-skill, "P_DART", "P_BOOMERANG")) {
        item.flags.add(ItemFlag::Missile);
    }
    const Integer strike = entry.number_or("oc_dtyp", entry["oc_dir"].number);
    if (item.item_class != ItemClass::Gem) {
        item.flags.add((strike & constants.mask("PIERCE")) != 0 ? ItemFlag::Piercing : ItemFlag::None);
        item.flags.add((strike & constants.mask("SLASH")) != 0 ? ItemFlag::Slashing : ItemFlag::None);
        const Integer whack = constants.mask("WHACK");
        item.flags.add((whack == 0 ? strike == 0 : (strike & whack) != 0) ? ItemFlag::Blunt : ItemFlag::None);
    }
}

/// A game that has reworked damage may have reworked the bonus to hit as well, so neither is read.
bool has_usual_damage(const Datum& entry) {
    return entry.find("oc_wsdam") != nullptr;
}

void read_item_damage(ItemKind& item, const Datum& entry) {
    // Firearms keep their range and rate of fire in these fields.
    if (!has_usual_damage(entry) || (item.has(ItemFlag::Launcher) && item.skill == "firearm")) {
        return;
    }
    const Datum& small = entry["oc_wsdam"];
    const Datum& large = entry["oc_wldam"];
    item.small_die = static_cast<int>(small.number_or("oc_damd", small.number));
    item.large_die = static_cast<int>(large.number_or("oc_damd", large.number));
    item.small_damage = damage_text(small);
    item.large_damage = damage_text(large);
}

/// Several fields mean different things in different classes.
void read_class_figures(ItemKind& item, const Datum& entry, const Reading& reading) {
    const Lexicon& lexicon = reading.lexicon;
    const Integer subtype = entry["oc_subtyp"].number;
    const std::string& name = item.bare_name;
    switch (item.item_class) {
    case ItemClass::Tool:
        if (name == "lenses" || name == "blindfold" || name == "towel") {
            item.slot = Slot::Eyes;
        }
        if (subtype == 0) {
            break;
        }
        item.flags.add(ItemFlag::WeaponTool);
        [[fallthrough]];
    case ItemClass::Weapon:
    case ItemClass::Gem:
        item.skill = lexicon.skills.word(std::abs(subtype));
        item.to_hit = has_usual_damage(entry) ? entry.figure("oc_oc1") : 0;
        read_weapon_kind(item, entry, reading.constants);
        [[fallthrough]];
    case ItemClass::Rock:
    case ItemClass::Ball:
    case ItemClass::Chain:
    case ItemClass::Venom:
        read_item_damage(item, entry);
        break;
    case ItemClass::Armor:
        item.slot = lexicon.slots.term<Slot>(subtype);
        item.base_ac = entry.figure("oc_oc1");
        item.magic_cancellation = entry.figure("oc_oc2");
        break;
    case ItemClass::Ring:
        item.slot = Slot::Ring;
        break;
    case ItemClass::Amulet:
        item.slot = Slot::Amulet;
        break;
    case ItemClass::Spellbook:
        item.spell_level = entry.figure("oc_oc2");
        item.spell_school = replaced(lexicon.skills.word(subtype), " spell", "");
        [[fallthrough]];
    case ItemClass::Wand:
        item.direction = lexicon.directions.term<Direction>(entry["oc_dir"].number);
        break;
    default:
        break;
    }
}

ItemKind read_item(std::size_t index, Reading& reading) {
    const Datum& entry = reading.objects.parts[index];
    const Datum& names = reading.object_names.parts[index];
    ItemKind item;
    item.index = static_cast<int>(index);
    item.bare_name = names["oc_name"].text;
    item.appearance = names["oc_descr"].text;
    item.item_class = reading.lexicon.item_classes.term<ItemClass>(entry["oc_class"].number);
    item.symbol = reading.item_symbols[entry["oc_class"].number].symbol;
    item.color = reading.color(entry.number_or("oc_color", -1));
    item.price = entry.figure("oc_cost");
    item.weight = entry.figure("oc_weight");
    item.material = reading.lexicon.materials.term<Material>(entry["oc_material"].number);
    item.frequency = entry.figure("oc_prob");
    item.nutrition = entry.figure("oc_nutrition");
    item.delay = entry.figure("oc_delay");
    item.source = reading.tree.source_of(entry);
    read_class_figures(item, entry, reading);
    read_item_flags(item, entry, reading);
    read_item_properties(item, entry, reading);
    item.name = full_item_name(item);
    item.unidentified_name = unidentified_item_name(item);
    return item;
}

/// At start-up the older games share 1000 among the members of a class that has no frequencies.
void share_missing_frequencies(std::vector<ItemKind>& items) {
    std::map<std::string, std::vector<ItemKind*>> classes;
    for (ItemKind& item : items) {
        classes[item.item_class.text()].push_back(&item);
    }
    for (const auto& [name, members] : classes) {
        const int count = static_cast<int>(members.size());
        if (std::all_of(members.begin(), members.end(), [](const ItemKind* item) { return item->frequency == 0; })) {
            for (ItemKind* item : members) {
                item->frequency = (1000 + item->index - members.front()->index) / count;
            }
        }
    }
}

} // namespace

void read_items(Reading& reading) {
    if (reading.objects.parts.size() != reading.object_names.parts.size()) {
        throw BadInput("src/objects.c: the tables of objects and of their names differ in length");
    }
    std::vector<ItemKind>& items = reading.facts.items;
    for (std::size_t index = 0; index < reading.objects.parts.size(); ++index) {
        ItemKind item = read_item(index, reading);
        // The rest are the table's two ends, and pictures of things not yet seen closely.
        if (item.item_class.text() != "illegal" && item.item_class != ItemClass::None &&
            !item.bare_name.starts_with("generic ")) {
            items.push_back(std::move(item));
        }
    }
    share_missing_frequencies(items);
    std::erase_if(items, [](const ItemKind& item) { return item.bare_name.empty(); });
    if (items.empty()) {
        throw BadInput("src/objects.c: found no items");
    }
    if (!has_usual_damage(reading.objects.parts.front())) {
        reading.log("warning: weapons' damage and bonus to hit left unknown: the table has no field 'oc_wsdam'");
    }
}

} // namespace farlook::importer
