#include "model/mechanics/mauling/handlers.h"
#include "model/question/scenario.h"
#include "model/rules/time/game_time.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> stoning_resistance_is_intrinsic{"cockatrice-hiss/stoning-resistance-can-be-intrinsic"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

bool hisses_to_stone(const Species& species) {
    return std::any_of(species.attacks.begin(), species.attacks.end(), [](const Attack& attack) {
        return attack.kind == AttackKind::Touch && attack.damage == DamageKind::Stoning;
    });
}

class CockatriceHiss {
public:
    CockatriceHiss(const Game& game, const Given& given) : time_(given), it_(given.her(), given.foe()) {
        if (it_.her.intrinsics().has(Property::StoningResistance) && !game[setting::stoning_resistance_is_intrinsic]) {
            Given::refuse("intrinsics",
                          tr("a hero in %1 resists stoning only by being polymorphed; give a form, such as 'form=xorn'")
                              .arg(game.name()));
        }
    }

    Outcome operator()(Dice& dice) const {
        time_.state_default(dice);
        Assailant it = it_;
        it.hour.new_moon = time_.new_moon(dice);
        const Hiss hiss = roll_hiss(dice, it);
        if (hiss == Hiss::None) {
            return {};
        }
        const bool heard = !it.her.is(Condition::Deaf);
        if (heard) {
            dice.say("You hear the " + it.species().name + "'s hissing!", "hissed");
        }
        Assault touch{dice, it, {}, Health(it.her)};
        return Outcome().happen("hissed", heard).happen("stoning", hiss == Hiss::Petrifying && start_stoning(touch));
    }

private:
    GameTime time_;
    Assailant it_;
};

} // namespace

Scenario cockatrice_hiss() {
    return {
        .name = "cockatrice-hiss",
        .activity = Activity::Fighting,
        .question = tr("A cockatrice's touch hits you: do you start turning to stone?"),
        .keywords = {"cockatrice", "chickatrice", "hissing", "stoning", "petrification", "lizard corpse", "new moon"},
        .parameters = {parameter::when(),
                       parameter::monster("monster", tr("Monster"), hisses_to_stone).by_default("cockatrice"),
                       parameter::carrying(), parameter::foe("cancelled"), parameter::wearing().folded(),
                       parameter::form().folded(),
                       parameter::intrinsics({"poison resistance", "stoning resistance"}).folded()},
        .events = {{"hissed", tr("you hear hissing")}, {"stoning", tr("you start turning to stone"), Severity::Fatal}},
        .otherwise = tr("the touch does nothing"),
        .assumptions = {moon_fixed_at_start(), tr("The touch hits; the bite is left out."),
                        tr("Stone golems have not been genocided."),
                        tr("Stoning takes a few turns, in which it can be cured.")},
        .supposes = ordinary_day_suppositions,
        .rule = make_rule<CockatriceHiss>};
}

} // namespace farlook::rules
