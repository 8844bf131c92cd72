#include "model/mechanics/whereabouts.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/question/unsettled.h"
#include "model/reading/notebook/noted_levels.h"
#include "model/rules/finds/dungeon_place.h"
#include "model/text/strings.h"

namespace farlook::setting {
constexpr Setting<bool> force_tires{"mysterious-force/grows-rarer"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

/// The sides of the die that decides whether the force acts: each earlier push may have added some.
Distribution<int> sides_after(const std::vector<std::string>& earlier) {
    constexpr std::size_t most_pushes = 200;
    if (earlier.size() > most_pushes) {
        Given::refuse("earlier", tr("Farlook follows at most %1 pushes").arg(std::to_string(most_pushes)));
    }
    Distribution<int> sides{{4, Fraction(1)}};
    for (const std::string& entry : earlier) {
        const long lost = parse_integer(entry).value_or(0);
        if (lost < 1 || lost > 4) {
            Given::refuse("earlier", tr("give the levels lost each time, from 1 to 4, as in 1,3,2"));
        }
        Distribution<int> next;
        for (const auto& [before, chance] : sides) {
            for (int added = 0; added <= lost; ++added) {
                next[before + added] += chance / (lost + 1);
            }
        }
        sides = std::move(next);
    }
    return sides;
}

constexpr int levels_spared = 3;

/// Whether the question is about the stairs where she stands, and not about a climb still to come.
bool is_on_her_way(const Given& given) {
    return given.her().carried("Amulet of Yendor") != nullptr && !given.typed("above-sanctum") &&
           !given.typed("stairs");
}

std::optional<int> noted_valley(const Given& given) {
    const auto& hero = given.question().hero;
    return hero ? noted_depth(*hero, "valley") : std::nullopt;
}

/// Whether the stairs where she stands lead to a level that is not in Gehennom.
bool is_out_of_gehennom(const Given& given) {
    const Character& her = given.her();
    return is_on_her_way(given) &&
           ((!her.branch().empty() && her.branch() != "gehennom") ||
            (given.states(Part::Depth) && her.depth() <= noted_valley(given).value_or(shallowest_valley)));
}

bool is_near_sanctum(const Given& given) {
    if (!is_on_her_way(given) || !given.states(Part::Depth) || is_out_of_gehennom(given)) {
        return given.integer("above-sanctum") <= levels_spared;
    }
    const int depth = given.her().depth();
    if (const std::optional<int> sanctum = noted_sanctum(given)) {
        return depth + levels_spared >= *sanctum;
    }
    if (depth + levels_spared >= shallowest_sanctum && depth + levels_spared < deepest_sanctum) {
        throw Unsettled("above-sanctum", tr("say how many levels above the Sanctum you are"),
                        {{"4", tr("the Sanctum lies deeper than level %1").arg(depth + levels_spared)},
                         {"3", tr("the Sanctum lies on level %1 or above").arg(depth + levels_spared)}});
    }
    return depth + levels_spared >= deepest_sanctum;
}

std::vector<Supposition> force_suppositions(const Answer& answer, const Given& given) {
    std::vector<Supposition> found;
    if (answer.chance("force") == 0) {
        return found;
    }
    if (is_on_her_way(given) && given.states(Part::Depth) && given.her().depth() <= deepest_valley &&
        !noted_valley(given)) {
        found.push_back({"stairs", tr("you are still below the Valley")});
    }
    if (!given.typed("earlier") && given.her().game()[setting::force_tires]) {
        found.push_back({"earlier", tr("the force has not stopped you before")});
    }
    return found;
}

class MysteriousForce {
public:
    MysteriousForce(const Game& game, const Given& given)
        : leaves_gehennom_(given.is("stairs", "valley") || given.is("stairs", "vlad") || is_out_of_gehennom(given)),
          near_sanctum_(is_near_sanctum(given)),
          floors_below_(given.is("stairs", "tower-bottom")   ? 0
                        : given.is("stairs", "tower-middle") ? 1
                                                             : 3) {
        const Alignment alignment = given.her().alignment();
        reach_ = alignment == Alignment::Lawful ? 3 : alignment == Alignment::Neutral ? 2 : 1;
        const Distribution<int> tired = sides_after(given.list("earlier"));
        for (const auto& [sides, chance] : game[setting::force_tires] ? tired : sides_after({})) {
            acts_ += chance / sides;
        }
    }

    Outcome operator()(Dice& dice) const {
        if (leaves_gehennom_ || near_sanctum_) {
            dice.note({leaves_gehennom_ ? tr("The force acts only on stairs within Gehennom")
                                        : tr("The force never acts within three levels of the Sanctum"),
                       "mysterious-force/rule"});
            return Outcome().set("levels-lost", 0);
        }
        if (!dice.chance(acts_, {tr("The force acts"), "mysterious-force/rule"})) {
            return Outcome().set("levels-lost", 0);
        }
        dice.say("A mysterious force momentarily surrounds you...", "force");
        const int most =
            dice.uniform(0, reach_, {tr("The most levels that it may send you down"), "mysterious-force/rule"});
        int down = most == 0 ? 0 : dice.uniform(1, most, {tr("Levels down"), "mysterious-force/levels"});
        if (down > floors_below_) {
            dice.note({tr("It cannot send you out of the tower"), "mysterious-force/rule"});
            down = 0;
        }
        return Outcome().happen("force").happen("sent-down", down > 0).set("levels-lost", down + 1);
    }

private:
    bool leaves_gehennom_;
    bool near_sanctum_;
    int floors_below_;
    int reach_ = 0;
    Fraction acts_;
};

} // namespace

Scenario mysterious_force() {
    return {
        .name = "mysterious-force",
        .activity = Activity::Descending,
        .question = tr("I climb these stairs in Gehennom with the Amulet: will I be pushed back?"),
        .keywords = {"mysterious force", "ascension run", "climb with the amulet", "sent back down"},
        .parameters = {parameter::alignment(),
                       parameter::integer("above-sanctum", tr("Levels above the Sanctum"), 0, 23, 10),
                       parameter::choice("stairs", tr("Stairs"),
                                         {"ordinary", "tower-bottom", "tower-middle", "valley", "vlad"}),
                       parameter::text("earlier", tr("Levels lost to each earlier push"))
                           .explained(tr("As in 1,3,2. Being moved about on the same level counts as 1."))
                           .folded()},
        .events = {{"sent-down", tr("you are sent to a deeper level"), Severity::Bad},
                   {"force", tr("the force stops your climb"), Severity::Bad}},
        .leads = {"force", "sent-down"},
        .otherwise = tr("you climb the stairs"),
        .values = {{"levels-lost", tr("levels lost"), Quantity::Worse::Higher}},
        .assumptions = {tr("You try once, with the real Amulet in your pack."),
                        tr("Levels lost are counted from the one that you were climbing to.")},
        .supposes = force_suppositions,
        .rule = make_rule<MysteriousForce>,
    };
}

} // namespace farlook::rules
