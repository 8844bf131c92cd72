#include "model/mechanics/hands.h"
#include "model/mechanics/water/immersion.h"
#include "model/mechanics/whereabouts.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/finds/dungeon_place.h"
#include "model/rules/implied.h"
#include "model/rules/verdicts.h"

namespace farlook::setting {
constexpr Setting<bool> swamp_counts_as_pools{"dig-pit/swamp-counts-as-pools"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

class DigPit {
public:
    DigPit(const Game& game, const Given& given)
        : her_(with_strength_of_form(given)),
          place_(given.text("place")),
          no_teleport_(level_forbids_teleporting(given)),
          pools_(given.integer("pools")),
          moats_(given.integer("moats")),
          lavas_(given.integer("lavas")),
          swamp_(given.is("place", "juiblex") && game[setting::swamp_counts_as_pools]) {
        check_not_overtaxed(given.her());
        check_reaches_floor(given.her());
        if (is_on_a_floorless_plane(her_)) {
            Given::cannot(tr("this Plane has no floor to dig"));
        }
        if (given.her().form_has(Trait::NoHands)) {
            Given::cannot(tr("your form cannot wield a pick-axe"));
        }
        check_able_to_wield(her_, {.kind = &game.item("pick-axe")});
        if (weapon_is_welded(given.her()) && !given.her().weapon()->is("pick-axe") &&
            !given.her().weapon()->is("dwarvish mattock")) {
            Given::cannot(tr("your weapon is welded to your hand"));
        }
        if (const int total = pools_ + moats_ + lavas_; total > 8) {
            Given::refuse("pools",
                          tr("pools, moats and lavas add up to %1, but a square has 8 neighbours; use %2 fewer")
                              .arg(std::to_string(total))
                              .arg(std::to_string(total - 8)));
        }
    }

    Outcome operator()(Dice& dice) const {
        if (swamp_ && moats_ > 0) {
            dice.note({tr("In Juiblex's swamp, moat counts as pool"), "dig-pit/swamp"});
        }
        const int moats = swamp_ ? 0 : moats_;
        const int pool_squares = pools_ + moats_ - moats;
        const int pools = pool_squares / 3;
        if (pool_squares > 0) {
            dice.note({tr("It takes three pools to count as one"), "dig-pit/thirds"});
        }
        if (lavas_ > moats + pools && dice.chance(lavas_, lavas_ + 1, {tr("Lava flows in"), "dig-pit/lava"})) {
            return flood(dice, "lava");
        }
        if (moats > 0 && dice.chance(moats, moats + 1, {tr("The moat flows in"), "dig-pit/moat"})) {
            return flood(dice, "moat");
        }
        if (pools > 0 && dice.chance(pools, pools + 1, {tr("The pools flow in"), "dig-pit/pool"})) {
            return flood(dice, "pool");
        }
        dice.say("You dig a pit in the floor.", "pit-made");
        return Outcome().happen("pit-made").set("terrain", "floor");
    }

private:
    Outcome flood(Dice& dice, const std::string& terrain) const {
        dice.say(terrain == "lava" ? "As you dig, the hole fills with lava!" : "As you dig, the hole fills with water!",
                 "flooded");
        dice.note({{}, "dig-pit/flood"});
        const auto [fate, sinking] =
            end_of_immersion(dice, her_, {terrain, place_, no_teleport_}, pools_ + moats_ + lavas_ < 8);
        return Outcome().happen("flooded").happen("sinking", sinking).record(fate).set("terrain", terrain);
    }

    Character her_;
    std::string place_;
    bool no_teleport_;
    int pools_;
    int moats_;
    int lavas_;
    bool swamp_;
};

} // namespace

Scenario dig_pit() {
    return {.name = "dig-pit",
            .activity = Activity::Water,
            .question = tr("Does a pit dug beside liquid flood, and with what?"),
            .keywords = {"dig", "pick-axe", "flood", "hole fills with water", "dig down near moat"},
            .parameters = {parameter::integer("pools", tr("Pools next to it"), 0, 8, 0),
                           parameter::integer("moats", tr("Moat squares next to it"), 0, 8, 0),
                           parameter::integer("lavas", tr("Lava squares next to it"), 0, 8, 0),
                           parameter::choice("place", tr("Place"), {"ordinary", "medusa", "juiblex"}),
                           parameter::intrinsics({"fire resistance", "flying"}).folded(),
                           parameter::wearing().folded()},
            .events = {{"pit-made", tr("a dry pit is left"), Severity::Good},
                       {"flooded", tr("the pit floods"), Severity::Bad},
                       rare_death(),
                       rare_event("sinking", tr("you are stuck in lava, and die unless you get out"), Severity::Bad)},
            .leads = {"flooded", "sinking"},
            .exactly_one_of = {"pit-made", "flooded"},
            .values = {{"terrain", tr("terrain afterwards")}},
            .assumptions = {tr("You dig down with a pick-axe in ordinary floor and stop at the pit."),
                            tr("Any other square next to you is free land. For what else a flood does to you, ask "
                               "enter-water or enter-lava.")},
            .rule = make_rule<DigPit>};
}

} // namespace farlook::rules
