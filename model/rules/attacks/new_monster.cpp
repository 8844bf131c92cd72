#include "model/mechanics/difficulty.h"
#include "model/mechanics/generation/peace.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/mechanics/whereabouts.h"
#include "model/question/given.h"
#include "model/question/scenario.h"

namespace farlook::rules {
namespace {

class NewMonster {
public:
    NewMonster(const Game& /*game*/, const Given& given)
        : her_(given.her()),
          foe_(given.foe()),
          species_(*foe_.species),
          amulet_(given.flag("amulet") || her_.carried("Amulet of Yendor") != nullptr),
          level_(level_of(her_, foe_)) {
        if (new_monster_level(species_, difficulty_around(her_).least, her_.level()) != level_) {
            Given::refuse(
                "depth",
                her_.carried("Amulet of Yendor") != nullptr && !is_on_the_planes(her_)
                    ? tr("with the Amulet, its level rests on the deepest level that you have reached; give that")
                    : tr("in %1 its level rests on more than Farlook knows of where you are").arg(her_.branch()));
        }
    }

    Outcome operator()(Dice& dice) const {
        dice.note({tr("Its level here is %1").arg(level_), "monster-health/level"});
        const bool peaceful = dice.merge({tr("It is peaceful"), "new-monster/peace"},
                                         [&] { return starts_peaceful(dice, her_, foe_, amulet_); });
        const bool asleep = species_.symbol == 'l' || ((species_.symbol == 'n' || species_.symbol == 'J') && !amulet_ &&
                                                       dice.chance(4, 5, {tr("It is asleep"), "new-monster/rule"}));
        return Outcome()
            .happen("peaceful", peaceful)
            .happen("asleep", asleep)
            .set("level", level_)
            .set("hp", roll_hit_points(dice, her_, foe_));
    }

private:
    const Character& her_;
    Monster foe_;
    const Species& species_;
    bool amulet_;
    int level_;
};

} // namespace

Scenario new_monster() {
    using namespace parameter;
    return {
        .name = "new-monster",
        .activity = Activity::Fighting,
        .question = tr("How tough will this monster be here, and will it be peaceful?"),
        .keywords = {"monster hit points", "monster level", "peaceful", "hostile", "asleep"},
        .parameters = {monster("monster", tr("Monster")).required("dwarf"), foe("shape"), depth(), experience_level(),
                       role(), race(), alignment(), hero("alignment-record").folded(),
                       flag("amulet", tr("You carry the Amulet of Yendor"))
                           .explained(tr("The dungeon level is then the deepest that you have reached"))
                           .folded(),
                       hero("weapon").folded(), wearing().folded()},
        .events = {{"peaceful", tr("it is peaceful"), Severity::Good}, {"asleep", tr("it is asleep")}},
        .leads = {"peaceful"},
        .values = {{"hp", tr("hit points"), Quantity::Worse::Higher}, {"level", tr("level"), Quantity::Worse::Higher}},
        .assumptions = {tr("It appears during play, and not as a shopkeeper, temple priest, pet or summoned minion."),
                        tr("A shapeshifter is in its own shape, and the Wizard of Yendor has not yet been killed.")},
        .rule = make_rule<NewMonster>};
}

} // namespace farlook::rules
