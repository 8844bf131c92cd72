#include "model/question/scenario.h"
#include "model/rules/water/plunge.h"

namespace farlook::rules {
namespace {

class EnterLava {
public:
    EnterLava(const Game& game, const Given& given)
        : abilities_(game, given),
          hit_points_(given.integer("hp")),
          boots_burn_first_(game.flag("enter-lava/boots-burn-first")),
          lava_name_(game.word("water-site/lava-name")),
          boils_away_(abilities_.form_is("water elemental") && game.flag("enter-lava/water-boils-away")) {}

    Outcome operator()(Dice& dice) const {
        if (abilities_.is_airborne()) {
            dice.note({tr("Levitation or flight keeps you above the lava"), "enter-lava/above"});
            return Outcome().happen("stayed-above").set("damage", 0);
        }
        if (abilities_.form_is("fire elemental") || abilities_.form_is("salamander")) {
            dice.note({tr("This form is at home in lava"), "enter-lava/at-home"});
            return Outcome().happen("stayed-above").set("damage", 0);
        }
        Outcome outcome;
        const bool boots_burn = burn_boots(dice);
        outcome.happen("boots-burned", boots_burn);
        const bool walks = abilities_.has(Property::WaterWalking) && !(boots_burn && boots_burn_first_);
        if (walks && boots_burn) {
            dice.assume(tr("With the boots gone, nothing holds you up on the next square of lava."));
        }
        if (abilities_.has(Property::FireResistance)) {
            dice.note({tr("Fire resistance keeps you alive, and only water walking keeps you up"), "enter-lava/sink"});
            if (walks) {
                return outcome.happen("stayed-above").set("damage", 0);
            }
            dice.say("You sink into the " + lava_name_ + ", but it only burns slightly!", "sinking");
            return outcome.happen("sinking").set("damage", hit_points_ > 1 ? 1 : 0);
        }
        if (walks) {
            dice.say("The lava here burns you!");
            const int damage = dice.total(6, 6, {tr("Damage from walking on lava"), "enter-lava/damage"});
            if (damage < hit_points_) {
                return outcome.happen("stayed-above").set("damage", damage);
            }
        } else {
            dice.say("You fall into the " + lava_name_ + "!");
        }
        dice.say(boils_away_ ? "You boil away..." : "You burn to a crisp...",
                 abilities_.has(Property::LifeSaving) ? "life-saved" : "died");
        die_unless_saved(dice, abilities_, "died", outcome);
        return outcome;
    }

private:
    bool burn_boots(Dice& dice) const {
        const Item* boots = abilities_.worn(Slot::Boots);
        if (boots == nullptr || !boots->kind->is_organic() || boots->erodeproof) {
            return false;
        }
        dice.note({boots_burn_first_ ? tr("Boots that are not fireproof burn before they can hold you up")
                                     : tr("Boots that are not fireproof burn after the step"),
                   "enter-lava/boots"});
        dice.say("Your " + boots->kind->name + (boots_burn_first_ ? " burst" : " bursts") + " into flame!",
                 "boots-burned");
        return true;
    }

    Abilities abilities_;
    int hit_points_;
    bool boots_burn_first_;
    std::string lava_name_;
    bool boils_away_;
};

} // namespace

Scenario enter_lava() {
    return {.name = "enter-lava",
            .activity = Activity::Water,
            .question = tr("What becomes of a hero who steps into lava?"),
            .keywords = {"lava", "burn to a crisp", "walk on lava", "fireproof water walking boots", "sink into lava"},
            .parameters = {parameter::intrinsics({"fire resistance"}), parameter::wearing(), parameter::form(),
                           parameter::integer("hp", tr("Hit points"), 1, 99999, 100)},
            .events = {{"died", tr("you burn to death"), Severity::Fatal},
                       {"life-saved", tr("your amulet saves your life"), Severity::Bad},
                       {"sinking", tr("you are stuck and sinking"), Severity::Bad},
                       {"boots-burned", tr("your boots burn up"), Severity::Bad},
                       {"stayed-above", tr("you stay above the lava"), Severity::Good}},
            .exactly_one_of = {"died", "life-saved", "sinking", "stayed-above"},
            .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
            .assumptions = {tr("This is the state at the end of the step. A hero who stays stuck in lava dies."),
                            tr("You have no scrolls, spellbooks or potions, whose burning would add damage."),
                            tr("A saved life always finds land.")},
            .rule = make_rule<EnterLava>};
}

} // namespace farlook::rules
