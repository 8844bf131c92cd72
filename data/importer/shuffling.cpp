#include "data/importer/c/interpreter.h"
#include "data/importer/reading.h"

#include "data/facts/fact_file.h"
#include "model/text/errors.h"

#include <algorithm>
#include <set>

namespace farlook::importer {

namespace {

struct ShuffledRange {
    Integer first = 0;
    Integer last = 0;
    bool with_material = false;
};

/// Gives the interpreter the tables as the game has them just before it shuffles.
void define_object_tables(Interpreter& interpreter, const Reading& reading) {
    Datum objects = reading.objects;
    Datum bases{.parts = std::vector<Datum>(128), .field = "bases"};
    for (std::size_t index = 0; index < objects.parts.size(); ++index) {
        for (Datum& part : objects.parts[index].parts) {
            if (part.field == "oc_name_idx" || part.field == "oc_descr_idx") {
                part.number = static_cast<Integer>(index);
            }
        }
    }
    for (const ItemKind& item : reading.facts.items) {
        const Datum& entry = objects.parts[static_cast<std::size_t>(item.index)];
        Integer& base = bases.parts.at(static_cast<std::size_t>(entry["oc_class"].number)).number;
        base = base == 0 ? item.index : base;
    }
    interpreter.define("objects", std::move(objects));
    interpreter.define("obj_descr", reading.object_names);
    // The struct that holds it has been renamed twice since 3.6.
    for (const char* holder : {"g", "gb", "svb"}) {
        interpreter.define(holder, {.parts = {bases}});
    }
    interpreter.define("bases", std::move(bases));
}

/// Runs the game's own shuffle_all(), noting what it asks to have shuffled.
std::vector<ShuffledRange> shuffled_ranges(const Reading& reading) {
    const TranslationUnit unit = reading.tree.parse("src/o_init.c", TranslationUnit::Keep::Code);
    Interpreter interpreter(unit.functions_from("shuffle_all"));
    define_object_tables(interpreter, reading);

    std::vector<ShuffledRange> ranges;
    const auto note = [&](ShuffledRange range) {
        if (range.first < 0 || range.last >= std::ssize(reading.objects.parts) || ranges.size() > 1000) {
            throw BadInput("shuffle_all() goes outside the table of objects");
        }
        ranges.push_back(range);
        return 0;
    };
    interpreter.provide("shuffle", [&](const std::vector<Datum>& given) {
        return note({given.at(0).number, given.at(1).number, given.at(2).number != 0});
    });
    // UnNetHack swaps each dragon's armor with a random earlier one.
    interpreter.provide("swap_armor", [&](const std::vector<Datum>& given) {
        const Integer first = static_cast<int>(given.at(2).number);
        return note({first, first + static_cast<int>(given.at(0).number)});
    });
    interpreter.provide("rn2", [](const std::vector<Datum>& /*limit*/) { return 0; });
    // dNetHack shuffles rings again for as long as its signet ring is a harmful one.
    interpreter.provide("find_signet_ring", [](const std::vector<Datum>& /*none*/) { return 0; });
    interpreter.call("shuffle_all", {});
    return ranges;
}

std::vector<ShuffledRange> without_overlaps(std::vector<ShuffledRange> ranges) {
    std::sort(ranges.begin(), ranges.end(),
              [](const auto& left, const auto& right) { return left.first < right.first; });
    std::vector<ShuffledRange> merged;
    for (const ShuffledRange& range : ranges) {
        if (!merged.empty() && range.first <= merged.back().last) {
            merged.back().last = std::max(merged.back().last, range.last);
        } else {
            merged.push_back(range);
        }
    }
    return merged;
}

std::string shuffle_group_name(const ItemKind& first, const std::set<std::string>& taken) {
    if (first.is_dragon_armor()) {
        return first.name.substr(first.name.find("dragon "));
    }
    const std::string name = first.item_class == ItemClass::Armor ? first.slot.text() : first.item_class.text();
    return first.slot == Slot::Suit || first.name == "robe" || taken.contains(name) ? first.name : name;
}

/// UnNetHack's dragons take their names from their shuffled scales: a tatzelworm drops tatzelworm scales.
void mark_dragons_with_shuffled_names(GameFacts& facts) {
    for (const ItemKind& item : facts.items) {
        for (Species& species : facts.monsters) {
            const std::string scales = species.name + " scales";
            if (item.is_shuffled() && (scales == item.appearance || scales == "baby " + item.appearance)) {
                species.traits.add(Term<Trait>::named("name-shuffled"));
            }
        }
    }
}

/// Since 3.6 each game picks anew whether a wand of nothing is aimed.
void forget_random_direction(Reading& reading) {
    if (read_fact_file(reading.tree.find("src/o_init.c")).find("[WAN_NOTHING].oc_dir") == std::string::npos) {
        return;
    }
    for (ItemKind& item : reading.facts.items) {
        if (item.name == "wand of nothing") {
            item.direction = Direction::None;
        }
    }
}

} // namespace

void read_shuffling(Reading& reading) {
    std::set<std::string> group_names;
    for (const ShuffledRange& range : without_overlaps(shuffled_ranges(reading))) {
        std::set<std::string> appearances;
        std::vector<std::string> spares;
        for (Integer index = range.first; index <= range.last; ++index) {
            const Datum& names = reading.object_names.parts[static_cast<std::size_t>(index)];
            if (reading.objects.parts[static_cast<std::size_t>(index)].number_or("oc_name_known", 0) == 0) {
                appearances.insert(names["oc_descr"].text);
                if (names["oc_name"].text.empty()) {
                    spares.push_back(names["oc_descr"].text);
                }
            }
        }
        std::string group;
        for (ItemKind& item : reading.facts.items) {
            // Venoms are shuffled too, but all look alike.
            if (item.index < range.first || item.index > range.last || item.has(ItemFlag::NameKnown) ||
                appearances.size() < 2) {
                continue;
            }
            if (group.empty()) {
                group = *group_names.insert(shuffle_group_name(item, group_names)).first;
                item.spare_appearances = spares;
            }
            item.shuffle_group = group;
            item.material_shuffled = range.with_material;
        }
    }
    mark_dragons_with_shuffled_names(reading.facts);
    forget_random_direction(reading);
}

} // namespace farlook::importer
