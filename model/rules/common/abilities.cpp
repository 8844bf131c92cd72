#include "model/rules/common/abilities.h"

#include "model/question/given.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook::rules {
namespace {

constexpr std::array<std::pair<std::string_view, Property>, 8> second_dragon_properties{{
    {"black ", Property::DrainResistance},
    {"blue ", Property::VeryFastSpeed},
    {"gold ", Property::HallucinationResistance},
    {"green ", Property::SicknessResistance},
    {"orange ", Property::FreeAction},
    {"red ", Property::Infravision},
    {"white ", Property::SlowDigestion},
    {"yellow ", Property::StoningResistance},
}};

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

Terms<Property> worn_properties(const Game& game, const ItemKind& kind) {
    if (kind.slot == Slot::None) {
        return {};
    }
    Terms<Property> properties = kind.properties;
    if (kind.name == "alchemy smock") {
        properties.add(Property::AcidResistance);
    }
    if (kind.is_dragon_armor() && game.flag("abilities/dragon-armor-has-second-property")) {
        for (const auto& [color, property] : second_dragon_properties) {
            if (kind.name.starts_with(color)) {
                properties.add(property);
            }
        }
    }
    return properties;
}

Terms<Property> form_properties(const Game& game, const Species& form) {
    Terms<Property> properties;
    const auto add_if = [&](bool condition, Property property) {
        if (condition) {
            properties.add(property);
        }
    };
    add_if(form.resists(Resistance::Fire), Property::FireResistance);
    add_if(form.resists(Resistance::Cold), Property::ColdResistance);
    add_if(form.resists(Resistance::Sleep), Property::SleepResistance);
    add_if(form.resists(Resistance::Disintegration), Property::DisintegrationResistance);
    add_if(form.resists(Resistance::Shock), Property::ShockResistance);
    add_if(form.resists(Resistance::Poison), Property::PoisonResistance);
    add_if(form.resists(Resistance::Acid), Property::AcidResistance);
    add_if(form.resists(Resistance::Stoning), Property::StoningResistance);
    add_if(form.has(Trait::Undead) || form.has(Trait::Demon) || form.has(Trait::Were) || form.name == "Death",
           Property::DrainResistance);
    add_if(form.has(DamageKind::MagicMissile) || form.has(DamageKind::RandomBreath) || form.name == "baby gray dragon",
           Property::MagicResistance);
    add_if(form.symbol == 'F' || form.name == "ghoul", Property::SicknessResistance);
    add_if(form.has(DamageKind::Hallucinate), Property::HallucinationResistance);
    add_if(form.has(Trait::SeesInvisible), Property::SeeInvisible);
    add_if(form.name == "floating eye" || form.name.ends_with("mind flayer"), Property::Telepathy);
    add_if(form.has(Trait::Infravision), Property::Infravision);
    add_if(form.name == "stalker" || form.name == "black light", Property::Invisibility);
    add_if(form.has(Trait::Teleports), Property::Teleportitis);
    add_if(form.has(Trait::TeleportControl), Property::TeleportControl);
    add_if(form.symbol == 'e' || (form.symbol == 'y' && game.flag("abilities/lights-float")), Property::Levitation);
    add_if(form.has(Trait::Flies), Property::Flying);
    add_if(form.has(Trait::Swims), Property::Swimming);
    add_if(form.has(Trait::Phases), Property::Phasing);
    add_if(form.has(Trait::Regenerates), Property::Regeneration);
    add_if(form.name == "silver dragon", Property::Reflection);
    add_if(form.has(Trait::Eyeless), Property::Blindness);
    return properties;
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
