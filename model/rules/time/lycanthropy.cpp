#include "model/mechanics/mauling/were.h"
#include "model/question/scenario.h"
#include "model/rules/time/game_time.h"
#include "model/rules/time/were_creature.h"

#include <algorithm>

namespace farlook::rules {
namespace {

bool attacks_unprovoked(const Species& species) {
    return std::any_of(species.attacks.begin(), species.attacks.end(), [](const Attack& attack) {
        return attack.kind != AttackKind::Passive && attack.kind != AttackKind::DeathExplosion;
    });
}

class Lycanthropy {
public:
    Lycanthropy(const Game& game, const Given& given)
        : time_(given), were_(&given.monster()), turns_(given.integer("turns")) {
        const Character& her = given.her();
        unchanging_ = her.has(Property::Unchanging);
        polymorphed_ = her.form() != nullptr;
        in_control_ = her.has(Property::PolymorphControl);
        if (!unchanging_ && (her.has(Property::Polymorphitis) || (in_control_ && her.is_stunned()))) {
            Given::refuse("wearing", tr("Farlook does not work out lycanthropy together with polymorphitis, or with "
                                        "polymorph control while you are stunned"));
        }
        const Species* adjacent = given.optional_monster("adjacent");
        threatened_ = adjacent != nullptr && attacks_unprovoked(*adjacent) && threat_holds_the_beast_back(game);
    }

    Outcome operator()(Dice& dice) const {
        if (unchanging_) {
            dice.note({tr("Unchanging holds the change back"), "lycanthropy/unchanging"});
            return {};
        }
        if (polymorphed_) {
            dice.note({tr("The beast does not take over while you are polymorphed"), "lycanthropy/rule"});
            dice.assume(tr("You keep your present form meanwhile."));
            return {};
        }
        if (in_control_) {
            dice.assume(tr("Polymorph control asks you first, and you decline."));
            return {};
        }
        if (threatened_) {
            dice.note({tr("You do not change beside a hostile monster"), "lycanthropy/threat"});
            return {};
        }
        const int odds = time_.night(dice) ? 60 : 80;
        const Phrase label = tr("The beast takes over, with 1 chance in %1 on each turn").arg(odds);
        if (!dice.at_least_once(turns_, 1, odds, {label, "lycanthropy/rule"})) {
            return {};
        }
        dice.say("You turn into a " + were_->name + "!", "changed");
        return Outcome().happen("changed");
    }

private:
    GameTime time_;
    const Species* were_;
    long turns_;
    bool unchanging_ = false;
    bool polymorphed_ = false;
    bool in_control_ = false;
    bool threatened_ = false;
};

} // namespace

Scenario lycanthropy() {
    return {.name = "lycanthropy",
            .activity = Activity::Fighting,
            .question = tr("With lycanthropy, do you turn into the beast within some turns?"),
            .keywords = {"lycanthropy", "you feel feverish", "bitten by a werewolf", "turn into a wolf"},
            .parameters = {parameter::when(), were_creature_parameter().explained(tr("The kind of lycanthropy")),
                           parameter::integer("turns", tr("Turns"), 1, 1000, 1), parameter::wearing().folded(),
                           parameter::monster("adjacent", tr("Adjacent monster"))
                               .explained(tr("Hostile, awake, unafraid and in view next to you throughout"))
                               .folded()},
            .events = {{"changed", tr("you take animal shape"), Severity::Bad}},
            .otherwise = tr("you stay unchanged"),
            .assumptions = {clock_stands_still(), tr("No change is pending, and you are never helpless.")},
            .supposes = ordinary_day_suppositions,
            .rule = make_rule<Lycanthropy>};
}

} // namespace farlook::rules
