#include "model/rules/reading/scroll_outcome.h"

#include "model/rules/verdicts.h"

namespace farlook::rules {
namespace {

const std::vector<std::pair<ScrollEffect, Event>>& events_by_effect() {
    using enum ScrollEffect;
    using enum Severity;
    static const std::vector<std::pair<ScrollEffect, Event>> events{
        {ArmorDestroyed, {"armor-destroyed", tr("a piece of your armor is destroyed"), Bad}},
        {WeaponDestroyed, {"weapon-destroyed", tr("your weapon is destroyed"), Bad}},
        {Doomed, rare_event("doomed", tr("you are doomed to die when your form ends"), Bad)},
        {Amnesia, {"amnesia", tr("you suffer amnesia"), Bad}},
        {Punished, {"punished", tr("you are chained to a ball, or it gets heavier"), Bad}},
        {Burned, rare_event("burned", tr("scrolls, books or potions are destroyed"), Bad)},
        {CursedItems, rare_event("cursed-items", tr("something of yours is cursed"), Bad)},
        {Dulled, rare_event("dulled", tr("your crysknife becomes a worm tooth"), Bad)},
        {LostLuck, rare_event("lost-luck", tr("Sokoban costs you a point of Luck"), Bad)},
        {Disenchanted, {"disenchanted", tr("something loses enchantment"), Bad}},
        {Eroded, {"eroded", tr("your armor is damaged"), Bad}},
        {LostErodeproofing, {"lost-erodeproofing", tr("something loses its erodeproofing"), Bad}},
        {Summoned, rare_event("summoned", tr("monsters appear around you"), Neutral)},
        {LevelTeleported, {"level-teleported", tr("you are taken to another level"), Neutral}},
        {Helpless, {"helpless", tr("a vapor leaves you helpless"), Neutral}},
        {Hurt, rare_event("hurt", tr("you are hurt"), Neutral)},
        {Discharged, rare_event("discharged", tr("you lose all your energy"), Neutral)},
        {Roused, rare_event("roused", tr("monsters near you are woken or angered"), Neutral)},
        {Confused, {"confused", tr("you are confused, or for longer"), Neutral}},
        {Stunned, {"stunned", tr("you are stunned"), Neutral}},
        {Blinded, {"blinded", tr("you are blinded"), Neutral}},
        {VeryFast, {"very-fast", tr("you are very fast for a moment"), Neutral}},
        {Teleported, {"teleported", tr("you are teleported at random"), Neutral}},
        {Darkened, rare_event("darkened", tr("it goes dark around you"), Neutral)},
        {OffersDraining, rare_event("may-drain", tr("you are asked for an item, which would be drained"), Neutral)},
        {Genocide, {"genocide", tr("you wipe out monsters of your choice"), Good}},
        {Enchanted, {"enchanted", tr("something gains enchantment"), Good}},
        {Hardened, rare_event("hardened", tr("scales become mail, or a worm tooth a crysknife"), Good)},
        {Erodeproofed, {"erodeproofed", tr("something is erodeproofed"), Good}},
        {UncursedItems, rare_event("uncursed-items", tr("something is uncursed or blessed"), Good)},
        {Freed, {"freed", tr("you are freed from the ball and chain"), Good}},
        {Identified, rare_event("identifies", tr("you identify things"), Good)},
        {OffersCharging, rare_event("may-charge", tr("you may charge an item"), Good)},
        {Energized, rare_event("energized", tr("you gain energy"), Good)},
        {ChoosesDestination, {"chooses-destination", tr("you choose where to teleport"), Good}},
        {CuredConfusion, {"cured-confusion", tr("your confusion ends"), Good}},
        {CuredSliming, rare_event("cured-sliming", tr("the slime burns away"), Good)},
        {HandsGlow, rare_event("hands-glow", tr("your next hits confuse"), Good)},
        {Allies, rare_event("tame-lights", tr("tame lights appear"), Good)},
        {Tamed, rare_event("tames", tr("monsters near you may be tamed"), Good)},
        {Scared, rare_event("scares", tr("monsters in sight may flee"), Good)},
        {Revealed, rare_event("reveals", tr("it searches or maps the level for you"), Good)},
        {Lit, rare_event("lit", tr("it lights up around you"), Good)},
        {OffersCloud, rare_event("may-place-cloud", tr("you may place a stinking cloud"), Good)},
        {OffersFlame, rare_event("places-flame", tr("you place a tower of flame away from you"), Good)},
    };
    return events;
}

} // namespace

std::vector<Event> scroll_events() {
    std::vector<Event> events{{"died", tr("you die"), Severity::Fatal}};
    for (const auto& entry : events_by_effect()) {
        events.push_back(entry.second);
    }
    return events;
}

std::vector<Quantity> scroll_values() {
    using enum Quantity::Worse;
    return {
        {"hp-change", tr("change in hit points"), Lower},
        {"identified", tr("things identified")},
        {"new-depth", tr("new dungeon level")},
        {"turns", tr("turns that it lasts"), Higher},
        {"items-burned", tr("items burned"), Higher},
        {"items-cursed", tr("items cursed"), Higher},
        {"items-uncursed", tr("items uncursed"), Lower},
        {"items-blessed", tr("items blessed"), Lower},
        {"monsters", tr("monsters created"), Neither},
        {"spells-forgotten", tr("spells forgotten"), Higher},
        {"skills-lost", tr("skill advances lost"), Higher},
        {"confusing-touches", tr("confusing hits"), Lower},
        {"energy-change", tr("change in energy"), Lower},
        {"max-energy-change", tr("change in maximum energy"), Lower},
    };
}

Outcome scroll_outcome(const Character& her, const ScrollResult& result) {
    Outcome outcome;
    if (result.fate.over()) {
        return outcome.record(result.fate);
    }
    for (const auto& [effect, event] : events_by_effect()) {
        outcome.happen(event.key, result.has(effect));
    }
    if (!result.coarse) {
        outcome.set("hp-change", result.fate.hit_points - her.hit_points()).set("items-burned", result.items_burned);
    }
    if (!result.coarse && result.turns > 0) {
        outcome.set("turns", result.turns);
    }
    if (result.new_depth > 0) {
        outcome.set("new-depth", result.new_depth);
    }
    if (result.identified == ScrollResult::everything) {
        outcome.set("identified", "all");
    } else {
        outcome.set("identified", result.identified);
    }
    return outcome.set("items-cursed", result.items_cursed)
        .set("items-uncursed", result.items_uncursed)
        .set("items-blessed", result.items_blessed)
        .set("monsters", result.monsters)
        .set("spells-forgotten", result.spells_forgotten)
        .set("skills-lost", result.skills_lost)
        .set("confusing-touches", result.confusing_touches)
        .set("energy-change", result.energy_change)
        .set("max-energy-change", result.maximum_energy_change);
}

} // namespace farlook::rules
