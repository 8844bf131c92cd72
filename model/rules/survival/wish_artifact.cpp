#include "model/question/scenario.h"

namespace farlook::rules {
namespace {

std::vector<std::string> wishable_artifact_names(const Game& game) {
    std::vector<std::string> names;
    for (const Artifact& artifact : game.artifacts()) {
        if (!artifact.quest) {
            names.push_back(artifact.name);
        }
    }
    return names;
}

bool is_own_quest_artifact(const Game& game, const Given& given) {
    const Artifact* artifact = game.find_artifact("The " + given.text("artifact"));
    if (artifact == nullptr) {
        artifact = &game.artifact(given.text("artifact"));
    }
    if (artifact->quest && !given.has("role")) {
        Given::refuse("role", artifact->name + " is a quest artifact, which its own role cannot wish for; give your "
                                               "role, as in 'role=valkyrie'");
    }
    return artifact->quest && game.role(given.text("role")).quest_artifact == artifact->name;
}

class WishArtifact {
public:
    WishArtifact(const Game& game, const Given& given)
        : own_quest_artifact_(is_own_quest_artifact(game, given)), others_(given.integer("artifacts")) {}

    Outcome operator()(Dice& dice) const {
        if (own_quest_artifact_) {
            dice.note({tr("You cannot wish for your own quest artifact"), "wish-artifact/quest"});
        } else if (dice.chance(
                       2, others_ + 1,
                       {tr("The wish works: 2 in the number of artifacts, this one included"), "wish-artifact/rule"})) {
            return Outcome().happen("granted");
        }
        dice.say("For a moment, you feel something in your hands, but it disappears!");
        return {};
    }

private:
    bool own_quest_artifact_;
    int others_;
};

} // namespace

Scenario wish_artifact() {
    return {
        .name = "wish-artifact",
        .activity = Activity::Getting,
        .question = tr("Will I get this artifact if I wish for it?"),
        .keywords = {"wish for artifact", "artifact wish chance"},
        .parameters = {parameter::text("artifact", tr("Artifact"), wishable_artifact_names).required("Grayswandir"),
                       parameter::integer("artifacts", tr("Artifacts created"), 0, 30, 0)
                           .explained(tr("In this game, by any means, whether or not you have seen them")),
                       parameter::role().by_default({}).explained(tr("Needed only for a quest artifact")).folded()},
        .events = {{"granted", tr("the artifact appears"), Severity::Good}},
        .otherwise = tr("the wish is wasted"),
        .assumptions = {tr("That artifact does not exist yet."), tr("It may still blast you or slip from your grasp.")},
        .rule = make_rule<WishArtifact>};
}

} // namespace farlook::rules
