#include "model/mechanics/fixtures/throne.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/dungeon/repeated_tries.h"
#include "model/rules/finds/dungeon_place.h"
#include "model/rules/verdicts.h"

namespace farlook::setting {
constexpr Setting<bool> hold_keeps_standing{"sit-throne/a-hold-keeps-her-standing"};
constexpr Setting<bool> vlads_throne_is_special{"sit-throne/vlads-throne-is-special"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

class SitThrone {
public:
    SitThrone(const Game& game, const Given& given)
        : her_(given.her()),
          tries_(given.tries()),
          rest_matters_(rest_matters(given)),
          throne_(her_, level_forbids_teleporting(given), !given.states(Part::Gold) || her_.gold() > 0) {
        check_not_floating_above(her_, tr("the throne"));
        if (her_.is(Condition::Riding)) {
            Given::cannot(tr("you are already sitting on your steed"));
        }
        if ((her_.is(Condition::Held) || her_.is(Condition::Grabbed)) && game[setting::hold_keeps_standing]) {
            Given::cannot(tr("a monster holds you"));
        }
        if (her_.branch() == "vlad's tower" && game[setting::vlads_throne_is_special]) {
            Given::cannot(tr("Vlad's throne has effects of its own, which Farlook does not know"));
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        const Sitter start{her_.own_luck(), her_.has_intrinsic(Property::SeeInvisible)};
        const Sitter last = repeat_tries(dice, start, tries_, {tr("After sitting")}, outcome, [&](Sitter& sitter) {
            FixtureTry on{dice, her_, tries_ == 1};
            throne_.sit(on, sitter);
            return outcome_of_try(on);
        });
        if (rest_matters_) {
            risk_not_resting(dice, her_, start, tries_, outcome,
                             [&](FixtureTry& on, Sitter& sitter) { throne_.sit(on, sitter); });
        }
        return outcome.happen("vanished", last.throne_gone);
    }

private:
    Character her_;
    Tries tries_;
    bool rest_matters_;
    Throne throne_;
};

} // namespace

Scenario sit_throne() {
    return {
        .name = "sit-throne",
        .activity = Activity::Features,
        .question = tr("What happens when I sit on a throne?"),
        .keywords = {"sit on throne", "throne wish", "puff of logic"},
        .parameters = {parameter::luck(), parameter::carrying().folded(),
                       parameter::intrinsics({"shock resistance", "see invisible"}), parameter::hero("hp").folded(),
                       parameter::times_or_until(100, tr("Or until the throne vanishes"))},
        .events = {{"died", tr("you die"), Severity::Fatal},
                   unrested_death(),
                   {"shock", tr("you get an electric shock"), Severity::Bad},
                   {"audience", tr("a court of monsters appears"), Severity::Bad},
                   {"curse-items", tr("your pack may be cursed"), Severity::Bad},
                   {"attribute-lost", tr("an attribute falls"), Severity::Bad},
                   rare_event("hurt", tr("you lose hit points"), Severity::Bad),
                   {"blinded", tr("you are blinded"), Severity::Bad},
                   {"luck-lost", tr("you lose Luck"), Severity::Bad},
                   {"take-gold", tr("you lose your gold"), Severity::Bad},
                   {"confused", tr("you are confused"), Severity::Bad},
                   {"aggravated", tr("monsters wake"), Severity::Bad},
                   {"wish", tr("you get a wish"), Severity::Good},
                   {"genocide", tr("you may genocide a species"), Severity::Good},
                   {"identify", tr("items are identified"), Severity::Good},
                   {"luck-gained", tr("you gain Luck"), Severity::Good},
                   {"attribute-gained", tr("an attribute rises"), Severity::Good},
                   {"healed", tr("you are healed"), Severity::Good},
                   {"see-invisible", tr("you gain see invisible"), Severity::Good},
                   {"mapped", tr("the level is mapped"), Severity::Good},
                   {"teleported", tr("you are teleported")},
                   {"nothing", tr("nothing happens")},
                   {"vanished", tr("the throne vanishes")}},
        .leads = {"wish"},
        .exactly_one_of = {"nothing", "wish", "luck-gained", "genocide", "identify", "shock", "attribute-gained",
                           "attribute-lost", "healed", "take-gold", "audience", "blinded", "curse-items",
                           "see-invisible", "mapped", "aggravated", "teleported", "confused", "hurt"},
        .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
        .assumptions =
            {tr("The level allows mapping, and teleporting unless your branch or your notes say otherwise."),
             tr("A teleport takes you to another square; you come back for the next try."),
             tr("You recover between tries, no attribute is near its limit, and your luck items stay as they are.")},
        .rule = make_rule<SitThrone>};
}

} // namespace farlook::rules
