#include "model/mechanics/eating/digestion.h"

#include "model/mechanics/eating/corpses.h"
#include "model/mechanics/harm/health.h"
#include "model/mechanics/mauling/intrinsic_theft.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> conveys_temporary_resistances{"eat-corpse/conveys-temporary-resistances"};
constexpr Setting<bool> strength_competes_with_intrinsics{"eat-corpse/strength-competes-with-intrinsics"};
constexpr Setting<bool> casters_give_energy{"eat-corpse/casters-give-energy"};
constexpr Setting<bool> disenchanter_strips_intrinsic{"eat-corpse/disenchanter-strips-intrinsic"};
constexpr Setting<bool> nurse_conveys_intrinsics{"eat-corpse/nurse-conveys-intrinsics"};
} // namespace farlook::setting

namespace farlook {
namespace {

constexpr std::string_view no_intrinsic = "none";

void roll_energy_buzz(Dice& dice, const Character& her, MealEffects& effects) {
    if (dice.chance(2, 3, {tr("The corpse gives energy"), "eat-corpse/energy"}) &&
        dice.chance(3 - (her.maximum_energy() - her.energy()), 3,
                    {tr("It is more than you lack"), "eat-corpse/energy"}) &&
        dice.one_in(3, {tr("Energy beyond your maximum raises it"), "eat-corpse/maximum-energy"})) {
        dice.say("You feel a mild buzz.", "gained-energy");
        effects.add("gained-energy");
    }
}

} // namespace

void MealEffects::add(std::string_view name, bool happened) {
    if (happened) {
        names.push_back(name);
    }
}

void MealEffects::announce(Dice& dice, std::string_view name, std::string_view message) {
    add(name);
    dice.say(message, name);
}

std::vector<std::string> Digestion::relevant_intrinsics() {
    return {"fire resistance",     "cold resistance",           "sleep resistance",
            "shock resistance",    "disintegration resistance", "poison resistance",
            "sickness resistance", "acid resistance",           "stoning resistance",
            "teleportitis",        "teleport control",          "telepathy",
            "unchanging"};
}

Digestion::Digestion(Character her, const Species& species)
    : her_(std::move(her)), game_(&her_.game()), species_(&species) {
    const Game& game = *game_;
    static constexpr std::pair<Resistance, Conveyed> resistances[]{
        {Resistance::Fire, {"fire resistance", "You feel a momentary chill."}},
        {Resistance::Cold, {"cold resistance", "You feel full of hot air."}},
        {Resistance::Sleep, {"sleep resistance", "You feel wide awake."}},
        {Resistance::Disintegration, {"disintegration resistance", "You feel very firm."}},
        {Resistance::Shock, {"shock resistance", "Your health currently feels amplified!"}},
        {Resistance::Poison, {"poison resistance", "You feel healthy."}},
        {Resistance::Acid, {"acid resistance", "You feel less concerned about being harmed by acid.", 15, 3}},
        {Resistance::Stoning, {"stoning resistance", "You feel less concerned about becoming petrified.", 15, 6}}};
    static constexpr Conveyed teleportitis{"teleportitis", "You feel very jumpy.", 10};
    static constexpr Conveyed control{"teleport control", "You feel in control of yourself.", 12};
    static constexpr Conveyed telepathy{"telepathy", "You feel a strange mental acuity.", 1};

    const auto offer = [&](const Conveyed& conveyed, bool possible) {
        if (possible) {
            candidates_.push_back({1, &conveyed, std::string(conveyed.name)});
        }
    };
    const bool temporary = game[setting::conveys_temporary_resistances];
    for (const auto& [resistance, conveyed] : resistances) {
        offer(conveyed, species.conveys.has(resistance) && (conveyed.second_sides == 0 || temporary));
    }
    offer(teleportitis, species.has(Trait::Teleports));
    offer(control, species.has(Trait::TeleportControl));
    offer(telepathy, is_species_among(species, {"floating eye", "mind flayer", "master mind flayer"}));
    if (species.has(Trait::Giant) && game[setting::strength_competes_with_intrinsics]) {
        candidates_.push_back({1, nullptr, tr("Strength")});
    }
}

bool Digestion::can_raise(Attribute attribute) const {
    return !her_.has(Property::SustainAbility) && her_.own_attribute(attribute) < attribute_limit(her_, attribute);
}

std::string_view Digestion::finish(Dice& dice, MealEffects& effects) const {
    const Species& species = *species_;
    dice.note({{}, "eat-corpse/after"});
    if (const std::string_view gained = peculiar_effect(dice, effects); !gained.empty()) {
        return gained;
    }
    if ((species.has(DamageKind::Stun) || species.has(DamageKind::Hallucinate) || species.name == "violet fungus") &&
        !her_.has(Property::HallucinationResistance)) {
        dice.say("Oh wow!  Great stuff!", "hallucinating");
        effects.add("hallucinating");
    }
    if (species.name == "newt" || (species.has(AttackKind::Spell) && (*game_)[setting::casters_give_energy])) {
        roll_energy_buzz(dice, her_, effects);
    }
    effects.add("gained-strength", species.has(Trait::Giant) && !(*game_)[setting::strength_competes_with_intrinsics] &&
                                       can_raise(Attribute::Strength));
    return convey(dice, effects);
}

std::string_view Digestion::peculiar_effect(Dice& dice, MealEffects& effects) const {
    const auto happen = [&](std::string_view event, std::string_view message) {
        effects.announce(dice, event, message);
        return no_intrinsic;
    };
    const Species& species = *species_;
    if (species.name == "wraith") {
        return happen("gained-level", "You feel more experienced.");
    }
    if (species.has(Trait::Were)) {
        effects.add("lycanthropy");
        return no_intrinsic;
    }
    if (is_species_among(species, {"stalker", "bat", "giant bat"})) {
        effects.add("stunned");
        if (species.name != "stalker") {
            return no_intrinsic;
        }
        if (!her_.has(Property::Invisibility)) {
            return "invisibility";
        }
        if (!her_.has_intrinsic(Property::Invisibility)) {
            effects.announce(dice, "invisible-for-good", "You feel hidden!");
        }
        return her_.has_intrinsic(Property::SeeInvisible) ? no_intrinsic : "see invisible";
    }
    if (species.symbol == 'm') {
        const bool gives_in = !her_.has(Property::Unchanging) && (her_.form() == nullptr || her_.form()->symbol != 'm');
        return gives_in ? happen("helpless", "You can't resist the temptation to mimic a pile of gold.") : no_intrinsic;
    }
    if (species.name == "quantum mechanic") {
        if (her_.has_intrinsic(Property::Speed)) {
            return happen("lost-speed", "You seem slower.");
        }
        dice.say("You seem faster.");
        return "speed";
    }
    if (is_species_among(species, {"chameleon", "doppelganger", "genetic engineer"})) {
        const bool engineered = species.name == "genetic engineer";
        return her_.has(Property::Unchanging)
                   ? no_intrinsic
                   : happen("polymorphed", engineered ? "You undergo a freakish metamorphosis."
                                                      : "You feel a change coming over you.");
    }
    if (species.name == "displacer beast") {
        return "displacement";
    }
    if (species.name == "disenchanter" && (*game_)[setting::disenchanter_strips_intrinsic]) {
        const StealableIntrinsic* lost = pick_intrinsic(dice, her_);
        return lost == nullptr ? no_intrinsic : happen("lost-intrinsic", lost->message);
    }
    if (species.name.ends_with("mind flayer") &&
        her_.own_attribute(Attribute::Intelligence) < attribute_limit(her_, Attribute::Intelligence) &&
        dice.one_in(2, {tr("The brain feeds yours"), "eat-corpse/brain"})) {
        return !can_raise(Attribute::Intelligence) ? no_intrinsic
                                                   : happen("gained-intelligence", "Yum!  That was real brain food!");
    }
    return heals() && !(*game_)[setting::nurse_conveys_intrinsics] ? no_intrinsic : std::string_view();
}

std::string_view Digestion::convey(Dice& dice, MealEffects& effects) const {
    if (candidates_.empty()) {
        return no_intrinsic;
    }
    const Conveyed* conveyed = dice.pick(candidates_, {tr("What the corpse tries to give"), "eat-corpse/choice"});
    if (conveyed == nullptr) {
        effects.add("gained-strength",
                    (candidates_.size() > 1 || dice.one_in(2, {tr("Strength rises"), "eat-corpse/strength"})) &&
                        can_raise(Attribute::Strength));
        return no_intrinsic;
    }
    if (her_.has_intrinsic(Term<Property>::named(conveyed->name)) || !takes_hold(dice, *conveyed)) {
        return no_intrinsic;
    }
    dice.say(conveyed->message);
    return conveyed->name;
}

bool Digestion::takes_hold(Dice& dice, const Conveyed& conveyed) const {
    const bool potent = conveyed.name == "poison resistance" && is_species_among(*species_, {"killer bee", "scorpion"});
    const int sides =
        potent && dice.one_in(4, {tr("This venom always works"), "eat-corpse/venom"}) ? 1 : conveyed.sides;
    const Phrase label = tr("You gain it: the monster's level, in %1");
    return dice.chance(species_->level, sides, {label.arg(sides), "eat-corpse/gain"}) ||
           (conveyed.second_sides != 0 && dice.chance(species_->level, conveyed.second_sides,
                                                      {label.arg(conveyed.second_sides), "eat-corpse/second-try"}));
}

} // namespace farlook
