#include "model/mechanics/fate.h"
#include "model/mechanics/harm/wear.h"
#include "model/mechanics/mauling/grip.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/water/plunge.h"
#include "model/question/scenario.h"
#include "model/rules/verdicts.h"
#include "model/rules/water/site.h"
#include "model/text/indefinite_article.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> snakes_coil{"eel-attack/snakes-coil"};
} // namespace farlook::setting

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
          site_(given_site(game, given)),
          her_(given.her()),
          held_(given.typed("held") ? given.flag("held") : her_.is(Condition::Grabbed) || her_.is(Condition::Held)),
          cancelled_(given.flag("cancelled")) {}

    Outcome operator()(Dice& dice) const {
        if (her_.form() != nullptr && is_sticky(*her_.form())) {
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
        if (!tries_to_wrap(dice)) {
            return {};
        }
        const Item* armor = Wear().on_torso(her_);
        if (const Grip grip = armor == nullptr ? Grip::Holds : grip_on(dice, *armor); grip != Grip::Holds) {
            return slip_off(dice, *armor, grip == Grip::SlipsAndWipesGrease);
        }
        const bool coils = (*game_)[setting::snakes_coil] && monster_->has(Trait::Slithy) &&
                           (monster_->symbol == 'S' || monster_->symbol == 'N');
        dice.say("The " + monster_->name + (coils ? " coils" : " swings") + " itself around you!", "grabbed");
        return squeeze(dice).happen("grabbed");
    }

private:
    Outcome slip_off(Dice& dice, const Item& armor, bool grease_lost) const {
        dice.say("The " + monster_->name + " slips off of your " + (armor.greased ? "greased " : "slippery ") +
                     armor.kind->name + "!",
                 "slipped-off");
        if (grease_lost) {
            dice.say("The grease wears off.", "grease-lost");
        }
        return Outcome().happen("slipped-off").happen("grease-lost", grease_lost);
    }

    /// The damage of the wrap itself, where it could end her.
    Outcome squeeze(Dice& dice) const {
        const Attack& wrap = *std::find_if(monster_->attacks.begin(), monster_->attacks.end(),
                                           [](const Attack& attack) { return attack.damage == DamageKind::Wrap; });
        const auto halved = [&](int damage) { return halved_by(her_, Property::HalfPhysicalDamage, damage); };
        const int most = halved(wrap.dice * wrap.sides);
        her_.note_harm(most);
        if (most < her_.hit_points()) {
            return {};
        }
        const Why why{tr("Damage from the wrap"), "eel-attack/rule"};
        return Outcome().record(dice.merge(why, [&] {
            const int damage = after_armor_class(dice, her_, dice.total(wrap.dice, wrap.sides, why));
            Fate fate(her_);
            hurt(dice, her_, fate, halved(damage));
            return fate;
        }));
    }

    Outcome pull_under(Dice& dice) const {
        if (lives_in_water(her_)) {
            dice.note({tr("You can swim or do without air"), "eel-attack/drown"});
            return squeeze(dice);
        }
        dice.note({tr("Once you are held, neither armor nor levitation helps"), "eel-attack/drown"});
        dice.say("The " + monster_->name + " drowns you...", her_.has(Property::LifeSaving) ? "life-saved" : "drowned");
        Fate fate(her_);
        die(dice, her_, fate);
        Outcome outcome;
        outcome.record(fate, "drowned");
        if (fate.end == Fate::End::Died) {
            const std::string water = site_.is("moat") && site_.place != "medusa" ? "moat" : "pool of water";
            outcome.set("killer", water + " by " + indefinite(monster_->name) + monster_->name);
        }
        return outcome;
    }

    const Game* game_;
    const Species* monster_;
    Site site_;
    Character her_;
    bool held_;
    bool cancelled_;
};

std::vector<Phrase> after_the_wrap(const Answer& answer, const Given& given) {
    const bool may_drown = answer.chance("grabbed") > 0 && !lives_in_water(given.her());
    const bool is_ashore = given.monster().symbol != ';' && (may_drown || answer.chance("drowned") > 0);
    return {may_drown ? tr("Once it holds you, its next wrap drowns you.") : Phrase(),
            is_ashore ? tr("It can drown you only while it is in or over water.") : Phrase()};
}

} // namespace

Scenario eel_attack() {
    return {
        .name = "eel-attack",
        .activity = Activity::Fighting,
        .question = tr("What does a sea monster's wrap attack do when it lands?"),
        .keywords = {"eel", "kraken", "drowning attack", "swings itself around you", "oilskin cloak", "grab"},
        .parameters = {parameter::monster("monster", tr("Monster"), wraps_around).by_default("giant eel"),
                       terrain_parameter({"pool", "moat", "water"}), place_parameter().folded(),
                       parameter::flag("held", tr("It already holds you")),
                       parameter::flag("cancelled", tr("It is cancelled")).folded(), parameter::wearing(),
                       parameter::form(has_solid_body)},
        .events = {{"drowned", tr("you drown"), Severity::Fatal},
                   rare_event("died", tr("you are crushed to death"), Severity::Fatal),
                   {"life-saved", tr("your amulet saves your life"), Severity::Bad},
                   {"grabbed", tr("it takes hold of you"), Severity::Bad},
                   {"grease-lost", tr("the grease comes off"), Severity::Neutral},
                   {"slipped-off", tr("it slips off"), Severity::Good}},
        .leads = {"drowned", "died", "life-saved", "grabbed", "slipped-off"},
        .closing = after_the_wrap,
        .otherwise = tr("nothing comes of it"),
        .values = {{"killer", tr("drowned in")}},
        .assumptions =
            {tr("One wrap attack hits, from the water, while you are on land."),
             tr("Its other attacks are left out, and its damage counts only where it could end your life or form.")},
        .rule = make_rule<EelAttack>};
}

} // namespace farlook::rules
