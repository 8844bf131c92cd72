#include "model/question/scenario.h"
#include "model/rules/water/plunge.h"

namespace farlook::rules {
namespace {

Swimmer given_swimmer(const Game& game, const Given& given) {
    Abilities::Origins origins = ability_origins(given);
    std::vector<Swimmer::Slot> pack;
    for (Item item : origins.wearing) {
        item.worn = true;
        pack.push_back({item, stack_weight(game, item)});
    }
    const Species* form = origins.form;
    for (const Item& item : origins.carrying) {
        const bool weightless = item.is("boulder") && form != nullptr && form->has(Trait::ThrowsRocks);
        pack.push_back({item, weightless ? 0 : stack_weight(game, item)});
    }
    const int percentile = given.integer("strength-percentile");
    if (percentile > 0 && given.integer("strength") != 18) {
        Given::refuse("strength-percentile", "only a Strength of 18 has one; use strength=18");
    }
    const bool form_sets_strength = form != nullptr && form->has(Trait::Strong) && !given.changed("strength");
    return {.abilities = Abilities(game, std::move(origins)),
            .pack = std::move(pack),
            .luck = given.integer("luck"),
            .experience_level = given.integer("xl"),
            .wizard = given.is("role", "wizard"),
            .energy = given.integer("energy"),
            .strength = form_sets_strength ? strong_form_strength(game, *form)
                                           : carrying_strength(given.integer("strength"), percentile),
            .constitution = given.integer("constitution"),
            .punished = given.flag("punished")};
}

Plunge given_plunge(const Game& game, const Given& given, bool count_drops) {
    return {game,
            given_swimmer(game, given),
            {Site::from(game, given), given.integer("shores") > 0, given.flag("no-teleport")},
            count_drops};
}

Rule plunge_counting_drops(const Game& game, const Given& given) {
    return given_plunge(game, given, true);
}

Rule plunge_without_counting(const Game& game, const Given& given) {
    return [plunge = given_plunge(game, given, false)](Dice& dice) {
        dice.assume(tr("The number of items dropped is left out: for this pack it takes too much work."));
        return plunge(dice);
    };
}

} // namespace

Scenario enter_water() {
    return {
        .name = "enter-water",
        .activity = Activity::Water,
        .question = tr("What becomes of a hero who steps into deep water?"),
        .keywords = {"drown", "drowning", "fall in water", "swim", "moat", "pool", "crawl out", "sink like a rock"},
        .parameters = {terrain_parameter({"pool", "moat", "water"}), place_parameter(),
                       parameter::integer("shores", tr("Free land squares next to it"), 0, 8, 8), parameter::form(),
                       parameter::wearing(), parameter::carrying(),
                       parameter::intrinsics({"teleportitis", "teleport control"}), parameter::luck(),
                       parameter::experience_level().folded(), parameter::role().folded(),
                       parameter::integer("energy", tr("Current power"), 0, 9999, 50).folded(),
                       parameter::attribute("strength"),
                       parameter::integer("strength-percentile", tr("Strength beyond 18"), 0, 100, 0)
                           .explained(tr("The 50 of 18/50; 100 for 18/**"))
                           .folded(),
                       parameter::attribute("constitution"),
                       parameter::flag("no-teleport", tr("The level forbids teleporting")).folded(),
                       parameter::flag("punished", tr("Punished")).folded()},
        .events = {{"stayed-above", tr("you stay above the water"), Severity::Good},
                   {"underwater-safe", tr("you are safe in the water"), Severity::Neutral},
                   {"teleported", tr("you teleport out"), Severity::Neutral},
                   {"crawled-out", tr("you crawl out"), Severity::Neutral},
                   {"life-saved", tr("your amulet saves your life"), Severity::Bad},
                   {"dropped-gear", tr("you drop gear in the water"), Severity::Bad},
                   {"drowned", tr("you drown"), Severity::Fatal}},
        .exactly_one_of = {"stayed-above", "underwater-safe", "teleported", "crawled-out", "life-saved", "drowned"},
        .values = {{"items-dropped", tr("slots dropped"), Quantity::Worse::Higher}, {"killer", tr("drowned in")}},
        .assumptions = {tr("You are awake, unimpaired, not hungry and not riding, and you know no spells."),
                        tr("Attributes are as the status line shows them."),
                        tr("At least one shore is not diagonal, and a teleport always finds land."),
                        tr("The pack is in the order given, worn things first. Containers are empty, food is whole, "
                           "and an iron ball that you are chained to is on the ground."),
                        tr("Loss of hit points is left out.")},
        .rule = plunge_counting_drops,
        .coarse_rule = plunge_without_counting};
}

} // namespace farlook::rules
