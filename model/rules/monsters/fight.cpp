#include "model/mechanics/duel/admission.h"
#include "model/mechanics/duel/duel.h"
#include "model/mechanics/duel/pack_at_stake.h"
#include "model/mechanics/mauling/mauling.h"
#include "model/mechanics/striking/bashing.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/rules/attacks/attacker.h"
#include "model/rules/monsters/afflicted.h"
#include "model/rules/monsters/fight_objection.h"
#include "model/rules/monsters/round_each_way.h"
#include "model/rules/time/game_time.h"
#include "model/rules/verdicts.h"
#include "model/text/errors.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace farlook::rules {
namespace {

Duel admitted_duel(const Given& given) {
    const Character her = melee_fighter(placed_by_depth(given), given);
    const Monster foe = given.foe();
    if (const Phrase objection = objection_to_fight(given); !objection.empty()) {
        throw Unsupported(Phrase::list({objection, round_each_way(her, foe, hour_of(given))}, " "));
    }
    return {her, foe, hour_of(given)};
}

/// With whether her fall is in doubt.
using FightEnding = std::pair<DuelEnd, bool>;

/// Who is left standing if her pack bursts at its worst. The falls beyond those with no bursting are in doubt.
FightEnding fight_within_bounds(Dice& dice, const Duel& duel, const Duel& worst, long turns) {
    if (dice.playing()) {
        return {worst(dice, turns), false};
    }
    return dice.draw({tr("How the fight ends"), "item-destruction/rule"}, [&] {
        Fraction more_wins;
        Fraction more_falls;
        Fraction falls;
        for (const auto& [end, chance] : dice.explore([&] { return duel(dice, turns); })) {
            more_wins += chance * (end.won ? 1 : 0);
            more_falls -= chance * (end.fell ? 1 : 0);
        }
        Distribution<DuelEnd> ends;
        for (const auto& [end, chance] : dice.explore([&] { return worst(dice, turns); })) {
            ends[{.won = end.won, .fell = end.fell, .called_for_help = end.called_for_help}] += chance;
            more_wins -= chance * (end.won ? 1 : 0);
            falls += chance * (end.fell ? 1 : 0);
        }
        more_falls += falls;
        const Fraction doubt = more_falls > 0 ? Fraction(more_falls / falls) : Fraction();
        Distribution<FightEnding> endings;
        for (const auto& [end, chance] : ends) {
            const Fraction doubtful = end.fell ? Fraction(chance * doubt) : Fraction();
            if (doubtful > 0) {
                endings[{end, true}] = doubtful;
            }
            if (doubtful < chance) {
                endings[{end, false}] = chance - doubtful;
            }
        }
        if (dice.may_round()) {
            dice.admit_error(std::max({more_wins, more_falls, Fraction()}));
        }
        return endings;
    });
}

Phrase fight_headline(const Answer& answer, const Given& given) {
    const bool heals = given.monster().has(Trait::Regenerates) && !answer.seed;
    const Phrase won = event_sentence(answer, heals ? "won-as-it-heals" : "won");
    const Fraction& doubt = answer.chance("death-in-doubt");
    if (doubt == 0) {
        return heals ? won : Phrase();
    }
    return Phrase::list({tr("Things in your pack may burst and hurt you, so these are the worst odds; at best, your "
                            "chance of a deadly wound is %1.")
                             .arg(Phrase::odds(answer.chance("died") + answer.chance("life-saved") - doubt)),
                         won},
                        " ");
}

/// The fight is followed as if that event changed nothing, so her chance of death has only a bound.
Phrase peril_after(const Answer& answer, std::string_view upset) {
    if (answer.seed || answer.chance(upset) == 0) {
        return {};
    }
    const std::vector<Event>& events = answer.question.scenario->events;
    std::uint64_t perils = 0;
    for (const std::string_view key : std::array<std::string_view, 3>{"died", "life-saved", upset}) {
        perils |= std::uint64_t{1} << (std::ranges::find(events, key, &Event::key) - events.begin());
    }
    Fraction most;
    for (const auto& [happened, chance] : answer.combinations) {
        most += chance * ((happened & perils) != 0 ? 1 : 0);
    }
    return Phrase::list(
        {event_sentence(answer, upset),
         tr("Farlook cannot follow what comes of that; with it, your chance of a deadly wound is at most %1.")
             .arg(Phrase::odds(most))},
        " ");
}

/// What makes the real fight better or worse than this one.
std::vector<Phrase> beyond_the_fight(const Answer& answer, const Given& given) {
    const Character& her = given.her();
    const Species& species = given.monster();
    const bool eludes =
        her.has(Property::Displacement) || (her.has(Property::Invisibility) && !species.has(Trait::SeesInvisible));
    return {peril_after(answer, "called-for-help"),
            peril_after(answer, "changed-shape"),
            answer.chance("life-saved") + answer.chance("life-saved-as-it-heals") > 0
                ? tr("The odds end where your amulet saves you; if you then fight on, it can kill you for good.")
                : Phrase(),
            weapon_left_out(given),
            her.weapon() != nullptr && is_misused(her, *her.weapon(), false)
                ? tr("You only bash it with your %1; give weapon to try another.").arg(her.weapon()->kind->name)
                : Phrase(),
            eludes ? tr("It is taken always to know where you are; if it does not, you do better.") : Phrase(),
            her.wields_artifact("Magicbane") ? tr("Magicbane's damage is counted; its other powers help you further.")
                                             : Phrase()};
}

class Fight {
public:
    Fight(const Game& /*game*/, const Given& given)
        : duel_(admitted_duel(given)),
          turns_(given.integer("turns")),
          unarmed_(given.monster().has(AttackKind::Weapon) && !given.has("monster-weapon")),
          unarmored_(given.monster().has(AttackKind::Weapon) && !given.has("monster-armor-class")),
          species_(given.monster()),
          time_(given) {
        if (blows_burst_her_things(duel_.her(), given.foe())) {
            worst_.emplace(duel_.with_worst_bursting());
        }
    }

    Outcome operator()(Dice& dice) const {
        std::optional<Bounded<Survivors>> healed_wins; // Worked out for the first win, and the same for all.
        const auto [ending, as_it_heals] = dice.merge({tr("The fight"), "fight/rule"}, [&] {
            if (unarmed_) {
                dice.assume(tr("It wields nothing. If it does, name its weapon."));
            }
            if (unarmored_) {
                dice.assume(tr("It wears no armor. If it does, give its armor class."));
            }
            assume_its_footing(dice, duel_.her(), species_);
            if (species_.has(Trait::Undead)) {
                time_.state_default(dice);
            }
            assume_skill(dice, duel_.her(), skill_for(duel_.her().weapon()));
            if (dice.playing() && duel_.it_heals()) {
                // An example is of the real fight alone.
                return std::pair(FightEnding((worst_ ? *worst_ : duel_).move_by_move(dice, turns_, true), false),
                                 std::optional<Survivors>());
            }
            const FightEnding unhealed = without_healing(dice);
            return std::pair(unhealed, with_healing(dice, unhealed.first, healed_wins));
        });
        const auto& [end, in_doubt] = ending;
        Outcome outcome;
        if (end.turn > 0) {
            outcome.set("turns", end.turn);
        }
        Fate fate(duel_.her());
        if (end.fell) {
            die(dice, duel_.her(), fate);
        } else if (end.quarters_left > 0) {
            static constexpr std::array<std::string_view, 5> left{"up-to-1/4", "over-1/4", "over-1/2", "over-3/4",
                                                                  "unhurt"};
            outcome.set("hp-left", left.at(static_cast<std::size_t>(end.quarters_left - 1)));
        }
        if (as_it_heals == Survivors::It) {
            Fate real = fate;
            if (!end.fell) {
                die(dice, duel_.her(), real);
            }
            outcome.happen(real.end == Fate::End::LifeSaved ? "life-saved-as-it-heals" : "died-as-it-heals");
        }
        return outcome.happen("won-as-it-heals", as_it_heals == Survivors::She)
            .happen("won", end.won)
            .happen("called-for-help", end.called_for_help)
            .happen("changed-shape", duel_.it_changes_shape(dice, end.turn > 0 ? end.turn : turns_))
            .happen("death-in-doubt", in_doubt)
            .record(fate);
    }

private:
    FightEnding without_healing(Dice& dice) const {
        if (!worst_) {
            return {duel_(dice, turns_), false};
        }
        dice.assume(tr("What bursts in your pack is counted at its worst, as if it never ran out."));
        return fight_within_bounds(dice, duel_, *worst_, turns_);
    }

    /// Empty if it does not heal.
    std::optional<Survivors> with_healing(Dice& dice, const DuelEnd& end,
                                          std::optional<Bounded<Survivors>>& healed_wins) const {
        if (!duel_.it_heals()) {
            return std::nullopt;
        }
        dice.assume(tr("It starts unhurt and heals a hit point each turn. Only the figures that say so count that."));
        if (!end.won) {
            return end.fell ? Survivors::It : Survivors::Both;
        }
        return dice.draw({tr("How it ends, counting that it heals"), "fight/regeneration"}, [&] {
            if (!healed_wins) {
                healed_wins = (worst_ ? *worst_ : duel_).wins_as_it_heals(dice, turns_);
            }
            if (dice.may_round()) {
                dice.admit_error(healed_wins->error);
            }
            return healed_wins->chances;
        });
    }

    Duel duel_;
    std::optional<Duel> worst_; ///< If her pack can burst and hurt her.
    long turns_;
    bool unarmed_;
    bool unarmored_;
    const Species& species_;
    GameTime time_;
};

} // namespace

Phrase objection_to_fight(const Given& given) {
    const Monster foe = given.foe();
    const Phrase objection = objection_to_duel(given.her(), foe);
    return objection.empty()
               ? objection
               : tr("Farlook cannot follow a whole fight with the %1, since %2.").arg(foe.species->name).arg(objection);
}

Scenario fight() {
    using namespace parameter;
    return {
        .name = "fight",
        .activity = Activity::Fighting,
        .question = tr("Can you win this fight?"),
        .keywords = {"can I beat", "can I win", "can I kill", "melee", "duel", "stand and fight"},
        .parameters = {monster("monster", tr("Monster"),
                               [](const Species& species) { return species.name != "long worm tail"; })
                           .required("soldier ant"),
                       hero("weapon"),
                       skill_parameter("skill", tr("Skill")),
                       hero("hp"),
                       hero("armor-class"),
                       experience_level(),
                       depth(),
                       attribute("strength"),
                       attribute("dexterity"),
                       luck(),
                       wearing(),
                       intrinsics({"fire resistance", "cold resistance", "sleep resistance", "shock resistance",
                                   "poison resistance", "drain resistance", "free action", "half physical damage",
                                   "speed", "very fast speed"}),
                       foe("monster-weapon"),
                       carrying().folded(),
                       foe("monster-hp").between(1, 999).folded(),
                       foe("monster-level"),
                       foe("monster-armor-class"),
                       foe("cancelled"),
                       foe("held"),
                       hero("encumbrance").folded(),
                       role().folded(),
                       race().folded(),
                       integer("turns", tr("Turns at most"), 1, 200, 50).folded(),
                       when().folded()},
        .events = {rare_event("won-as-it-heals", tr("you kill it, counting that it heals"), Severity::Good),
                   rare_event("died-as-it-heals", tr("you die, counting that it heals"), Severity::Fatal),
                   rare_event("life-saved-as-it-heals", tr("your amulet is used up, counting that it heals"),
                              Severity::Bad),
                   {"won", tr("you kill it"), Severity::Good},
                   {"died", tr("you die"), Severity::Fatal},
                   rare_event("called-for-help", tr("it tries to summon another demon"), Severity::Bad),
                   rare_event("changed-shape", tr("it changes shape"), Severity::Bad),
                   rare_event("death-in-doubt", tr("your life hangs on how much of your pack bursts"),
                              Severity::Neutral)},
        .leads = {"won"},
        .headline = fight_headline,
        .closing = beyond_the_fight,
        .otherwise = tr("you are both still standing"),
        .values = {{"turns", tr("turns until one of you dies")}, {"hp-left", tr("hit points left")}},
        .assumptions = {tr("You strike first, and both of you stand and trade blows to the end."),
                        tr("You do not heal, nobody flees or comes to help, and it uses no breath, missile or wand."),
                        tr("No gear is eroded, burnt or stolen, and poison leaves your attributes alone.")},
        .rule = make_rule<Fight>,
        // The dearest fight with a monster that does not heal takes under half of this.
        .most_work = 12 * Budget::usual};
}

} // namespace farlook::rules
