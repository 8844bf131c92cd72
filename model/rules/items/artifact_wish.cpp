#include "model/rules/items/artifact_wish.h"
#include "model/mechanics/harm/artifact_touch.h"
#include "model/question/answer.h"
#include "model/rules/verdicts.h"

#include <algorithm>

namespace farlook::rules {

ArtifactWish artifact_wish(const Given& given, const Artifact& artifact) {
    const Character& her = given.her();
    const std::vector<const Artifact*> hers = her.artifacts();
    const bool exists = std::ranges::find(hers, &artifact) != hers.end();
    if (artifact.quest && !exists && !given.states(Part::Role)) {
        Given::refuse(
            "role",
            tr("%1 is a quest artifact, which its own role cannot wish for; give your role, as in 'role=valkyrie'")
                .arg(artifact.name));
    }
    return {.exists = exists,
            .own_quest_artifact = artifact.quest && !exists && her.role().quest_artifact == artifact.name,
            .others = std::max(given.integer("artifacts"), static_cast<int>(hers.size()))};
}

std::vector<Event> with_touch_events(std::vector<Event> events) {
    events.insert(events.begin(),
                  {rare_death(),
                   rare_event("evaded", tr("the artifact evades your grasp, and you cannot pick it up"), Severity::Bad),
                   rare_event("blasted", tr("the artifact blasts you"), Severity::Bad)});
    return events;
}

bool receive_artifact(Dice& dice, const Character& her, const Artifact& artifact, Outcome& outcome) {
    Fate fate(her);
    const ArtifactTouch touch = touch_artifact(dice, her, artifact, fate);
    outcome.happen("granted").happen("blasted", touch.blasted).happen("evaded", touch.evades).record(fate);
    return !touch.evades;
}

std::vector<Phrase> uncounted_artifacts(const Answer& answer, const Given& given) {
    if (given.typed("artifacts") || answer.chance("granted") == 0) {
        return {};
    }
    return {tr("That is if no artifact exists yet but any that you carry; if more do, even unseen, give artifacts.")};
}

Parameter artifact_count_parameter() {
    return parameter::integer("artifacts", tr("Artifacts created"), 0, 40, 0)
        .explained(tr("In this game, by any means, whether or not you have seen them; at least those that you have"));
}

Parameter wisher_role_parameter() {
    return parameter::role().by_default({}).explained(tr("Needed only for a quest artifact")).folded();
}

} // namespace farlook::rules
