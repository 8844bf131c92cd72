#include "model/mechanics/difficulty.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> looting_can_fumble{"loot-throne/can-fumble"};
constexpr Setting<bool> throne_can_be_exhausted{"loot-throne/can-be-exhausted"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

struct LootedThrone {
    int summonings = 0;
    bool dragon = false;
    bool exhausted = false;

    Phrase describe() const {
        std::vector<Phrase> parts{tr("summonings: %1").arg(summonings)};
        if (dragon) {
            parts.push_back(tr("a dragon comes"));
        }
        if (exhausted) {
            parts.push_back(tr("the throne is exhausted"));
        }
        return Phrase::list(std::move(parts));
    }
    auto operator<=>(const LootedThrone&) const = default;
};

class LootThrone {
public:
    LootThrone(const Game& game, const Given& given)
        : her_(able_to_act(given)),
          chest_(given.flag("chest")),
          times_(given.tries()),
          can_fumble_(game[setting::looting_can_fumble]),
          can_exhaust_(game[setting::throne_can_be_exhausted]) {
        check_has_hands(her_);
        if (given.states(Part::Gold) && her_.gold() == 0) {
            Given::cannot(tr("you carry no gold"));
        }
    }

    Outcome operator()(Dice& dice) const {
        const int depth_faces = 3 * supposed_difficulty(dice, her_);
        // The court's roll is 0..59 plus 0..3*depth-1, and dragons need more than 100.
        long dragon_rolls = 0;
        for (int first = 0; first < court_faces; ++first) {
            dragon_rolls += std::clamp(first + depth_faces - 1 - 100, 0, depth_faces);
        }
        if (!times_ && (chest_ || (dragon_rolls == 0 && !can_exhaust_))) {
            Given::refuse("times", tr("no dragon can come here and the throne never gives out, so give a number"));
        }
        if (chest_) {
            dice.note({tr("With a chest on the level, the gold goes there and no monster comes"), "loot-throne/chest"});
            dice.say("Thank you for your contribution to reduce the debt.");
            return Outcome().set("summonings", 0);
        }
        const LootedThrone end = dice.repeat(
            LootedThrone(), times_, {tr("After all the attempts"), "loot-throne/rule"},
            [&](const LootedThrone& throne) { return throne.exhausted || (!times_ && throne.dragon); },
            [&](const LootedThrone& throne) {
                return loot(dice, throne, fraction(dragon_rolls, long{court_faces} * depth_faces));
            });
        Outcome outcome;
        outcome.happen("dragon-summoned", end.dragon).happen("throne-exhausted", end.exhausted);
        // Without a limit the count has no end, so it is not kept.
        return times_ ? outcome.happen("monster-summoned", end.summonings > 0).set("summonings", end.summonings)
                      : outcome.happen("monster-summoned");
    }

private:
    static constexpr int court_faces = 60;

    LootedThrone loot(Dice& dice, LootedThrone throne, const Fraction& dragon) const {
        if (can_fumble_ && (dice.one_in(6, {tr("You loot in the ordinary way"), "loot-throne/fumble"}) ||
                            dice.one_in(3, {tr("You look in your own pack"), "loot-throne/old-loot"}))) {
            return throne;
        }
        dice.say("The exchequer accepts your contribution.", "monster-summoned");
        throne.summonings += times_ ? 1 : 0;
        throne.dragon = throne.dragon || dice.chance(dragon, {tr("The courtier is a dragon"), "loot-throne/dragon"});
        throne.exhausted = can_exhaust_ && dice.one_in(10, {tr("The throne gives out"), "loot-throne/exhaust"});
        return throne;
    }

    Character her_;
    bool chest_;
    Tries times_;
    bool can_fumble_;
    bool can_exhaust_;
};

} // namespace

Scenario loot_throne() {
    return {
        .name = "loot-throne",
        .activity = Activity::Features,
        .question = tr("What comes of looting a throne while confused and carrying gold?"),
        .keywords = {"confused looting", "throne farming", "exchequer", "summon dragons"},
        .parameters = {parameter::depth(), parameter::flag("chest", tr("A chest lies on the level")),
                       parameter::times_or_until(100, tr("Or until a dragon comes or the throne is exhausted"))},
        .events = {{"dragon-summoned", tr("a dragon comes"), Severity::Bad},
                   {"throne-exhausted", tr("the throne is exhausted"), Severity::Neutral},
                   {"monster-summoned", tr("a monster comes"), Severity::Neutral}},
        .leads = {"dragon-summoned", "monster-summoned"},
        .otherwise = tr("no monster comes"),
        .values = {{"summonings", tr("summonings")}},
        .assumptions =
            {tr("The throne is fresh, has no container on it, and stands in an open room of the main dungeon."),
             tr("You are confused and have gold at each attempt, and each monster is gone before the next."),
             tr("Nothing is genocided or extinct.")},
        .rule = make_rule<LootThrone>,
    };
}

} // namespace farlook::rules
