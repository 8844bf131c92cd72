#include "model/character/gear.h"
#include "model/mechanics/eating/corpses.h"
#include "model/mechanics/religion/prayer_timeout.h"
#include "model/mechanics/religion/rite.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/whereabouts.h"
#include "model/question/answer.h"
#include "model/question/unsettled.h"
#include "model/rules/religion/gods.h"
#include "model/rules/verdicts.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> blood_desecrates_high_altar{"sacrifice/own-race-desecrates-a-high-altar"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

bool can_be_offered(const Species& species) {
    return (!species.has(Generation::NoCorpse) || name_in_life(species) != species.name) && !is_rider(species);
}

/// A were-creature leaves a human corpse in either shape, and a zombie that of what it was.
const Species& offered_species(const Given& given) {
    const Species* remains = find_edible_remains(given.her().game(), name_in_life(given.monster()));
    return remains != nullptr ? *remains : given.monster();
}

void settle_anger(const Given& given) {
    const std::optional<Bounds> open = open_anger(given);
    if (!open) {
        return;
    }
    std::vector<Unsettled::Possibility> degrees;
    for (int anger = open->low; anger <= open->high; ++anger) {
        degrees.push_back(
            {std::to_string(anger),
             (anger >= most_anger_that_matters ? tr("your god's anger is %1 or more") : tr("your god's anger is %1"))
                 .arg(anger)});
    }
    throw Unsettled("god-anger", tr("say how angry your god is, as in 'god-anger=3'"), std::move(degrees));
}

Rite rite_of(const Given& given) {
    const Character& her = given.her();
    Rite rite{.species = &offered_species(given), .altar = god_of_altar(given)};
    const int age = given.integer("age") + age_at_death(her.game(), given.monster());
    rite.offering = given.flag("pet") ? Offering{-1, -3} : weigh_offering(her, *rite.species, age, rite.altar);
    rite.artifacts = {given.integer("gifts"),
                      std::max(given.integer("artifacts"), static_cast<int>(her.artifacts().size()))};
    rite.by_convert = rite.altar != her.alignment() && is_convert(given);
    // She is asked where she is only if that can matter.
    rite.in_gehennom = (rite.altar != her.alignment() || rite.offering.value < 0 || is_her_race(her, *rite.species)) &&
                       is_in_gehennom(given);
    return rite;
}

class Sacrifice {
public:
    Sacrifice(const Game& /*game*/, const Given& given) : her_(given.her()), before_(her_), rite_(rite_of(given)) {
        refuse_if_too_impaired_to_offer(her_);
        settle_anger(given);
        if (rite_.artifacts.created < rite_.artifacts.gifts) {
            Given::refuse("artifacts", tr("it includes the gifts, so it is at least %1").arg(given.text("gifts")));
        }
        if (rite_.altar != her_.alignment()) {
            refuse_if_high_altar(her_, rite_.altar == Alignment::Unaligned);
        }
        if (is_on_the_planes(her_) && her_.alignment() != Alignment::Chaotic && is_her_race(her_, *rite_.species) &&
            her_.game()[setting::blood_desecrates_high_altar]) {
            Given::cannot(tr("your own race's blood on a high altar brings lightning and disintegration"));
        }
        // Here alone a typed Luck is all her own.
        if (given.typed("luck")) {
            before_.own_luck = std::clamp(her_.luck(), -most_own_luck, most_own_luck);
        }
    }

    Outcome operator()(Dice& dice) const {
        const RiteResult result = perform_rite(dice, her_, before_, rite_);
        Outcome outcome = Outcome().happen("god-angered", result.god_angered);
        record_wrath(result.punishment, outcome);
        if (result.stoned) {
            return outcome.record(result.punishment.fate, "stoned");
        }
        record_contest(result.contest, outcome);
        return outcome.happen("demon", result.demon)
            .happen("altar-lost", result.altar_lost)
            .happen("mollified", result.favor == Favor::Mollified)
            .happen("absolved", result.favor == Favor::Absolved)
            .happen("hopeful", result.favor == Favor::Hopeful)
            .happen("reconciled", result.favor == Favor::Reconciled)
            .happen("gift", result.favor == Favor::Gift)
            .set("luck-gained", result.standing.own_luck - before_.own_luck);
    }

private:
    Character her_;
    Standing before_;
    Rite rite_;
};

std::vector<Supposition> sacrifice_suppositions(const Answer& answer, const Given& given) {
    const Character& her = given.her();
    const bool rewarded = answer.chance("gift") > 0 ||
                          std::ranges::any_of(answer.value("luck-gained"),
                                              [](const auto& gain) { return std::get<long>(gain.first) > 0; });
    std::vector<Supposition> found = conversion_suppositions(answer, given);
    std::ranges::move(anger_suppositions(given), std::back_inserter(found));
    if (!rewarded || god_of_altar(given) != her.alignment() || is_her_race(her, offered_species(given)) ||
        her.god_angry()) {
        return found;
    }
    if (!her.can_safely_pray() && !known_prayer_wait(her) && (!her.turn() || *her.turn() > starting_prayer_timeout)) {
        found.push_back({"last-prayer", tr("your prayer timeout is over")});
    }
    const auto may_be_gift = [](const Artifact* artifact) { return !artifact->has(ArtifactFlag::NotRandom); };
    if (answer.chance("gift") > 0 && !given.typed("gifts") && std::ranges::any_of(her.artifacts(), may_be_gift)) {
        found.push_back({"gifts", tr("none of your artifacts was a gift")});
    }
    return found;
}

Phrase sacrifice_headline(const Answer& answer, const Given& given) {
    const Character& her = given.her();
    const bool makes_amends = her.god_angry() && god_of_altar(given) == her.alignment() &&
                              answer.chance("god-angered") + answer.chance("demon") == 0;
    return makes_amends ? event_sentence(answer, "mollified") : Phrase();
}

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
             parameter::alignment().folded(), gehennom_parameter(), convert_parameter()},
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
        .headline = sacrifice_headline,
        .otherwise = tr("there is no gift"),
        // Less Luck is not worse here, since a gift brings none.
        .values = {{"luck-gained", tr("Luck gained")}},
        .assumptions = {tr("The corpse is whole, and the altar has no priest."),
                        tr("Of the artifacts that your god could give, only those in your pack are known to exist.")},
        .supposes = sacrifice_suppositions,
        .rule = make_rule<Sacrifice>};
}

} // namespace farlook::rules
