#include "model/rules/monsters/fight_verdict.h"

#include "model/mechanics/striking/bashing.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/rules/monsters/afflicted.h"
#include "model/rules/verdicts.h"

#include <algorithm>
#include <array>

namespace farlook::rules {
namespace {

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

} // namespace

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

} // namespace farlook::rules
