#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/load.h"
#include "model/mechanics/water/plunge.h"
#include "model/question/scenario.h"
#include "model/reading/hero/hero.h"
#include "model/rules/verdicts.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> any_cold_resistance_grips{"walk-on-ice/any-cold-resistance-grips"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

bool can_move_about(const Species& species) {
    return species.speed > 0;
}

/// The grip goes with the look, whatever kind of boots has it in this game.
bool wears_snow_boots(const Given& given) {
    const auto snowy = [](const std::string& text) { return text.find("snow boots") != std::string::npos; };
    const Possession* boots = given.her().worn(Slot::Boots);
    if (boots == nullptr) {
        return false;
    }
    const Hero* hero = given.question().hero.get();
    const auto is_their_kind = [&](const Discovery& found) {
        return found.kind->name == boots->kind->name && snowy(found.appearance);
    };
    return snowy(boots->appearance) || (hero != nullptr && std::ranges::any_of(hero->discoveries, is_their_kind));
}

/// Empty if she may slip.
std::optional<Phrase> grip_on_ice(const Game& game, const Given& given) {
    const Character& her = given.her();
    const Species* form = her.form();
    if (her.is_airborne()) {
        return tr("You are off the ground");
    }
    require_on_foot(her);
    if (wears_snow_boots(given)) {
        return tr("Snow boots do not slip");
    }
    if (form != nullptr && (form->has(Trait::Clings) || whirls(*form))) {
        return tr("A form that clings or whirls does not slip");
    }
    if (form != nullptr ? her.has_from_form(Property::ColdResistance) : her.role_is("valkyrie")) {
        return tr("A body that is at home in the cold does not slip");
    }
    if (game[setting::any_cold_resistance_grips] && her.has(Property::ColdResistance)) {
        return tr("Cold resistance keeps you from slipping");
    }
    return std::nullopt;
}

/// From Stressed on, a wounded hero lacks the stamina for a step.
void check_able_to_walk(const Character& her) {
    const Encumbrance load = encumbrance_of(her);
    if (load == Encumbrance::Overloaded ||
        (load >= Encumbrance::Stressed && her.hit_points() < (her.form() != nullptr ? 5 : 10) &&
         her.hit_points() != her.maximum_hit_points())) {
        Given::cannot(tr("you are carrying too much"));
    }
}

Rule ice_walking_rule(const Game& game, const Given& given) {
    const Character& her = given.her();
    check_able_to_walk(her);
    const Possession* boots = her.worn(Slot::Boots);
    const bool only_supposed = boots != nullptr && !boots->identified && boots->kind->confers(Property::Fumbling);
    if (her.has(Property::Fumbling) && !her.has(Property::Levitation) && !only_supposed) {
        throw Unsupported(tr("Farlook does not know the odds on ice for a hero who fumbles already"));
    }
    // A look that is typed asks what that look does; only boots that she really has on may be fumble boots.
    const bool fumbles = only_supposed && !given.typed("wearing") && !her.has(Property::Levitation);
    return [grip = grip_on_ice(game, given), sides = her.has(Property::ColdResistance) ? 3 : 2,
            times = given.integer("times"), fumbles](Dice& dice) {
        Outcome outcome = Outcome().happen("fumbles", fumbles);
        if (grip) {
            dice.note({*grip, "walk-on-ice/grip"});
            return outcome.set("steps", times);
        }
        for (int step = 1; step <= times; ++step) {
            if (dice.one_in(sides, {tr("You slip"), "walk-on-ice/slip"})) {
                return outcome.happen("slipped").set("steps", step);
            }
        }
        return outcome.set("steps", times);
    };
}

} // namespace

Scenario walk_on_ice() {
    return {
        .name = "walk-on-ice",
        .activity = Activity::Water,
        .question = tr("Will I slip on the ice?"),
        .keywords = {"ice", "slip", "snow boots", "fumbling", "slide"},
        .parameters = {parameter::times(100), parameter::role().by_default("wizard"), parameter::form(can_move_about),
                       parameter::wearing(), parameter::intrinsics({"cold resistance", "levitation", "flying"})},
        .events = {{"slipped", tr("you slip and lose turns"), Severity::Bad},
                   rare_event("fumbles", tr("your boots make you fumble now and then, on ice or off"), Severity::Bad)},
        .leads = {"slipped"},
        .otherwise = tr("you keep your footing"),
        .values = {{"steps", tr("steps taken"), Quantity::Worse::Lower}},
        .assumptions = {tr("Each step is from ice onto ice and takes one turn. You stop at the first slip."),
                        tr("Your boots are snow boots only if your inventory or discoveries say so. Boots that you "
                           "type by their look are not fumble boots.")},
        .rule = ice_walking_rule};
}

} // namespace farlook::rules
