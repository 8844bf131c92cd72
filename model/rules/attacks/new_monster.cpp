#include "model/mechanics/difficulty.h"
#include "model/mechanics/generation/peace.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/question/given.h"
#include "model/question/scenario.h"

#include <algorithm>
#include <cstdlib>

namespace farlook::rules {
namespace setting {
constexpr Setting<bool> priests_roam{"new-monster/priests-and-angels-have-their-own-god"};

constexpr Setting<bool> ravens_like_beaks{"new-monster/ravens-like-a-bec-de-corbin"};
constexpr Setting<Words> angers_princes{"new-monster/artifacts-that-anger-demon-princes"};
} // namespace setting

namespace {

class NewMonster {
public:
    NewMonster(const Game& game, const Given& given)
        : game_(game),
          her_(given.her()),
          foe_(given.foe()),
          species_(*foe_.species),
          amulet_(given.flag("amulet") || her_.carried("Amulet of Yendor") != nullptr),
          level_(level_of(her_, foe_)) {
        if (new_monster_level(species_, difficulty_around(her_).least, her_.level()) != level_) {
            Given::refuse("depth",
                          tr("in %1 its level rests on more than Farlook knows of where you are").arg(her_.branch()));
        }
    }

    Outcome operator()(Dice& dice) const {
        dice.note({tr("Its level here is %1").arg(level_), "monster-health/level"});
        const bool peaceful =
            dice.merge({tr("It is peaceful"), "new-monster/peace"}, [&] { return is_peaceful(dice); });
        const bool asleep = species_.symbol == 'l' || ((species_.symbol == 'n' || species_.symbol == 'J') && !amulet_ &&
                                                       dice.chance(4, 5, {tr("It is asleep"), "new-monster/rule"}));
        return Outcome()
            .happen("peaceful", peaceful)
            .happen("asleep", asleep)
            .set("level", level_)
            .set("hp", roll_hit_points(dice, her_, foe_));
    }

private:
    bool is_peaceful(Dice& dice) const {
        const bool priest = species_.symbol == '@' && species_.sound == Sound::Priest;
        if (game_[setting::priests_roam] &&
            (priest || (foe_.is("Angel") && dice.one_in(3, {tr("It serves a god of its own"), "new-monster/rule"})))) {
            const bool same_god = dice.one_in(3, {tr("Its god is yours"), "new-monster/rule"});
            return same_god != dice.one_in(3, {tr("It is a renegade"), "new-monster/rule"});
        }
        if (takes_bribes(species_)) {
            return std::ranges::none_of(game_[setting::angers_princes],
                                        [&](const std::string& name) { return her_.wields_artifact(name); });
        }
        if (foe_.is("raven") && game_[setting::ravens_like_beaks] && her_.weapon() != nullptr &&
            her_.weapon()->is("bec de corbin")) {
            return true;
        }
        if (is_unicorn(species_) && her_.alignment() == alignment_of(species_)) {
            return true;
        }
        return (species_.symbol != 'o' || !her_.race_is("elf")) && is_peace_minded(dice, her_, species_, amulet_);
    }

    const Game& game_;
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
