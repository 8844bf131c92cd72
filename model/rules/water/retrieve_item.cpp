#include "model/mechanics/hands.h"
#include "model/mechanics/load.h"
#include "model/mechanics/rolls.h"
#include "model/mechanics/water/plunge.h"
#include "model/question/scenario.h"
#include "model/rules/implied.h"
#include "model/rules/water/site.h"

namespace farlook::setting {
constexpr Setting<bool> levitation_stops_flight{"retrieve-item/levitation-stops-flight"};
constexpr Setting<bool> whip_reaches_bottom{"retrieve-item/whip-reaches-bottom"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

int whip_proficiency(const Character& her) {
    const int from_dexterity = her.dexterity() < 6 ? -1 : std::max(0, her.dexterity() - 14);
    return from_dexterity + (her.role_is("archeologist") ? 1 : 0) - (her.has(Property::Fumbling) ? 1 : 0);
}

/// Nothing is lifted that would bring the load to three times the capacity.
bool can_lift_a_gem(const Character& her) {
    return her.stated_encumbrance() != Encumbrance::Overloaded && load_of(her) + 1 < 3 * capacity_of(her);
}

class RetrieveItem {
public:
    RetrieveItem(const Game& game, const Given& given)
        : game_(&game),
          site_{given.text("terrain")},
          her_(with_strength_of_form(given)),
          whip_(given.is("method", "bullwhip")) {
        require_on_foot(her_);
        if (may_be_on_plane_of_water(her_.branch(), her_.plane())) {
            Given::cannot(tr("the Plane of Water has no pool or moat, and no bottom"));
        }
        if (whip_ && weapon_is_welded(her_) && !her_.weapon()->is("bullwhip")) {
            Given::cannot(tr("your weapon is welded to your hand"));
        }
        const Species* form = her_.form();
        if (whip_ && form != nullptr && (form->has(Trait::NoHands) || form->size == Size::Tiny)) {
            Given::refuse("form", tr("the %1 cannot wield a bullwhip; use method=pick-up").arg(form->name));
        }
    }

    Outcome operator()(Dice& dice) const {
        const bool above = stays_above_water(her_, site_);
        if (!above && !lives_in_water(her_)) {
            dice.note({tr("You cannot stay in the water"), "enter-water/breathe"});
            dice.say("You sink like a rock.");
            dice.assume(tr("You cannot stay in the water, and may drown: ask enter-water."));
            return {};
        }
        return Outcome().happen("retrieved", whip_ ? snares(dice, above) : picks_up(dice, above));
    }

private:
    static bool fail(Dice& dice, const Why& why, std::string_view message) {
        dice.note(why);
        dice.say(message);
        return false;
    }

    bool picks_up(Dice& dice, bool above) const {
        const bool floats = her_.has_from_form(Property::Levitation);
        const bool flies = her_.has(Property::Flying) &&
                           !(her_.has(Property::Levitation) && (*game_)[setting::levitation_stops_flight]);
        if (her_.has(Property::WaterWalking) || floats || her_.form_has(Trait::Clings) ||
            (flies && !her_.is_breathless())) {
            return fail(dice, {tr("You cannot get down to the bottom"), "retrieve-item/dive"},
                        "You cannot dive into the water to pick things up.");
        }
        if (above) {
            return fail(dice, {tr("You cannot get down to the bottom"), "retrieve-item/dive"},
                        "You can't even see the bottom, let alone pick up something.");
        }
        if (her_.form_has(Trait::CannotPickUp)) {
            return fail(dice, {tr("This form cannot pick things up"), "retrieve-item/no-take"},
                        "You are physically incapable of picking anything up.");
        }
        if (!can_lift_a_gem(her_)) {
            dice.note({tr("You cannot lift any more"), "retrieve-item/load"});
            return false;
        }
        dice.note({tr("You can swim or do without air"), "enter-water/breathe"});
        return true;
    }

    bool snares(Dice& dice, bool above) const {
        if (!above) {
            return fail(dice, {tr("A whip cannot be cracked under water"), "retrieve-item/underwater"},
                        "There is too much resistance to flick your bullwhip.");
        }
        if (!(*game_)[setting::whip_reaches_bottom]) {
            return fail(dice, {tr("A whip only splashes the surface"), "retrieve-item/whip"},
                        "You cause a small splash.");
        }
        if (!her_.has(Property::Levitation)) {
            return fail(dice, {tr("Snaring needs levitation"), "retrieve-item/whip"},
                        "You hit your foot with your bullwhip.");
        }
        if (whip_proficiency(her_) <= 0) {
            return fail(dice,
                        {tr("Snaring needs Dexterity 15, or 6 for an Archeologist, and more when fumbling"),
                         "retrieve-item/proficiency"},
                        "You hit your foot with your bullwhip.");
        }
        if (luck_roll_below(dice, *game_, 6, her_.luck(), 1, {tr("The whip holds the item"), "retrieve-item/snare"})) {
            return true;
        }
        dice.say("The bullwhip slips free.");
        return false;
    }

    const Game* game_;
    Site site_;
    Character her_;
    bool whip_;
};

} // namespace

Scenario retrieve_item() {
    return {.name = "retrieve-item",
            .activity = Activity::Water,
            .question = tr("Does one try bring up an item from the bottom?"),
            .keywords = {"item in water", "fish out", "bullwhip", "dive", "sunken", "get it back from the moat"},
            .parameters = {parameter::choice("method", tr("Method"), {"pick-up", "bullwhip"}),
                           terrain_parameter({"pool", "moat"}), parameter::wearing(), parameter::form(),
                           parameter::attribute("dexterity"), parameter::luck(), parameter::role()},
            .events = {{"retrieved", tr("you get the item"), Severity::Good}},
            .leads = {"retrieved"},
            .otherwise = tr("the item stays on the bottom"),
            .assumptions = {tr("The item is light and alone on its square, with land all around."),
                            tr("You step onto that square, then pick up once or apply a wielded bullwhip downward.")},
            .rule = make_rule<RetrieveItem>};
}

} // namespace farlook::rules
