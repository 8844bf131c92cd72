#include "model/question/scenario.h"
#include "model/rules/water/site.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> plane_of_water_boils{"zap-terrain/plane-of-water-boils"};
constexpr Setting<bool> bridge_names_the_water{"zap-terrain/bridge-names-the-water"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

DamageKind zap_element(const Given& given) {
    if (!given.is("source", "breath")) {
        const bool cold = given.text("source").ends_with("cold") || given.is("source", "frost horn");
        return cold ? DamageKind::Cold : DamageKind::Fire;
    }
    const Species* form = given.her().form();
    if (form == nullptr || !form->has(AttackKind::Breath)) {
        Given::refuse("form", tr("source=breath needs a form with a breath attack, such as 'red dragon'"));
    }
    if (form->has(DamageKind::RandomBreath)) {
        Given::refuse("form", tr("the %1 has no one kind of breath; try 'red dragon'").arg(form->name));
    }
    if (given.her().has(Property::Strangulation)) {
        Given::cannot(tr("you are being strangled"));
    }
    if (given.states(Part::Energy) && given.her().energy() < 15) {
        Given::cannot(tr("breathing takes 15 energy"));
    }
    return std::find_if(form->attacks.begin(), form->attacks.end(),
                        [](const Attack& attack) { return attack.kind == AttackKind::Breath; })
        ->damage;
}

class ZapTerrain {
public:
    ZapTerrain(const Game& game, const Given& given)
        : game_(&game),
          site_(given_site(game, given)),
          element_(zap_element(given)),
          oil_(given.is("source", "lit potion of oil")),
          aim_(given.text("aim")) {
        if (aim_ == "on" && !oil_) {
            Given::refuse("aim", tr("only a lit potion of oil lands on the square; use aim=beside"));
        }
        if (aim_ == "over" && !given.is("source", "fireball")) {
            Given::refuse("aim", tr("only a fireball bursts beyond the square; use aim=beside"));
        }
    }

    Outcome operator()(Dice& dice) const {
        if (!reaches_square(dice)) {
            return leaving(site_.terrain);
        }
        if (element_ == DamageKind::Fire) {
            return burn(dice);
        }
        if (element_ == DamageKind::Cold) {
            return freeze(dice);
        }
        dice.note({tr("Only fire and cold change this terrain"), "zap-terrain/rule"});
        return leaving(site_.terrain);
    }

private:
    static Outcome leaving(std::string_view terrain) { return Outcome().set("terrain", terrain); }

    bool is_water() const { return site_.is("pool") || site_.is("moat") || site_.is("water"); }

    bool reaches_square(Dice& dice) const {
        if (aim_ == "over") {
            dice.note({tr("A fireball does nothing until it bursts"), "zap-terrain/fireball"});
            return false;
        }
        if (oil_ && ((aim_ == "on" && is_water()) || site_.on_plane_of_water())) {
            dice.note({tr("A potion does not shatter on water or air"), "zap-terrain/soft"});
            return false;
        }
        return !oil_ || dice.chance(99, 100, {tr("The potion shatters"), "zap-terrain/shatter"});
    }

    Outcome burn(Dice& dice) const {
        if (site_.terrain.starts_with("ice-over-")) {
            dice.note({tr("Fire melts ice"), "zap-terrain/melt"});
            dice.say("The ice crackles and melts.");
            return leaving(site_.is("ice-over-pool") ? "pool" : "moat");
        }
        if (is_water()) {
            dice.note({tr("Fire dries up a pool, and no other water"), "zap-terrain/evaporate"});
            if (site_.is("pool")) {
                dice.say("The water evaporates.", "pit-made");
                return leaving("floor").happen("pit-made");
            }
            const bool boils = site_.on_plane_of_water() && (*game_)[setting::plane_of_water_boils];
            dice.say(boils ? "Some water boils." : "Some water evaporates.");
        } else if (site_.is("fountain")) {
            dice.say("Steam billows from the fountain.");
            if (dice.one_in(3, {tr("The fountain dries up"), "zap-terrain/dry-up"})) {
                dice.say("The fountain dries up!");
                return leaving("floor");
            }
        }
        return leaving(site_.terrain);
    }

    Outcome freeze(Dice& dice) const {
        if (site_.is("water")) {
            dice.note({tr("This water does not stay frozen"), "zap-terrain/unfreezable"});
            dice.say("The water freezes for a moment.");
            return leaving("water");
        }
        dice.note({tr("Cold freezes pools and moats, and hardens lava"), "zap-terrain/freeze"});
        if (site_.is("lava")) {
            dice.say("The lava cools and solidifies.");
            return leaving("floor");
        }
        if (!is_water()) {
            return leaving(site_.terrain);
        }
        const bool any_name = (*game_)[setting::bridge_names_the_water];
        if (site_.is("moat") && site_.place != (any_name ? "juiblex" : "medusa")) {
            dice.say("The " + (any_name ? site_.name(*game_) : "moat") + " is bridged with ice!");
        } else {
            dice.say("The water freezes.");
        }
        return leaving("ice-over-" + site_.terrain);
    }

    const Game* game_;
    Site site_;
    DamageKind element_;
    bool oil_;
    std::string aim_;
};

} // namespace

Scenario zap_terrain() {
    return {.name = "zap-terrain",
            .activity = Activity::Water,
            .question = tr("What does fire or cold leave of a square?"),
            .keywords = {"freeze water", "evaporate", "boil", "melt ice", "wand of cold", "wand of fire", "cool lava"},
            .parameters = {parameter::choice("source", tr("Cause"),
                                             {"wand of fire", "wand of cold", "fire horn", "frost horn", "fireball",
                                              "cone of cold", "lit potion of oil", "breath"})
                               .required("wand of cold"),
                           terrain_parameter(all_terrains()), place_parameter(),
                           parameter::form().explained(tr("Whose breath it is")),
                           parameter::choice("aim", tr("Aim"), {"beside", "on", "over"})
                               .explained(tr("Where a fireball bursts or a potion lands"))
                               .folded()},
            .events = {{"pit-made", tr("a dry pit is left"), Severity::Neutral}},
            .otherwise = tr("no pit is made"),
            .values = {{"terrain", tr("terrain afterwards")}},
            .assumptions = {tr("You stand clear, and the ray or explosion covers the square once."),
                            tr("Wands and horns work, and spells are cast successfully, below Skilled."),
                            tr("A thrown potion hits no monster, and a fountain is not in a town.")},
            .rule = make_rule<ZapTerrain>};
}

} // namespace farlook::rules
