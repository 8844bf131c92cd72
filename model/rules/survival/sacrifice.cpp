#include "model/question/scenario.h"
#include "model/rules/survival/corpses.h"

#include <algorithm>

namespace farlook::rules {
namespace {

bool is_ordinary_offering(const Species& species) {
    const bool unicorn = species.symbol == 'u' && species.has(Trait::LikesGems);
    return !species.has(Generation::NoCorpse) && !species.has(Trait::Human) && !species.has(Trait::Undead) &&
           !unicorn && !is_one_of_the_riders(species) && !corpse_stones_by_touch(species);
}

int offering_value(const Given& given) {
    const Species& species = given.monster();
    if (!species.difficulty) {
        Given::refuse("monster", "Farlook does not know the difficulty of " + species.name + " in that game");
    }
    return *species.difficulty + 1;
}

class Sacrifice {
public:
    Sacrifice(const Game& game, const Given& given)
        : value_(offering_value(given)),
          luck_(given.integer("luck")),
          experienced_(given.integer("xl") >= 3),
          gift_one_in_(game.number("sacrifice/first-gift-one-in") +
                       2 * given.integer("gifts") * given.integer("artifacts")),
          value_caps_luck_(game.flag("sacrifice/value-caps-luck")) {
        if (given.integer("artifacts") < given.integer("gifts")) {
            Given::refuse("artifacts", "it includes the gifts, so it is at least " + given.text("gifts"));
        }
    }

    Outcome operator()(Dice& dice) const {
        dice.note({tr("The corpse is worth its difficulty and one more: %1").arg(value_), "sacrifice/value"});
        if (!experienced_ || luck_ < 0) {
            dice.note({tr("A gift needs experience level 3 and Luck of 0 or more"), "sacrifice/eligible"});
        } else if (dice.one_in(gift_one_in_, {tr("Your god gives an artifact"), "sacrifice/rule"})) {
            dice.say("Use my gift wisely!", "gift");
            return Outcome().happen("gift").set("luck-gained", 0);
        }
        const int gained = luck_afterwards(dice) - luck_;
        if (gained != 0) {
            dice.say("You glimpse a four-leaf clover at your feet.");
        }
        return Outcome().set("luck-gained", gained);
    }

private:
    int luck_afterwards(Dice& dice) const {
        dice.note({tr("Luck rises by 5/24 of that, up to 10, and bad Luck is wiped out"), "sacrifice/luck"});
        int luck = luck_ + value_ * 5 / 24;
        if (value_caps_luck_) {
            dice.note({tr("A corpse cannot raise Luck above its own worth"), "sacrifice/luck-cap"});
            luck = std::min(luck, std::max(luck_, value_));
        }
        return std::clamp(luck, 0, 10);
    }

    int value_;
    int luck_;
    bool experienced_;
    int gift_one_in_;
    bool value_caps_luck_;
};

} // namespace

Scenario sacrifice() {
    return {.name = "sacrifice",
            .activity = Activity::Praying,
            .question = tr("Will this sacrifice bring a gift, or Luck?"),
            .keywords = {"sacrifice", "offer corpse", "altar", "artifact gift", "four-leaf clover"},
            .parameters = {parameter::monster("monster", tr("Monster"), is_ordinary_offering).required("troll"),
                           parameter::experience_level(),
                           parameter::luck().between(-10, 10).explained(tr("Your own, without a luckstone's part")),
                           parameter::integer("gifts", tr("Gifts so far"), 0, 30, 0),
                           parameter::integer("artifacts", tr("Artifacts created"), 0, 30, 0)
                               .explained(tr("In this game, by any means, whether or not you have seen them"))},
            .events = {{"gift", tr("your god gives an artifact"), Severity::Good}},
            .otherwise = tr("there is no gift"),
            // Less Luck is not worse here, since a gift brings none.
            .values = {{"luck-gained", tr("Luck gained")}},
            .assumptions = {tr("The corpse is whole and fresh, not of your own race, and was never a pet."),
                            tr("The altar is your own god's, who is not angry, and your prayer timeout is 0."),
                            tr("Your alignment record is positive."),
                            tr("Your god still has an artifact to give that suits you and this corpse.")},
            .rule = make_rule<Sacrifice>};
}

} // namespace farlook::rules
