#include "model/question/scenario.h"
#include "model/rules/water/plunge.h"

namespace farlook::rules {
namespace {

bool wraps_around(const Species& species) {
    return species.has(DamageKind::Wrap) && !species.has(AttackKind::Engulf);
}

bool has_solid_body(const Species& species) {
    return !species.has(Trait::Unsolid);
}

class EelAttack {
public:
    EelAttack(const Game& game, const Given& given)
        : game_(&game),
          monster_(&given.monster()),
          site_(Site::from(game, given)),
          abilities_(game, given),
          held_(given.flag("held")),
          cancelled_(given.flag("cancelled")) {}

    Outcome operator()(Dice& dice) const {
        if (hero_holds_others()) {
            dice.note({tr("A form that holds others cannot be held"), "eel-attack/able"});
            return {};
        }
        if (held_) {
            return pull_under(dice);
        }
        if (cancelled_) {
            dice.note({tr("A cancelled monster cannot take hold"), "eel-attack/able"});
            return {};
        }
        if (!dice.one_in(10, {tr("It tries to take hold"), "eel-attack/grab"})) {
            return {};
        }
        const Item* armor = outermost_armor();
        if (armor != nullptr && (armor->greased || armor->is("oilskin cloak")) &&
            dice.chance(armor->cursed() ? 2 : 3, 3, {tr("Your outermost armor is too slippery"), "eel-attack/slip"})) {
            return slip_off(dice, *armor);
        }
        const bool coils = game_->flag("eel-attack/snakes-coil") && monster_->has(Trait::Slithy) &&
                           (monster_->symbol == 'S' || monster_->symbol == 'N');
        dice.say("The " + monster_->name + (coils ? " coils" : " swings") + " itself around you!", "grabbed");
        return Outcome().happen("grabbed");
    }

private:
    bool hero_holds_others() const {
        const Species* form = abilities_.form();
        return form != nullptr && (form->has(DamageKind::Stick) || form->has(AttackKind::Hug) || wraps_around(*form));
    }

    const Item* outermost_armor() const {
        for (const Slot slot : {Slot::Cloak, Slot::Suit, Slot::Shirt}) {
            if (const Item* armor = abilities_.worn(slot)) {
                return armor;
            }
        }
        return nullptr;
    }

    Outcome slip_off(Dice& dice, const Item& armor) const {
        dice.say("The " + monster_->name + " slips off of your " + (armor.greased ? "greased " : "slippery ") +
                     armor.kind->name + "!",
                 "slipped-off");
        const bool grease_lost = armor.greased && dice.one_in(2, {tr("The grease wears off"), "eel-attack/grease"});
        if (grease_lost) {
            dice.say("The grease wears off.", "grease-lost");
        }
        return Outcome().happen("slipped-off").happen("grease-lost", grease_lost);
    }

    Outcome pull_under(Dice& dice) const {
        Outcome outcome;
        if (lives_in_water(abilities_)) {
            dice.note({tr("You can swim or do without air"), "eel-attack/drown"});
            return outcome;
        }
        dice.note({tr("Once you are held, neither armor nor levitation helps"), "eel-attack/drown"});
        dice.say("The " + monster_->name + " drowns you...",
                 abilities_.has(Property::LifeSaving) ? "life-saved" : "drowned");
        if (die_unless_saved(dice, abilities_, "drowned", outcome)) {
            const std::string water = site_.is("moat") && site_.place != "medusa" ? "moat" : "pool of water";
            const bool vowel = monster_->name.find_first_of("aeiou") == 0;
            outcome.set("killer", water + (vowel ? " by an " : " by a ") + monster_->name);
        }
        return outcome;
    }

    const Game* game_;
    const Species* monster_;
    Site site_;
    Abilities abilities_;
    bool held_;
    bool cancelled_;
};

} // namespace

Scenario eel_attack() {
    return {.name = "eel-attack",
            .activity = Activity::Fighting,
            .question = tr("What does a sea monster's wrap attack do when it lands?"),
            .keywords = {"eel", "kraken", "drowning attack", "swings itself around you", "oilskin cloak", "grab"},
            .parameters = {parameter::monster("monster", tr("Monster"), wraps_around).by_default("giant eel"),
                           terrain_parameter({"pool", "moat", "water"}), place_parameter().folded(),
                           parameter::flag("held", tr("It already holds you")),
                           parameter::flag("cancelled", tr("It is cancelled")).folded(), parameter::wearing(),
                           parameter::form(has_solid_body)},
            .events = {{"drowned", tr("you drown"), Severity::Fatal},
                       {"life-saved", tr("your amulet saves your life"), Severity::Bad},
                       {"grabbed", tr("it takes hold of you"), Severity::Bad},
                       {"grease-lost", tr("the grease comes off"), Severity::Neutral},
                       {"slipped-off", tr("it slips off"), Severity::Good}},
            .otherwise = tr("nothing comes of it"),
            .values = {{"killer", tr("drowned in")}},
            .assumptions = {tr("One wrap attack hits, from the water, while you are on land."),
                            tr("Loss of hit points is left out.")},
            .rule = make_rule<EelAttack>};
}

} // namespace farlook::rules
