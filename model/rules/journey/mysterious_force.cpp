#include "model/question/scenario.h"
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

class MysteriousForce {
public:
    MysteriousForce(const Game& game, const Given& given)
        : leaves_gehennom_(given.is("stairs", "valley") || given.is("stairs", "vlad")),
          near_sanctum_(given.integer("above-sanctum") <= 3),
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
            dice.note({leaves_gehennom_ ? tr("The force never acts on stairs that leave Gehennom")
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
        .rule = make_rule<MysteriousForce>,
    };
}

} // namespace farlook::rules
