#include "model/mechanics/water/plunge.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/rules/finds/dungeon_place.h"
#include "model/rules/implied.h"
#include "model/rules/water/site.h"

namespace farlook::setting {
constexpr Setting<bool> killer_names_the_water{"enter-water/killer-names-the-water"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

std::string drowning_killer(const Game& game, const Site& site) {
    if (!game[setting::killer_names_the_water]) {
        return site.is("pool") || site.place == "medusa" ? "pool of water" : "moat";
    }
    const std::string name = site.name(game);
    return name == "water" ? "deep water" : name;
}

/// The levels with most water forbid it, and no status line names them.
std::vector<Supposition> plunge_suppositions(const Answer& answer, const Given& given) {
    if (answer.chance("teleported") == 0 || given.typed("no-teleport") || !given.question().hero) {
        return {};
    }
    return {{"no-teleport", tr("the level allows teleporting, as Medusa's, the Castle and a Quest's first do not")}};
}

/// The two forms that do not drown and yet are not left as they were.
std::vector<Phrase> toll_on_form(const Answer& answer, const Given& given) {
    const Character& her = given.her();
    if (answer.chance("underwater-safe") == 0) {
        return {};
    }
    if (const int rust = worst_rust_in_water(her); rust > 0) {
        return {tr("But your form rusts, and loses up to %1 hit points for good.").arg(rust)};
    }
    return {her.form_is("gremlin") && her.hit_points() > 1
                ? tr("But you may split, and the new gremlin takes half your hit points.")
                : Phrase()};
}

Rule plunge_rule(const Game& game, const Given& given, bool count_drops) {
    Site site = given_site(game, given);
    site.no_teleport = given.typed("no-teleport") ? given.flag("no-teleport") : level_forbids_teleporting(given);
    const Plunge plunge{.site = std::move(site),
                        .has_shore = given.integer("shores") > 0,
                        .nutrition = given.has("nutrition") ? std::optional(given.integer("nutrition")) : std::nullopt,
                        .count_drops = count_drops};
    return [her = with_strength_of_form(given), plunge](Dice& dice) {
        const Plunged plunged = fall_into_water(dice, her, plunge);
        Outcome outcome;
        outcome.happen(plunged.event()).happen("dropped-gear", plunged.struggle.dropped_gear);
        if (!plunge.count_drops) {
            dice.assume(tr("The number of items dropped is left out: for this pack it takes too much work."));
        } else if (const auto slots = plunged.struggle.slots_dropped) {
            outcome.set("items-dropped", *slots);
        }
        if (plunged.end == Plunged::End::Drowned) {
            dice.note({{}, "enter-water/killer"});
            outcome.set("killer", drowning_killer(her.game(), plunge.site));
        }
        return outcome;
    };
}

Rule plunge_counting_drops(const Game& game, const Given& given) {
    return plunge_rule(game, given, true);
}

Rule plunge_without_counting(const Game& game, const Given& given) {
    return plunge_rule(game, given, false);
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
                       parameter::intrinsics({"teleportitis", "teleport control", "levitation", "magical breathing"}),
                       parameter::luck(), parameter::experience_level().folded(), parameter::role().folded(),
                       parameter::hero("energy").by_default("50").folded(),
                       parameter::integer("nutrition", tr("Nutrition"), -2000, 2000, 0)
                           .by_default({})
                           .explained(tr("It matters only to teleporting when Hungry or Weak"))
                           .folded(),
                       parameter::attribute("strength"),
                       parameter::hero("strength-percentile").explained(tr("The 50 of 18/50; 100 for 18/**")).folded(),
                       parameter::attribute("constitution"),
                       parameter::flag("no-teleport", tr("The level forbids teleporting")).folded(),
                       parameter::hero("punished").folded()},
        .events = {{"stayed-above", tr("you stay above the water"), Severity::Good},
                   {"underwater-safe", tr("you are safe in the water"), Severity::Neutral},
                   {"teleported", tr("you teleport out"), Severity::Neutral},
                   {"crawled-out", tr("you crawl out"), Severity::Neutral},
                   {"life-saved", tr("your amulet saves your life"), Severity::Bad},
                   {"dropped-gear", tr("you drop gear in the water"), Severity::Bad},
                   {"drowned", tr("you drown"), Severity::Fatal}},
        .leads = {"drowned", "life-saved", "crawled-out", "teleported", "underwater-safe", "stayed-above",
                  "dropped-gear"},
        .closing = toll_on_form,
        .exactly_one_of = {"stayed-above", "underwater-safe", "teleported", "crawled-out", "life-saved", "drowned"},
        .values = {{"items-dropped", tr("slots dropped"), Quantity::Worse::Higher}, {"killer", tr("drowned in")}},
        .assumptions =
            {tr("At least one shore is not diagonal, and a teleport always finds land."),
             tr("Food is whole, and an iron ball that you are chained to is on the ground unless it is in your pack."),
             tr("Loss of hit points is left out.")},
        .supposes = plunge_suppositions,
        .rule = plunge_counting_drops,
        .coarse_rule = plunge_without_counting};
}

} // namespace farlook::rules
