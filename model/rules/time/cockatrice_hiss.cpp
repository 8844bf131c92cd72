#include "model/question/scenario.h"
#include "model/rules/common/abilities.h"
#include "model/rules/time/game_time.h"

#include <algorithm>

namespace farlook::rules {
namespace {

bool hisses_to_stone(const Species& species) {
    return std::any_of(species.attacks.begin(), species.attacks.end(), [](const Attack& attack) {
        return attack.kind == AttackKind::Touch && attack.damage == DamageKind::Stoning;
    });
}

bool has_lizard_corpse(const std::vector<Item>& items) {
    return std::any_of(items.begin(), items.end(), [](const Item& item) {
        return item.is("corpse") && item.species != nullptr && item.species->name == "lizard";
    });
}

class CockatriceHiss {
public:
    CockatriceHiss(const Game& game, const Given& given)
        : time_(given),
          monster_(&given.monster()),
          cancelled_(given.flag("cancelled")),
          has_lizard_(has_lizard_corpse(given.items("carrying"))),
          lizard_helps_(game.flag("cockatrice-hiss/lizard-blocks-new-moon")),
          resistant_(Abilities(game, given).has(Property::StoningResistance)) {
        if (given.lists("intrinsics", "stoning resistance") &&
            !game.flag("cockatrice-hiss/stoning-resistance-can-be-intrinsic")) {
            Given::refuse("intrinsics",
                          "a hero in " + game.name() +
                              " resists stoning only by being polymorphed; give a form, such as 'form=xorn'");
        }
        const Species* form = given.optional_monster("form");
        golem_ = form != nullptr && form->class_name == "golem";
    }

    Outcome operator()(Dice& dice) const {
        const bool no_second_roll = moon_ensures_stoning(dice);
        if (!dice.one_in(3, {tr("It tries to hiss"), "cockatrice-hiss/hiss"})) {
            return {};
        }
        if (cancelled_) {
            dice.note({tr("A cancelled one only coughs"), "cockatrice-hiss/cancelled"});
            dice.say("You hear a cough from the " + monster_->name + "!");
            return {};
        }
        dice.say("You hear the " + monster_->name + "'s hissing!", "hissed");
        const bool takes_hold =
            no_second_roll || dice.one_in(10, {tr("The hiss petrifies"), "cockatrice-hiss/petrify"});
        return Outcome().happen("hissed").happen("stoning", takes_hold && starts_stoning(dice));
    }

private:
    bool moon_ensures_stoning(Dice& dice) const {
        if (!time_.new_moon(dice)) {
            return false;
        }
        if (has_lizard_ && lizard_helps_) {
            dice.note({tr("A lizard corpse cancels the new moon's effect"), "cockatrice-hiss/new-moon"});
            return false;
        }
        dice.note({has_lizard_ ? tr("At new moon every hiss petrifies, even with a lizard corpse in the pack")
                               : tr("At new moon every hiss petrifies"),
                   "cockatrice-hiss/new-moon"});
        return true;
    }

    bool starts_stoning(Dice& dice) const {
        if (resistant_) {
            dice.note({tr("You resist stoning"), "cockatrice-hiss/resistance"});
            return false;
        }
        if (golem_) {
            dice.note({tr("A golem becomes a stone golem instead"), "cockatrice-hiss/golem"});
            dice.say("You turn into a stone golem!");
            return false;
        }
        dice.say("You are slowing down.", "stoning");
        return true;
    }

    GameTime time_;
    const Species* monster_;
    bool cancelled_;
    bool has_lizard_;
    bool lizard_helps_;
    bool resistant_;
    bool golem_ = false;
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
                       parameter::carrying(), parameter::flag("cancelled", tr("Monster is cancelled")).folded(),
                       parameter::wearing().folded(), parameter::form().folded(),
                       parameter::intrinsics({"poison resistance", "stoning resistance"}).folded()},
        .events = {{"hissed", tr("you hear hissing")}, {"stoning", tr("you start turning to stone"), Severity::Fatal}},
        .otherwise = tr("the touch does nothing"),
        .assumptions = {moon_fixed_at_start(), tr("The touch hits; the bite is left out."),
                        tr("You are not already turning to stone, and stone golems have not been genocided."),
                        tr("Stoning takes a few turns, in which it can be cured.")},
        .rule = make_rule<CockatriceHiss>};
}

} // namespace farlook::rules
