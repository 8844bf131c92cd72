#include "model/hero/water/drowning.h"

#include "model/hero/water/outlook.h"
#include "model/mechanics/water/plunge.h"
#include "model/text/errors.h"

namespace farlook {

Range DrowningOdds::of_drowning() const {
    const auto drowning = [](const auto& events) { return events.contains("drowned") ? events.at("drowned") : 0; };
    return Range::between(drowning(best), drowning(worst));
}

DrowningOdds drowning_odds(const Extremes& extremes, const Site& site, bool has_shore) {
    DrowningOdds odds;
    Budget budget;
    Dice dice(budget);
    for (const Outlook outlook : {Outlook::Worst, Outlook::Best}) {
        const Character& her = outlook == Outlook::Best ? extremes.best : extremes.worst;
        const Plunge plunge{.site = site, .has_shore = has_shore, .nutrition = nutrition_at(her, outlook)};
        auto& events = outlook == Outlook::Best ? odds.best : odds.worst;
        try {
            dice.each_branch([&] {
                const Plunged plunged = fall_into_water(dice, her, plunge);
                dice.accumulate(events[plunged.event()]);
                if (plunged.struggle.dropped_gear) {
                    dice.accumulate(events["dropped-gear"]);
                }
            });
        } catch (const Unsupported& reason) {
            return {.unknown = reason.phrase()};
        }
    }
    odds.citation_keys = dice.take_record().sources;
    return odds;
}

} // namespace farlook
