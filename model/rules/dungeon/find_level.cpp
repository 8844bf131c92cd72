#include "model/mechanics/levels/placement.h"
#include "model/question/answer.h"
#include "model/question/given.h"
#include "model/question/scenario.h"
#include "model/reading/notebook/noted_levels.h"
#include "model/text/errors.h"

namespace farlook::rules {
namespace {

/// Those typed, after those in her notebook.
std::string finds_of(const Given& given) {
    const auto& hero = given.question().hero;
    return (hero ? noted_landmarks(*hero) : "") + ',' + given.text("known");
}

class FindLevel {
public:
    FindLevel(const Game& game, const Given& given) {
        try {
            depths_ = depths_of(game, landmark_named(given.text("level")), read_finds(game, finds_of(given)));
        } catch (const BadInput& error) {
            Given::refuse("known", error.phrase());
        }
    }

    Outcome operator()(Dice& dice) const {
        dice.note({tr("A branch's length is drawn first"), "find-level/length"});
        dice.note({tr("Each special level in turn takes a free depth that leaves room for the later ones"),
                   "find-level/rule"});
        const Fraction missing = depths_.contains(no_such_level) ? depths_.at(no_such_level) : Fraction(0);
        if (dice.chance(missing, {tr("The game has no such level"), "find-level/missing"})) {
            return Outcome().set("depth", "none");
        }
        const int depth =
            dice.draw({tr("Its depth, among the games that agree with your finds"), "find-level/range"}, [&] {
                Distribution<int> present = depths_;
                present.erase(no_such_level);
                for (auto& entry : present) {
                    entry.second /= 1 - missing;
                }
                return present;
            });
        return Outcome().happen("exists").set("depth", depth);
    }

private:
    Distribution<int> depths_;
};

Phrase depth_headline(const Answer& answer, const Given& /*given*/) {
    std::vector<long> depths;
    for (const auto& entry : answer.value("depth")) {
        if (const long* depth = std::get_if<long>(&entry.first)) {
            depths.push_back(*depth);
        }
    }
    if (depths.empty()) {
        return tr("This game has no such level.");
    }
    const Phrase where = depths.size() == 1
                             ? tr("It is at depth %1.").arg(depths.front())
                             : tr("It lies between depths %1 and %2.").arg(depths.front()).arg(depths.back());
    const Fraction& exists = answer.chance("exists");
    return exists == 1 ? where : Phrase::list({chance_sentence(tr("the game has this level"), exists), where}, " ");
}

} // namespace

Scenario find_level() {
    return {.name = "find-level",
            .activity = Activity::Descending,
            .question = tr("How deep is this level or entrance, given what I have found so far?"),
            .keywords = {"what level is", "where is the entrance", "how deep", "dungeon depth", "missed the stairs"},
            .parameters =
                {parameter::choice("level", tr("Level or entrance"), landmark_keys()).by_default("").required("oracle"),
                 parameter::text("known", tr("Found so far"))
                     .explained(tr("places with their depths, as in: castle 26, big-room none"))},
            .events = {{"exists", tr("the game has this level"), Severity::Neutral}},
            .headline = depth_headline,
            .otherwise = tr("the game has no such level"),
            .values = {{"depth", tr("depth")}},
            .assumptions = {tr("Nothing is concluded from levels that you have passed without finding anything.")},
            .rule = make_rule<FindLevel>};
}

} // namespace farlook::rules
