#include "model/mechanics/rolls.h"
#include "model/question/scenario.h"
#include "model/rules/water/load.h"
#include "model/rules/water/plunge.h"

namespace farlook::rules {
namespace {

int whip_proficiency(const Given& given, const Abilities& abilities) {
    const int dexterity = given.integer("dexterity");
    const int from_dexterity = dexterity < 6 ? -1 : std::max(0, dexterity - 14);
    return from_dexterity + (given.is("role", "archeologist") ? 1 : 0) - (abilities.has(Property::Fumbling) ? 1 : 0);
}

/// Nothing is lifted that would bring the load to three times the capacity, which only a small form comes near.
bool can_lift_a_gem(const Game& game, const Abilities& abilities) {
    const Species* form = abilities.form();
    if (form == nullptr) {
        return true;
    }
    constexpr int average = 12;
    long load = 1;
    for (const Item& item : abilities.origins().wearing) {
        load += stack_weight(game, item);
    }
    const int strength = form->has(Trait::Strong) ? strong_form_strength(game, *form) : average;
    return load < 3 * carrying_capacity(game, strength, average, form, 0);
}

class RetrieveItem {
public:
    RetrieveItem(const Game& game, const Given& given)
        : game_(&game),
          site_{given.text("terrain")},
          abilities_(game, given),
          whip_(given.is("method", "bullwhip")),
          proficient_(whip_proficiency(given, abilities_) > 0),
          luck_(given.integer("luck")) {
        const Species* form = abilities_.form();
        if (whip_ && form != nullptr && (form->has(Trait::NoHands) || form->size == Size::Tiny)) {
            Given::refuse("form", "the " + form->name + " cannot wield a bullwhip; use method=pick-up");
        }
    }

    Outcome operator()(Dice& dice) const {
        const bool above = stays_above_water(*game_, abilities_, site_);
        if (!above && !lives_in_water(abilities_)) {
            dice.note({tr("You cannot stay in the water"), "enter-water/breathe"});
            dice.say("You sink like a rock.");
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
        const bool floats =
            abilities_.form() != nullptr && form_properties(*game_, *abilities_.form()).has(Property::Levitation);
        const bool flies = abilities_.has(Property::Flying) && !(abilities_.has(Property::Levitation) &&
                                                                 game_->flag("retrieve-item/levitation-stops-flight"));
        if (abilities_.has(Property::WaterWalking) || floats || abilities_.form_has(Trait::Clings) ||
            (flies && !abilities_.is_breathless())) {
            return fail(dice, {tr("You cannot get down to the bottom"), "retrieve-item/dive"},
                        "You cannot dive into the water to pick things up.");
        }
        if (above) {
            return fail(dice, {tr("You cannot get down to the bottom"), "retrieve-item/dive"},
                        "You can't even see the bottom, let alone pick up something.");
        }
        if (abilities_.form_has(Trait::CannotPickUp)) {
            return fail(dice, {tr("This form cannot pick things up"), "retrieve-item/no-take"},
                        "You are physically incapable of picking anything up.");
        }
        if (!can_lift_a_gem(*game_, abilities_)) {
            dice.note(
                {tr("With average Strength and Constitution, this form cannot lift any more"), "retrieve-item/load"});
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
        if (!game_->flag("retrieve-item/whip-reaches-bottom")) {
            return fail(dice, {tr("A whip only splashes the surface"), "retrieve-item/whip"},
                        "You cause a small splash.");
        }
        if (!abilities_.has(Property::Levitation)) {
            return fail(dice, {tr("Snaring needs levitation"), "retrieve-item/whip"},
                        "You hit your foot with your bullwhip.");
        }
        if (!proficient_) {
            return fail(dice,
                        {tr("Snaring needs Dexterity 15, or 6 for an Archeologist, and more when fumbling"),
                         "retrieve-item/proficiency"},
                        "You hit your foot with your bullwhip.");
        }
        if (luck_roll_below(dice, *game_, 6, luck_, 1, {tr("The whip holds the item"), "retrieve-item/snare"})) {
            return true;
        }
        dice.say("The bullwhip slips free.");
        return false;
    }

    const Game* game_;
    Site site_;
    Abilities abilities_;
    bool whip_;
    bool proficient_;
    int luck_;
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
            .otherwise = tr("the item stays on the bottom"),
            .assumptions = {tr("The item is light and alone on its square, with land all around."),
                            tr("You step onto that square, then pick up once or apply a wielded bullwhip downward."),
                            tr("Attributes are as the status line shows them.")},
            .rule = make_rule<RetrieveItem>};
}

} // namespace farlook::rules
