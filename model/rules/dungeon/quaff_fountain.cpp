#include "model/mechanics/fixtures/fountain.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/dungeon/fountain.h"
#include "model/rules/dungeon/repeated_tries.h"

namespace farlook::rules {
namespace {

class QuaffFountain {
public:
    QuaffFountain(const Game& /*game*/, const Given& given)
        : her_(given.her()),
          tries_(given.tries()),
          rest_matters_(rest_matters(given)),
          magic_(given.flag("magic")),
          drinking_(watch_of(given)) {
        check_able_to_drink_from(her_, tr("the fountain"));
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        const Fountain start{.magic = magic_};
        const Fountain last =
            repeat_tries(dice, start, tries_, {tr("After the drinks")}, outcome, [&](Fountain& fountain) {
                FixtureTry on{dice, her_, tries_ == 1};
                const int moccasins = drinking_.drink(on, fountain);
                Outcome once = outcome_of_try(on);
                if (on.is_only_try) {
                    const bool gained = on.events.front() == "attribute-gained";
                    once.set("attributes-gained", gained ? attributes_raised_by_fountain(her_) : 0)
                        .set("moccasins", moccasins);
                }
                return once;
            });
        if (rest_matters_) {
            risk_not_resting(dice, her_, start, tries_, outcome,
                             [&](FixtureTry& on, Fountain& fountain) { drinking_.drink(on, fountain); });
        }
        return outcome.happen("dried-up", last.gone);
    }

private:
    Character her_;
    Tries tries_;
    bool rest_matters_;
    bool magic_;
    FountainDrinking drinking_;
};

} // namespace

Scenario quaff_fountain() {
    std::vector<Phrase> assumptions = fountain_assumptions();
    assumptions.push_back(tr("You recover between tries, and your luck items stay as they are."));
    return {.name = "quaff-fountain",
            .activity = Activity::Features,
            .question = tr("What happens when I drink from a fountain?"),
            .keywords = {"quaff fountain", "drink fountain", "magic fountain", "water demon wish"},
            .parameters = {parameter::flag("magic", tr("Magic fountain")), parameter::luck(),
                           parameter::carrying().folded(), parameter::depth(),
                           parameter::intrinsics({"poison resistance"}), parameter::hero("hp").folded(),
                           parameter::times_or_until(100, tr("Or until the fountain is gone")), town_parameter()},
            .events = with_fountain_events({{"died", tr("you die"), Severity::Fatal},
                                            unrested_death(),
                                            {"curse-items", tr("your pack may be cursed"), Severity::Bad},
                                            {"poisoned", tr("the water is contaminated"), Severity::Bad},
                                            {"vomited", tr("you vomit"), Severity::Bad},
                                            {"attribute-gained", tr("an attribute rises"), Severity::Good},
                                            {"wish", tr("you get a wish"), Severity::Good},
                                            {"see-invisible", tr("you gain see invisible"), Severity::Good},
                                            {"enlightened", tr("you are enlightened"), Severity::Good},
                                            {"monsters-detected", tr("you sense monsters"), Severity::Good},
                                            {"monsters-scared", tr("monsters flee")},
                                            {"refreshed", tr("you are refreshed")},
                                            {"nothing", tr("nothing happens")}}),
            .leads = {"wish", "attribute-gained"},
            .exactly_one_of = {"refreshed", "nothing", "attribute-gained", "enlightened", "vomited", "poisoned",
                               "water-moccasins", "water-demon", "water-nymph", "curse-items", "see-invisible",
                               "monsters-detected", "gem", "monsters-scared", "gushed"},
            .values = {{"damage", tr("damage"), Quantity::Worse::Higher},
                       {"attributes-gained", tr("attributes gained"), Quantity::Worse::Lower},
                       {"moccasins", tr("water moccasins"), Quantity::Worse::Higher}},
            .assumptions = std::move(assumptions),
            .supposes = fountain_suppositions,
            .rule = make_rule<QuaffFountain>};
}

} // namespace farlook::rules
