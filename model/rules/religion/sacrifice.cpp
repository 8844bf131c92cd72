#include "model/character/gear.h"
#include "model/mechanics/harm/defences.h"
#include "model/mechanics/religion/favor.h"
#include "model/mechanics/religion/offering.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/rules/religion/gods.h"

#include <algorithm>

namespace farlook::rules {
namespace {

bool can_be_offered(const Species& species) {
    return !species.has(Generation::NoCorpse) && !is_rider(species);
}

class Sacrifice {
public:
    Sacrifice(const Game& /*game*/, const Given& given)
        : her_(given.her()),
          before_(her_),
          species_(given.monster()),
          altar_(god_of_altar(given)),
          offering_(given.flag("pet") ? Offering{-1, -3}
                                      : weigh_offering(her_, species_, given.integer("age"), altar_)),
          gifts_(given.integer("gifts")),
          artifacts_(std::max(given.integer("artifacts"), static_cast<int>(her_.artifacts().size()))),
          in_gehennom_((altar_ != her_.alignment() || offering_.value < 0 || is_her_race(her_, species_)) &&
                       is_in_gehennom(given)) {
        refuse_if_too_impaired_to_offer(her_);
        if (artifacts_ < gifts_) {
            Given::refuse("artifacts", tr("it includes the gifts, so it is at least %1").arg(given.text("gifts")));
        }
        if (altar_ != her_.alignment() && her_.branch() == "the elemental planes") {
            Given::cannot(tr("an offering on another god's high altar brings lightning and disintegration"));
        }
        // Here alone a typed Luck is all her own.
        if (given.typed("luck")) {
            before_.own_luck = std::clamp(her_.luck(), -most_own_luck, most_own_luck);
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        if (petrifies(species_) && her_.worn(Slot::Gloves) == nullptr) {
            Fate fate(her_);
            petrify(dice, her_, fate);
            if (fate.over()) {
                return outcome.record(fate, "stoned").record(fate);
            }
        }
        Standing standing = before_;
        if (is_her_race(her_, species_)) {
            spill_own_blood(dice, standing, outcome);
        } else {
            offer(dice, standing, outcome);
        }
        return outcome.set("luck-gained", standing.own_luck - before_.own_luck);
    }

private:
    void offend_own_god(Dice& dice, Standing& standing, Outcome& outcome) const {
        standing.anger += 3;
        standing.record -= 5;
        outcome.happen("god-angered");
        if (!in_gehennom_) {
            record_wrath(dice, her_, standing, true, outcome);
        }
    }

    void spill_own_blood(Dice& dice, Standing& standing, Outcome& outcome) const {
        dice.note({tr("The corpse is of your own race"), "sacrifice/own-race"});
        const bool chaotic = her_.alignment() == Alignment::Chaotic;
        if (altar_ == Alignment::Chaotic || altar_ == Alignment::Unaligned) {
            standing.change_luck(altar_ == Alignment::Unaligned ? -2 : chaotic ? 2 : 0);
            outcome.happen("demon").happen("altar-lost", altar_ == Alignment::Chaotic && !chaotic);
        } else {
            outcome.happen(chaotic ? "altar-converted" : "altar-lost");
        }
        if (!chaotic) {
            offend_own_god(dice, standing, outcome);
            standing.change_luck(-5);
        }
    }

    void offer(Dice& dice, Standing& standing, Outcome& outcome) const {
        dice.note({tr("The offering is worth %1").arg(offering_.value), "sacrifice/value"});
        standing.record = offering_.betrays ? -1 : standing.record + offering_.record_gained;
        const bool own_god = altar_ == her_.alignment();
        if (offering_.value < 0) {
            standing.anger = std::max(standing.anger + (own_god ? 1 : -1), 0);
            record_wrath(dice, her_, standing, own_god && !in_gehennom_, outcome.happen("god-angered"));
        } else if (offering_.value == 0) {
            dice.say("Nothing happens.");
        } else if (own_god) {
            const Favor favor = please_own_god(dice, her_, standing, offering_.value, {gifts_, artifacts_});
            outcome.happen("mollified", favor == Favor::Mollified)
                .happen("absolved", favor == Favor::Absolved)
                .happen("hopeful", favor == Favor::Hopeful)
                .happen("reconciled", favor == Favor::Reconciled)
                .happen("gift", favor == Favor::Gift);
        } else if (altar_ == Alignment::Unaligned && (standing.record < 0 || in_gehennom_)) {
            standing.change_luck(-5);
            offend_own_god(dice, standing, outcome);
        } else {
            constexpr int usual_turn = 5000;
            if (!her_.turn()) {
                dice.assume(tr("The chance of a minion is that of turn %1.").arg(usual_turn));
            }
            offer_to_another_god(dice, her_, standing, her_.turn().value_or(usual_turn), outcome);
        }
    }

    Character her_;
    Standing before_;
    const Species& species_;
    Alignment altar_;
    Offering offering_;
    int gifts_;
    int artifacts_;
    bool in_gehennom_;
};

} // namespace

Scenario sacrifice() {
    return {
        .name = "sacrifice",
        .activity = Activity::Praying,
        .question = tr("Will this sacrifice bring a gift, or Luck?"),
        .keywords = {"sacrifice", "offer corpse", "altar", "artifact gift", "four-leaf clover"},
        .parameters =
            {parameter::monster("monster", tr("Monster"), can_be_offered).required("troll"),
             parameter::integer("age", tr("Turns since it died"), 0, 1'000'000, 0),
             parameter::choice("altar", tr("Altar"), {"own", "lawful", "neutral", "chaotic", "unaligned"}),
             parameter::experience_level(),
             parameter::hero("base-luck").explained(tr("Your own, without a luckstone's part")),
             parameter::integer("gifts", tr("Gifts so far"), 0, 30, 0),
             parameter::integer("artifacts", tr("Artifacts created"), 0, 30, 0)
                 .explained(tr("In this game, by any means; those in your pack always count")),
             parameter::luck().between(-10, 10).explained(tr("Typed here, all of it counts as your own")).folded(),
             parameter::flag("pet", tr("It died as your pet")).folded(), parameter::race().folded(),
             parameter::alignment().folded(), gehennom_parameter()},
        .events = with_wrath_events({{"stoned", tr("touching the corpse turns you to stone"), Severity::Fatal},
                                     {"god-angered", tr("you anger a god"), Severity::Bad},
                                     {"hero-converted", tr("your own alignment changes instead"), Severity::Bad},
                                     {"demon", tr("a demon lord is summoned"), Severity::Bad},
                                     {"altar-lost", tr("the altar vanishes or turns chaotic"), Severity::Bad},
                                     {"gift", tr("your god gives an artifact"), Severity::Good},
                                     {"altar-converted", tr("the altar becomes your god's"), Severity::Good},
                                     {"mollified", tr("your god is no longer angry"), Severity::Good},
                                     {"absolved", tr("your alignment record improves"), Severity::Good},
                                     {"reconciled", tr("your prayer timeout ends"), Severity::Good},
                                     {"hopeful", tr("your prayer timeout is shortened"), Severity::Good}}),
        .leads = {"gift", "god-angered", "hero-converted", "demon", "altar-converted", "mollified", "absolved",
                  "reconciled", "hopeful"},
        .otherwise = tr("there is no gift"),
        // Less Luck is not worse here, since a gift brings none.
        .values = {{"luck-gained", tr("Luck gained")}},
        .assumptions = {tr("The corpse is whole, the altar has no priest, and you have never changed alignment."),
                        tr("Of the artifacts that your god could give, only those in your pack are known to exist.")},
        .rule = make_rule<Sacrifice>};
}

} // namespace farlook::rules
