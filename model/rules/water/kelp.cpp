#include "model/question/scenario.h"
#include "model/rules/water/site.h"

namespace farlook::rules {
namespace {

class Kelp {
public:
    Kelp(const Game& game, const Given& given)
        : site_(given_place(given) == "plane-of-water" ? Site{"water", "plane-of-water"} : given_site(game, given)) {}

    Outcome operator()(Dice& dice) const {
        if (site_.on_plane_of_water()) {
            dice.note({tr("No kelp is put on the Planes"), "kelp/planes"});
            return {};
        }
        if (site_.is("moat")) {
            return Outcome().happen("kelp", dice.one_in(30, {tr("Kelp is put there"), "kelp/moat"}));
        }
        if (site_.is("pool") || site_.is("water")) {
            return Outcome().happen("kelp", dice.one_in(10, {tr("Kelp is put there"), "kelp/pool"}));
        }
        dice.note({tr("Kelp is put only in open water"), "kelp/pool"});
        return {};
    }

private:
    Site site_;
};

} // namespace

Scenario kelp() {
    return {.name = "kelp",
            .activity = Activity::Water,
            .question = tr("Does a given square get kelp when its level is made?"),
            .keywords = {"kelp frond", "seaweed", "food in water"},
            .parameters = {terrain_parameter(all_terrains()), place_parameter()},
            .events = {{"kelp", tr("the square has kelp"), Severity::Good}},
            .leads = {"kelp"},
            .otherwise = tr("the square has no kelp"),
            .assumptions = {tr("The square is not at the edge of the map, and the level's own objects are left out.")},
            .rule = make_rule<Kelp>};
}

} // namespace farlook::rules
