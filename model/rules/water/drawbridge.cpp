#include "model/mechanics/water/drawbridge.h"
#include "model/mechanics/harm/reverting.h"

#include "model/mechanics/water/immersion.h"
#include "model/mechanics/water/plunge.h"
#include "model/question/scenario.h"
#include "model/rules/verdicts.h"

namespace farlook::rules {
namespace {

bool keeps_one_square_and_shape(const Species& species) {
    return !species.has(Trait::Shapeshifter) && species.name != "long worm";
}

BridgeVictim given_bridge_victim(const Game& game, const Given& given) {
    if (!given.has("monster")) {
        require_on_foot(given.her());
        return BridgeVictim::of(given.her(), given.flag("asleep"));
    }
    BridgeVictim victim = BridgeVictim::of(game, given.monster());
    victim.helpless = given.flag("asleep");
    victim.confused = given.typed("confused") && given.flag("confused");
    victim.stunned = given.typed("stunned") && given.flag("stunned");
    return victim;
}

Rule drawbridge_rule(const Game& game, const Given& given) {
    using Action = BridgeEvent::Action;
    const BridgeEvent event{.action = given.is("action", "close")  ? Action::Close
                                      : given.is("action", "open") ? Action::Open
                                                                   : Action::Destroy,
                            .at_portcullis = given.is("place", "portcullis"),
                            .over_lava = given.is("terrain", "lava")};
    const BridgeVictim victim = given_bridge_victim(game, given);
    const bool raised = event.action == Action::Open || (event.action == Action::Destroy && given.flag("raised"));
    if (raised && event.at_portcullis && !victim.passes_through) {
        Given::refuse("place",
                      tr("only what passes through walls can be in the portcullis of a raised bridge; use place=span"));
    }
    const BridgeVictim in_own_body = victim.is_hero && given.her().form() != nullptr
                                         ? BridgeVictim::of(in_own_form(given.her()), given.flag("asleep"))
                                         : victim;
    return [her = given.her(), victim, in_own_body, event](Dice& dice) {
        Fate fate(her);
        if (victim.is_hero && event.action == Action::Destroy) {
            suffer_flying_chains(dice, her, fate);
        }
        const BridgeEnd end = fate.end == Fate::End::Died
                                  ? BridgeEnd::Killed
                                  : meet_drawbridge(dice, fate.lost_form ? in_own_body : victim, event);
        if (end == BridgeEnd::FellIn && victim.is_hero && event.action == Action::Close) {
            dice.note({{}, "drawbridge/fall"});
            const auto [below, sinking] = end_of_immersion(dice, her, {event.over_lava ? "lava" : "moat"}, true);
            return Outcome()
                .happen("fell-in")
                .happen("sinking", sinking)
                .happen("own-body-at-risk", below.own_body_at_risk())
                .happen("died-below", below.end == Fate::End::Died)
                .happen("saved-below", below.end == Fate::End::LifeSaved);
        }
        if (end != BridgeEnd::Killed) {
            return Outcome().record(fate).happen(end == BridgeEnd::Safe ? "safe" : "fell-in", !fate.is_dead());
        }
        // An amulet that the chains have used up cannot save her again.
        if (!victim.is_hero || fate.is_dead()) {
            return Outcome().happen("died");
        }
        die(dice, her, fate);
        return Outcome().record(fate);
    };
}

} // namespace

Scenario drawbridge() {
    return {
        .name = "drawbridge",
        .activity = Activity::Water,
        .question = tr("Will I, or this monster, survive when the drawbridge moves or breaks?"),
        .keywords = {"drawbridge", "portcullis", "castle", "passtune", "crushed", "wand of striking", "force bolt"},
        .parameters = {parameter::choice("action", tr("What the bridge does"), {"close", "open", "destroy"}),
                       parameter::choice("place", tr("Where the victim is"), {"span", "portcullis"})
                           .explained(tr("The span is the square over the moat")),
                       parameter::flag("raised", tr("It is up when it is destroyed")).folded(),
                       parameter::choice("terrain", tr("What lies under it"), {"moat", "lava"}),
                       parameter::monster("monster", tr("Monster, in your place"), keeps_one_square_and_shape),
                       parameter::hero("confused"), parameter::hero("stunned"), parameter::flag("asleep", tr("Asleep")),
                       parameter::intrinsics({"levitation", "flying", "water walking", "fumbling", "restful sleep"}),
                       parameter::form(), parameter::wearing().folded(), parameter::hero("hp").folded(),
                       parameter::hero("armor-class").folded()},
        .events = {{"died", tr("the victim is killed"), Severity::Fatal},
                   rare_event("life-saved", tr("your amulet saves your life"), Severity::Bad),
                   rare_event("died-below", tr("you outlive the bridge, but the water or lava kills you"),
                              Severity::Fatal),
                   rare_event("saved-below", tr("your amulet saves you from the water or lava"), Severity::Bad),
                   rare_event("sinking", tr("you are stuck in lava, and die unless you get out"), Severity::Bad),
                   {"fell-in", tr("the victim ends up on the water or lava"), Severity::Bad},
                   {"safe", tr("the victim is safe"), Severity::Good}},
        .leads = {"died", "died-below", "life-saved", "saved-below", "sinking", "fell-in", "safe"},
        .exactly_one_of = {"died", "life-saved", "fell-in", "safe"},
        .assumptions = {tr("Of a fall from a closing bridge, only whether you live is followed, with free land beside "
                           "you. For the rest, ask enter-water or enter-lava."),
                        tr("The victim is alone on the two squares. A monster carries nothing."),
                        tr("A monster outlasts the chains that a breaking bridge scatters.")},
        .rule = drawbridge_rule};
}

} // namespace farlook::rules
