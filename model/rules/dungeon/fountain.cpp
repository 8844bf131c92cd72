#include "model/rules/dungeon/fountain.h"

namespace farlook::rules {

std::vector<Event> with_fountain_events(std::vector<Event> events) {
    events.insert(events.begin(), {{"water-demon", tr("a water demon appears"), Severity::Bad},
                                   {"water-moccasins", tr("water moccasins appear"), Severity::Bad},
                                   {"water-nymph", tr("a water nymph appears"), Severity::Bad}});
    events.insert(events.end(), {{"gem", tr("you find a gem"), Severity::Good},
                                 {"gushed", tr("the fountain overflows")},
                                 {"dried-up", tr("the fountain is gone")}});
    return events;
}

std::vector<Phrase> fountain_assumptions() {
    return {tr("The fountain is not in a town, and has not yet given a gem or coins."),
            tr("No species is genocided or extinct, and monsters that appear get no move.")};
}

} // namespace farlook::rules
