#include "model/rules/common/abilities.h"

#include "model/question/given.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook::rules {
namespace {

void add_properties(Terms<Property>& to, const Terms<Property>& more) {
    if (more.empty()) {
        return;
    }
    for (const auto& entry : spellings(Property::None)) {
        if (more.has(entry.word)) {
            to.add(entry.word);
        }
    }
}

void refuse_shared_slots(const std::vector<Item>& wearing) {
    for (auto item = wearing.begin(); item != wearing.end(); ++item) {
        const Slot slot = item->kind->slot;
        const auto same_slot = [&](const Item& other) { return other.kind->slot == slot; };
        if (slot != Slot::None && std::count_if(wearing.begin(), item, same_slot) >= (slot == Slot::Ring ? 2 : 1)) {
            Given::refuse("wearing", item->kind->name + " cannot be worn together with " +
                                         std::find_if(wearing.begin(), item, same_slot)->kind->name +
                                         "; leave one out");
        }
    }
}

} // namespace

Abilities::Origins ability_origins(const Given& given) {
    Abilities::Origins origins;
    if (given.takes("wearing")) {
        origins.wearing = given.items("wearing");
    }
    if (given.takes("carrying")) {
        origins.carrying = given.items("carrying");
    }
    if (given.takes("intrinsics")) {
        for (const std::string& name : given.list("intrinsics")) {
            origins.intrinsics.add(Term<Property>::named(name));
        }
    }
    if (given.takes("form")) {
        origins.form = given.optional_monster("form");
    }
    return origins;
}

Abilities::Abilities(const Game& game, Origins origins) : origins_(std::move(origins)) {
    for (const Item& item : origins_.carrying) {
        if (item.worn && std::find(origins_.wearing.begin(), origins_.wearing.end(), item) == origins_.wearing.end()) {
            origins_.wearing.push_back(item);
        }
    }
    refuse_shared_slots(origins_.wearing);
    for (Item& item : origins_.wearing) {
        item.worn = item.kind->slot != Slot::None;
        add_properties(all_, worn_properties(game, *item.kind));
        if (item.artifact != nullptr) {
            add_properties(all_, item.artifact->carried);
            if (item.worn || item.wielded) {
                add_properties(all_, item.artifact->wielded);
            }
        }
    }
    for (const Item& item : origins_.carrying) {
        if (item.artifact != nullptr) {
            add_properties(all_, item.artifact->carried);
            if (item.wielded && item.kind->slot == Slot::None) {
                add_properties(all_, item.artifact->wielded);
            }
        }
    }
    add_properties(all_, origins_.intrinsics);
    if (origins_.form != nullptr) {
        add_properties(all_, form_properties(game, *origins_.form));
    }
}

Abilities::Abilities(const Game& game, const Given& given) : Abilities(game, ability_origins(given)) {}

const Item* Abilities::worn(Slot slot) const {
    const auto found = std::find_if(origins_.wearing.begin(), origins_.wearing.end(),
                                    [&](const Item& item) { return item.kind->slot == slot; });
    return found == origins_.wearing.end() ? nullptr : &*found;
}

} // namespace farlook::rules
