#include "model/rules/items/artifact_wish.h"

#include <algorithm>

namespace farlook::rules {

ArtifactWish::ArtifactWish(const Given& given, const Artifact& artifact) {
    const Character& her = given.her();
    const std::vector<const Artifact*> hers = her.artifacts();
    exists_ = std::ranges::find(hers, &artifact) != hers.end();
    others_ = std::max(given.integer("artifacts"), static_cast<int>(hers.size()));
    if (artifact.quest && !exists_ && !given.states(Part::Role)) {
        Given::refuse(
            "role",
            tr("%1 is a quest artifact, which its own role cannot wish for; give your role, as in 'role=valkyrie'")
                .arg(artifact.name));
    }
    own_quest_artifact_ = artifact.quest && !exists_ && her.role().quest_artifact == artifact.name;
}

ArtifactWish::Result ArtifactWish::operator()(Dice& dice) const {
    if (exists_) {
        dice.note({tr("You have it already, so you get an ordinary item of its kind"), "wish-artifact/exists"});
        return Result::PlainItem;
    }
    dice.assume(tr("That artifact does not exist yet. It may still blast you or slip from your grasp."));
    if (own_quest_artifact_) {
        dice.note({tr("You cannot wish for your own quest artifact"), "wish-artifact/quest"});
    } else {
        dice.assume(tr("Artifacts created so far: %1. Those that you have not seen count too.").arg(others_));
        if (dice.chance(
                2, others_ + 1,
                {tr("The wish works: 2 in the number of artifacts, this one included"), "wish-artifact/rule"})) {
            return Result::Granted;
        }
    }
    dice.say("For a moment, you feel something in your hands, but it disappears!");
    return Result::Wasted;
}

Parameter ArtifactWish::count_parameter() {
    return parameter::integer("artifacts", tr("Artifacts created"), 0, 40, 0)
        .explained(tr("In this game, by any means, whether or not you have seen them; at least those that you have"));
}

Parameter ArtifactWish::role_parameter() {
    return parameter::role().by_default({}).explained(tr("Needed only for a quest artifact")).folded();
}

} // namespace farlook::rules
