#include "model/question/scenario.h"
#include "model/rules/items/artifact_wish.h"
#include "model/rules/verdicts.h"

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

const Artifact& artifact_named(const Game& game, const std::string& name) {
    const Artifact* with_article = game.find_artifact("The " + name);
    return with_article != nullptr ? *with_article : game.artifact(name);
}

class WishArtifact {
public:
    WishArtifact(const Game& game, const Given& given)
        : her_(given.her()),
          artifact_(artifact_named(game, given.text("artifact"))),
          wish_(artifact_wish(given, artifact_)) {}

    Outcome operator()(Dice& dice) const {
        const ArtifactWish::Result result = wish_(dice);
        Outcome outcome;
        if (result == ArtifactWish::Result::Granted) {
            receive_artifact(dice, her_, artifact_, outcome);
        }
        return outcome.happen("plain-item", result == ArtifactWish::Result::PlainItem);
    }

private:
    const Character& her_;
    const Artifact& artifact_;
    ArtifactWish wish_;
};

} // namespace

Scenario wish_artifact() {
    return {.name = "wish-artifact",
            .activity = Activity::Getting,
            .question = tr("Will I get this artifact if I wish for it?"),
            .keywords = {"wish for artifact", "artifact wish chance"},
            .parameters = {parameter::text("artifact", tr("Artifact"), wishable_artifact_names).required("Grayswandir"),
                           artifact_count_parameter(), wisher_role_parameter(), parameter::alignment(),
                           parameter::hero("hp").folded()},
            .events = with_touch_events(
                {{"granted", tr("the artifact appears"), Severity::Good},
                 rare_event("plain-item", tr("you get an ordinary item of its kind"), Severity::Bad)}),
            .leads = {"granted"},
            .closing = uncounted_artifacts,
            .otherwise = tr("the wish is wasted"),
            .rule = make_rule<WishArtifact>};
}

} // namespace farlook::rules
