#include "model/rules/potions/potion_outcome.h"

#include "model/rules/potions/cures.h"

#include <array>

namespace farlook::rules {
namespace {

constexpr std::array<std::pair<std::string_view, PotionEffect>, 18> potion_effect_keys{{
    {"ghost", PotionEffect::Ghost},
    {"djinni", PotionEffect::Djinni},
    {"wish", PotionEffect::Wish},
    {"confused", PotionEffect::Confused},
    {"blinded", PotionEffect::Blinded},
    {"hallucinating", PotionEffect::Hallucinating},
    {"invisible", PotionEffect::Invisible},
    {"see-invisible", PotionEffect::SeeInvisible},
    {"levitating", PotionEffect::Levitating},
    {"very-fast", PotionEffect::VeryFast},
    {"monsters-detected", PotionEffect::MonstersDetected},
    {"sensed", PotionEffect::Sensed},
    {"enlightened", PotionEffect::Enlightened},
    {"healed", PotionEffect::Healed},
    {"aggravated", PotionEffect::Aggravated},
    {"sleepers-woken", PotionEffect::WokeSleepers},
    {"rose", PotionEffect::Rose},
    {"lost-invisibility", PotionEffect::LostInvisibility},
}};

void record_potion_events(Outcome& outcome, const Character& her, const Draught& draught) {
    for (const auto& [event, effect] : potion_effect_keys) {
        outcome.happen(event, draught.has(effect));
    }
    outcome.happen("helpless", draught.helpless_turns > 0)
        .happen("hurt", damage_taken(her, draught.health.fate) > 0)
        .happen("attribute-lost", draught.attribute_change() < 0)
        .happen("attribute-gained", draught.attribute_change() > 0)
        .happen("energy-lost", draught.maximum_energy < 0)
        .happen("energy-gained", draught.maximum_energy > 0)
        .happen("max-hp-raised", draught.health.maximum_lost < 0)
        .happen("level-gained", draught.levels_gained > 0)
        .happen("intrinsic-gained", draught.intrinsic != Property::None);
}

void record_potion_cures(Outcome& outcome, const Draught& draught) {
    for (const Cure& cure : all_cures()) {
        outcome.happen(cure.event, draught.cured(cure.trouble));
    }
}

void record_potion_values(Outcome& outcome, const Character& her, const Draught& draught) {
    if (draught.turns > 0) {
        outcome.set("turns", draught.turns);
    }
    if (draught.helpless_turns > 0) {
        outcome.set("helpless-turns", draught.helpless_turns);
    }
    outcome.set("hp-change", draught.health.fate.hit_points - her.hit_points())
        .set("max-hp-gained", -draught.health.maximum_lost)
        .set("energy-change", draught.energy)
        .set("max-energy-change", draught.maximum_energy)
        .set("levels-gained", draught.levels_gained)
        .set("nutrition", draught.nutrition)
        .set("attribute-change", draught.attribute_change())
        .set("intrinsic", draught.intrinsic == Property::None ? "none" : spelling(draught.intrinsic));
}

} // namespace

std::vector<Event> potion_events() {
    return with_cures({{"died", tr("you die"), Severity::Fatal},
                       {"died-after-choosing", tr("you are remade in spite of your choice, and die"), Severity::Fatal},
                       {"remade", tr("you are remade, with a new level and attributes"), Severity::Bad},
                       {"polymorphed", tr("you polymorph"), Severity::Bad},
                       {"system-shock", tr("you suffer system shock"), Severity::Bad},
                       {"helpless", tr("you are helpless for a time"), Severity::Bad},
                       {"attribute-lost", tr("an attribute falls"), Severity::Bad},
                       {"energy-lost", tr("your maximum energy falls"), Severity::Bad},
                       {"lost-invisibility", tr("you lose your permanent invisibility"), Severity::Bad},
                       {"ghost", tr("a ghost comes out"), Severity::Bad},
                       {"hallucinating", tr("you hallucinate"), Severity::Bad},
                       {"blinded", tr("you are blinded"), Severity::Bad},
                       {"confused", tr("you are confused"), Severity::Bad},
                       {"hurt", tr("you lose hit points"), Severity::Bad},
                       {"aggravated", tr("you aggravate the level's monsters"), Severity::Bad},
                       {"sleepers-woken", tr("any sleeping monsters wake"), Severity::Bad},
                       {"djinni", tr("a djinni comes out")},
                       {"rose", tr("you rise through the ceiling")},
                       {"levitating", tr("you levitate")},
                       {"wish", tr("you get a wish"), Severity::Good},
                       {"level-gained", tr("you gain an experience level"), Severity::Good},
                       {"attribute-gained", tr("an attribute rises"), Severity::Good},
                       {"intrinsic-gained", tr("you gain an intrinsic for good"), Severity::Good},
                       {"chooses-form", tr("you choose a new form"), Severity::Good},
                       {"healed", tr("you gain hit points"), Severity::Good},
                       {"max-hp-raised", tr("your maximum hit points rise"), Severity::Good},
                       {"energy-gained", tr("your maximum energy rises"), Severity::Good},
                       {"very-fast", tr("you are very fast for a time"), Severity::Good},
                       {"invisible", tr("you are invisible for a time"), Severity::Good},
                       {"see-invisible", tr("you see invisible things for a time"), Severity::Good},
                       {"monsters-detected", tr("you sense monsters for a time"), Severity::Good},
                       {"sensed", tr("you are shown the level's monsters or objects"), Severity::Good},
                       {"enlightened", tr("you are enlightened"), Severity::Good}},
                      all_cures());
}

std::vector<Quantity> potion_values() {
    return {{"hp-change", tr("change in hit points"), Quantity::Worse::Lower},
            {"turns", tr("turns that it lasts")},
            {"helpless-turns", tr("turns helpless"), Quantity::Worse::Higher},
            {"max-hp-gained", tr("maximum hit points gained"), Quantity::Worse::Lower},
            {"energy-change", tr("change in energy"), Quantity::Worse::Lower},
            {"max-energy-change", tr("change in maximum energy"), Quantity::Worse::Lower},
            {"levels-gained", tr("levels gained")},
            {"attribute-change", tr("change in attributes"), Quantity::Worse::Lower},
            {"intrinsic", tr("intrinsic gained")},
            {"nutrition", tr("nutrition")}};
}

Outcome potion_outcome(const Character& her, const Draught& draught) {
    const Fate& fate = draught.health.fate;
    Outcome outcome;
    outcome.record(fate)
        .happen("system-shock", draught.has(PotionEffect::SystemShock))
        .happen("remade", draught.has(PotionEffect::Remade));
    if (fate.end == Fate::End::LifeSaved) {
        record_potion_cures(outcome, draught);
    }
    if (fate.is_dead()) {
        return outcome;
    }
    if (draught.has(PotionEffect::ChoiceKills)) {
        outcome.happen(her.has(Property::LifeSaving) ? "life-saved" : "died-after-choosing");
    }
    if (draught.transformed()) {
        return outcome.happen("polymorphed", draught.has(PotionEffect::Polymorphed))
            .happen("chooses-form", draught.has(PotionEffect::ChoosesForm));
    }
    record_potion_cures(outcome, draught);
    if (!fate.over()) {
        record_potion_events(outcome, her, draught);
        record_potion_values(outcome, her, draught);
    }
    return outcome;
}

} // namespace farlook::rules
