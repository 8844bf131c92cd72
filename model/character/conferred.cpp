#include "model/character/conferred.h"

#include <array>

namespace farlook::setting {
constexpr Setting<bool> dragon_armor_has_second_property{"abilities/dragon-armor-has-second-property"};
constexpr Setting<bool> ravens_are_stunned{"abilities/ravens-are-stunned"};
constexpr Setting<bool> lights_float{"abilities/lights-float"};
} // namespace farlook::setting

namespace farlook {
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

} // namespace

Terms<Property> worn_properties(const Game& game, const ItemKind& kind) {
    if (kind.slot == Slot::None) {
        return {};
    }
    Terms<Property> properties = kind.properties;
    if (kind.name == "alchemy smock") {
        properties.add(Property::AcidResistance);
    }
    if (kind.name == "blindfold" || kind.name == "towel") {
        properties.add(Property::Blindness);
    }
    if (kind.is_dragon_armor() && game[setting::dragon_armor_has_second_property]) {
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
    add_if(form.symbol == 'e' || (form.symbol == 'y' && game[setting::lights_float]), Property::Levitation);
    add_if(form.has(Trait::Flies), Property::Flying);
    add_if(form.has(Trait::Swims), Property::Swimming);
    add_if(form.has(Trait::Phases), Property::Phasing);
    add_if(form.has(Trait::Regenerates), Property::Regeneration);
    add_if(form.name == "silver dragon", Property::Reflection);
    add_if(form.name == "stalker" ||
               (form.symbol == 'B' && (form.name.ends_with("bat") || game[setting::ravens_are_stunned])),
           Property::Stunning);
    add_if(form.has(Trait::Eyeless), Property::Blindness);
    return properties;
}

} // namespace farlook
