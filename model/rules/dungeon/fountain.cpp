#include "model/rules/dungeon/fountain.h"

#include "model/rules/verdicts.h"

namespace farlook::rules {
namespace {

constexpr int shallowest_minetown = 5;
constexpr int deepest_minetown = 8;

} // namespace

std::vector<Event> with_fountain_events(std::vector<Event> events) {
    events.insert(events.begin(), {rare_event("watch-angered", tr("the town's Watch attacks you"), Severity::Bad),
                                   {"water-demon", tr("a water demon appears"), Severity::Bad},
                                   {"water-moccasins", tr("water moccasins appear"), Severity::Bad},
                                   {"water-nymph", tr("a water nymph appears"), Severity::Bad}});
    events.insert(events.end(), {{"gem", tr("you find a gem"), Severity::Good},
                                 {"gushed", tr("the fountain overflows")},
                                 rare_event("warned", tr("you are warned, and stop"), Severity::Neutral),
                                 {"dried-up", tr("the fountain is gone")}});
    return events;
}

Parameter town_parameter() {
    return parameter::choice("town", tr("In a town"), {"no", "yes", "warned"})
        .by_default({})
        .explained(tr("Left empty, it goes by your hero's place. 'Warned' if you were told to stop using it"))
        .folded();
}

Watch watch_of(const Given& given) {
    if (given.has("town")) {
        return given.is("town", "warned") ? Watch::HasWarned : given.is("town", "yes") ? Watch::Present : Watch::Absent;
    }
    const Character& her = given.her();
    return her.branch() == "the gnomish mines" && her.depth() <= deepest_minetown ? Watch::Present : Watch::Absent;
}

std::vector<Supposition> fountain_suppositions(const Answer& /*answer*/, const Given& given) {
    const Character& her = given.her();
    if (given.has("town")) {
        return {};
    }
    if (watch_of(given) == Watch::Present) {
        return {{"town", tr("you have not been warned off this fountain")}};
    }
    if (her.branch().empty() && her.depth() >= shallowest_minetown && her.depth() <= deepest_minetown) {
        return {{"town", tr("you are not in Minetown")}};
    }
    return {};
}

std::vector<Phrase> fountain_assumptions() {
    return {tr("The fountain has not yet given a gem or coins."),
            tr("No species is genocided or extinct, and monsters that appear get no move.")};
}

} // namespace farlook::rules
