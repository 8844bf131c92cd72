#include "model/mechanics/teleport.h"
#include "model/mechanics/traps/trap.h"
#include "model/question/answer.h"
#include "model/question/given.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/finds/dungeon_place.h"
#include "model/rules/implied.h"
#include "model/rules/potions/polymorph_risk.h"
#include "model/rules/traps/trap_fate.h"
#include "model/rules/verdicts.h"

#include <algorithm>
#include <array>
#include <utility>

namespace farlook::rules {
namespace {

constexpr std::array<std::pair<std::string_view, TrapEffect>, 22> floor_trap_events{{
    {"exploded", TrapEffect::Explosion},
    {"burnt", TrapEffect::Fire},
    {"escaped", TrapEffect::Escaped},
    {"ran-out", TrapEffect::RanOut},
    {"squeaked", TrapEffect::Squeaked},
    {"trapped", TrapEffect::Held},
    {"wounded-leg", TrapEffect::WoundedLeg},
    {"slept", TrapEffect::Slept},
    {"fell", TrapEffect::Fell},
    {"teleported", TrapEffect::Teleported},
    {"asked-where", TrapEffect::AskedWhere},
    {"polymorphed", TrapEffect::Polymorphed},
    {"confused", TrapEffect::Confused},
    {"monsters-summoned", TrapEffect::MonstersSummoned},
    {"blinded", TrapEffect::Blinded},
    {"gained-charisma", TrapEffect::GainedCharisma},
    {"remove-curse", TrapEffect::RemoveCurse},
    {"invisibility-toggled", TrapEffect::InvisibilityToggled},
    {"gear-eroded", TrapEffect::GearEroded},
    {"items-destroyed", TrapEffect::ItemsDestroyed},
    {"boots-changed", TrapEffect::BootsChanged},
    {"cured-sliming", TrapEffect::CuredSliming},
}};

class StepOnTrap {
public:
    StepOnTrap(const Game& /*game*/, const Given& given)
        : victim_(trap_victim(given)),
          her_(*victim_),
          destruction_(her_),
          trap_{.kind = trap_named(given.text("trap")).value_or(TrapKind::Pit),
                .seen = given.flag("seen") || given.is("trap", "hole"),
                .sprung = given.flag("sprung"),
                .no_teleport = level_forbids_teleporting(given)} {
        const bool shaft = trap_.kind == TrapKind::Hole || trap_.kind == TrapKind::TrapDoor;
        check_steed_is_no_matter(her_, trap_.kind);
        if (trap_.kind == TrapKind::LevelTeleporter &&
            (her_.branch() == "the quest" || her_.branch() == "vlad's tower")) {
            Given::refuse("trap", tr("Farlook does not know where a level teleporter leads in this branch"));
        }
        if (given.is("trap", "sleeping gas trap") && !her_.has(Property::SleepResistance) &&
            !her_.form_has(Trait::Breathless)) {
            check_has_time(her_);
        }
        if (shaft || trap_.kind == TrapKind::LevelTeleporter) {
            find_bottom(given, shaft);
        }
    }

    Outcome operator()(Dice& dice) const {
        if (her_.is(Condition::Riding)) {
            dice.assume(tr("What befalls your steed is left out. If it dies, you land beside the trap, unhurt."));
        }
        if (supposes_bottom_) {
            dice.assume(tr("The deepest level that it can take you to is level %1.").arg(trap_.bottom));
        }
        const TrapResult result = step_on(dice, her_, destruction_, trap_);
        const Fate& fate = result.health.fate;
        const TrapResult lasting = fate.over() ? TrapResult(her_) : result;
        Outcome outcome;
        record_trap(outcome, result)
            .happen("hit", result.has(TrapEffect::Hit))
            .happen("poisoned", result.has(TrapEffect::Poisoned))
            .happen("level-lost", lasting.health.levels_lost > 0);
        for (const auto& [event, effect] : floor_trap_events) {
            outcome.happen(event, lasting.has(effect));
        }
        if (trap_.kind == TrapKind::Polymorph && result.has(TrapEffect::Polymorphed)) {
            risk_polymorph(dice, her_, fate.hit_points, outcome);
        }
        return outcome.set("damage", damage_taken(her_, fate))
            .set("turns", lasting.turns)
            .set("levels", lasting.levels)
            .set("max-hp-lost", lasting.health.maximum_lost)
            .set("attributes-lost", lasting.attributes_lost())
            .set("energy-change", lasting.energy)
            .set("max-energy-change", lasting.maximum_energy);
    }

private:
    void find_bottom(const Given& given, bool shaft) {
        const int least = her_.depth() + (shaft ? 1 : 0);
        trap_.bottom = given.integer("bottom");
        supposes_bottom_ = trap_.bottom == 0;
        if (!supposes_bottom_) {
            if (trap_.bottom < least) {
                Given::refuse("bottom",
                              tr("it must be at least %1 for a trap at this depth").arg(std::to_string(least)));
            }
            return;
        }
        trap_.bottom = std::max(usual_bottom(her_), least);
    }

    std::shared_ptr<const Character> victim_;
    const Character& her_;
    ItemDestruction destruction_;
    Trap trap_;
    bool supposes_bottom_ = false;
};

/// The chance that a value is not 0.
Fraction chance_of_any(const Distribution<Amount>& value) {
    const auto none = value.find(Amount(0L));
    return none == value.end() ? Fraction(1) : Fraction(1 - none->second);
}

/// It follows any chance of death, which matters more.
void add_where_she_ends(std::vector<Phrase>& sentences, const Answer& answer) {
    for (const std::string_view event : {"fell", "trapped"}) {
        if (answer.chance(event) > 0) {
            sentences.push_back(event_sentence(answer, event));
        }
    }
}

std::vector<Phrase> beyond_the_step(const Answer& answer, const Given& given) {
    std::vector<Phrase> sentences{chance_of_second_death(answer)};
    if (answer.chance("died") > 0) {
        add_where_she_ends(sentences, answer);
    }
    if (!given.is("trap", "polymorph trap") || answer.chance("polymorphed") == 0) {
        return sentences;
    }
    const Character& her = given.her();
    if (her.worn(Slot::Suit) != nullptr || her.worn(Slot::Cloak) != nullptr || her.worn(Slot::Shirt) != nullptr) {
        sentences.push_back(tr("A new form may destroy your armor: ask polymorph-in-armor."));
    }
    return sentences;
}

/// The verdict goes on with the worst event, or speaks of the events alone if this is empty.
Phrase step_on_trap_headline(const Answer& answer, const Given& /*given*/) {
    if (answer.chance("died") == 1) {
        return {};
    }
    std::vector<Phrase> sentences;
    if (answer.chance("cured-sliming") > 0) {
        sentences.push_back(event_sentence(answer, "cured-sliming"));
    }
    const auto& damage = answer.value("damage");
    if (const Fraction hurt = chance_of_any(damage); hurt > 0) {
        sentences.push_back(
            chance_sentence(tr("you lose hit points (at most %1)").arg(amount_text(damage.rbegin()->first)), hurt));
    }
    const auto& energy = answer.value("energy-change");
    if (const long least = std::get<long>(energy.begin()->first); least < 0) {
        sentences.push_back(chance_sentence(tr("you lose energy (at most %1)").arg(-least), chance_of_any(energy)));
    }
    const bool uneventful = std::ranges::all_of(answer.events, [](const Fraction& chance) { return chance == 0; });
    if (sentences.empty()) {
        return uneventful && chance_of_any(answer.value("max-energy-change")) == 0 ? tr("The trap does nothing to you.")
                                                                                   : Phrase();
    }
    if (answer.chance("died") == 0) {
        add_where_she_ends(sentences, answer);
    }
    return Phrase::list(std::move(sentences), " ");
}

} // namespace

Scenario step_on_trap() {
    return {
        .name = "step-on-trap",
        .activity = Activity::Exploring,
        .question = tr("What happens if I step on this trap?"),
        .keywords = {"step on trap", "walk over trap", "cross a trap", "trap damage", "escape a trap", "fall into pit"},
        .parameters = {parameter::choice("trap", tr("Trap"), {trap_names().begin(), trap_names().end()}),
                       parameter::flag("seen", tr("It is on your map")),
                       parameter::flag("sprung", tr("It has fired before")).folded(),
                       parameter::hero("hp"),
                       parameter::hero("max-hp").folded(),
                       parameter::hero("armor-class"),
                       parameter::intrinsics({"fire resistance", "sleep resistance", "poison resistance",
                                              "magic resistance", "levitation", "flying", "fumbling",
                                              "half physical damage", "half spell damage", "teleport control",
                                              "unchanging", "sustain ability"}),
                       parameter::wearing(),
                       parameter::hero("wielding").folded(),
                       parameter::carrying(),
                       parameter::experience_level().folded(),
                       parameter::role().folded(),
                       parameter::luck().folded(),
                       parameter::attribute("strength").folded(),
                       parameter::attribute("constitution").folded(),
                       parameter::hero("energy").folded(),
                       parameter::hero("max-energy").folded(),
                       parameter::form().folded(),
                       parameter::hero("own-hp").folded(),
                       parameter::hero("blind").folded(),
                       parameter::depth().folded(),
                       parameter::integer("bottom", tr("Deepest level of this branch"), 0, 60, 0)
                           .explained(tr("0 if you do not know it"))
                           .folded()},
        .events =
            with_later_deaths({{"died", tr("you die"), Severity::Fatal},
                               fatal_polymorph(),
                               {"reverted", tr("you are forced back into your own form"), Severity::Bad},
                               {"polymorphed", tr("you polymorph"), Severity::Bad},
                               rare_event("level-lost", tr("you lose an experience level"), Severity::Bad),
                               {"monsters-summoned", tr("monsters appear around you"), Severity::Bad},
                               {"slept", tr("you fall asleep"), Severity::Bad},
                               {"poisoned", tr("you are poisoned"), Severity::Bad},
                               {"fell", tr("you fall to a lower level"), Severity::Bad},
                               {"teleported", tr("you are teleported"), Severity::Bad},
                               {"items-destroyed", tr("something in your pack is destroyed"), Severity::Bad},
                               {"trapped", tr("you are held"), Severity::Bad},
                               rare_event("burnt", tr("a tower of flame erupts"), Severity::Bad),
                               rare_event("exploded", tr("the trap explodes, and refills your energy"), Severity::Bad),
                               {"gear-eroded", tr("your gear rusts or burns"), Severity::Bad},
                               {"blinded", tr("you are blinded"), Severity::Bad},
                               {"confused", tr("you are confused"), Severity::Bad},
                               {"wounded-leg", tr("your leg is wounded"), Severity::Bad},
                               {"boots-changed", tr("your footwear changes or loses enchantment"), Severity::Neutral},
                               rare_event("hit", tr("the missile hits you"), Severity::Neutral),
                               {"squeaked", tr("the board squeaks"), Severity::Neutral},
                               {"invisibility-toggled", tr("you gain or lose invisibility"), Severity::Neutral},
                               rare_event("cured-sliming", tr("the slime burns away"), Severity::Good),
                               {"asked-where", tr("you choose where to go"), Severity::Good},
                               {"gained-charisma", tr("you gain Charisma"), Severity::Good},
                               {"remove-curse", tr("curses on what you wear and wield are lifted"), Severity::Good},
                               {"ran-out", tr("the trap proves empty"), Severity::Good},
                               {"escaped", tr("you escape the trap"), Severity::Good}},
                              "reverted"),
        .headline = step_on_trap_headline,
        .closing = beyond_the_step,
        .otherwise = tr("nothing beyond any damage or loss of energy"),
        .values = {{"damage", tr("damage"), Quantity::Worse::Higher},
                   {"turns", tr("turns held or asleep"), Quantity::Worse::Higher},
                   {"levels", tr("levels down")},
                   {"max-hp-lost", tr("maximum hit points lost"), Quantity::Worse::Higher},
                   {"attributes-lost", tr("Strength and Constitution lost"), Quantity::Worse::Higher},
                   {"energy-change", tr("change in energy"), Quantity::Worse::Lower},
                   {"max-energy-change", tr("change in maximum energy"), Quantity::Worse::Lower}},
        .assumptions = {tr("You take one step from plain floor onto an ordinary trap with nothing on it, on a level "
                           "that allows teleporting."),
                        tr("What monsters do meanwhile is left out, and so are the vapors of any boiled potion but "
                           "sickness and healing.")},
        .rule = make_rule<StepOnTrap>};
}

} // namespace farlook::rules
