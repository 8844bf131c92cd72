#include "model/mechanics/whereabouts.h"
#include "model/question/answer.h"
#include "model/rules/finds/dungeon_place.h"
#include "model/rules/finds/monster_origin.h"
#include "model/rules/verdicts.h"

#include <algorithm>

namespace farlook::rules {
namespace {

class RandomMonster {
public:
    RandomMonster(const Game& game, const Given& given) : origin_(monster_origin_of(game, given)) {
        for (const auto& [species, chance] : monster_odds(game, origin_)) {
            odds_[species != nullptr ? species->name : "none"] += chance;
        }
    }

    Outcome operator()(Dice& dice) const {
        dice.note({tr("The level counts as depth %1").arg(origin_.difficulty), "random-monster/difficulty"});
        if (origin_.quest != nullptr) {
            dice.note({tr("On the Quest, most are your role's enemies or of their classes"), "random-monster/quest"});
        }
        return Outcome().set("monster", dice.draw({tr("Its species"), "random-monster/rule"}, [&] { return odds_; }));
    }

private:
    MonsterOrigin origin_;
    Distribution<std::string> odds_;
};

Phrase likeliest_monster(const Answer& answer, const Given& /*given*/) {
    const auto& monsters = answer.value("monster");
    const auto& [monster, chance] = likeliest_of(monsters);
    if (amount_text(monster) == "none") {
        return tr("No random monster can be made here.");
    }
    return tr("Of %1 species, none is likelier than the %2: %3.")
        .arg(static_cast<int>(monsters.size()))
        .arg(amount_text(monster))
        .arg(Phrase::odds(chance));
}

std::vector<Supposition> origin_suppositions(const Answer& answer, const Given& given) {
    const Character& her = given.her();
    std::vector<Supposition> found = place_suppositions(answer, given);
    const auto matters = [&](const std::string& key, const std::string& other) {
        return !given.typed(key) &&
               monster_origin_of(her.game(), Given(given.question().with(key, other))).difficulty !=
                   monster_origin_of(her.game(), given).difficulty;
    };
    if (matters("floor", "2")) {
        found.push_back({"floor", tr("you are on the lowest floor of this branch")});
    }
    if (!noted_sanctum(given) && matters("sanctum", std::to_string(deepest_sanctum))) {
        found.push_back({"sanctum", tr("the Sanctum lies on level %1").arg(given.integer("sanctum"))});
    }
    return found;
}

} // namespace

Scenario random_monster() {
    return {
        .name = "random-monster",
        .activity = Activity::Exploring,
        .question = tr("Which monsters turn up here, and how often?"),
        .keywords = {"monster generation", "spawn odds", "monster frequency", "what lives here", "difficulty"},
        .parameters = monster_origin_parameters(),
        .headline = likeliest_monster,
        .values = {{"monster", tr("monster")}},
        .assumptions = {tr("It appears on dry, empty floor. What a level's plan or a special room asks for is made in "
                           "other ways."),
                        tr("A group counts once, and a shapeshifter as its true species. No species is extinct.")},
        .supposes = origin_suppositions,
        .rule = make_rule<RandomMonster>,
    };
}

} // namespace farlook::rules
