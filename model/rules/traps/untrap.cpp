#include "model/mechanics/load.h"
#include "model/mechanics/traps/box_trap.h"
#include "model/mechanics/traps/disarming.h"
#include "model/question/given.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/implied.h"
#include "model/rules/traps/trap_fate.h"
#include "model/rules/verdicts.h"

#include <optional>

namespace farlook::setting {
constexpr Setting<bool> blunder_forces_trap{"untrap/blunder-forces-the-trap"};
constexpr Setting<bool> box_needs_reach{"untrap/box-must-be-in-reach"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

void check_able_to_untrap(const Character& her, bool needs_floor) {
    const Possession* weapon = her.weapon();
    if (encumbrance_of(her) >= Encumbrance::Strained) {
        Given::cannot(tr("you are too strained"));
    }
    if ((her.form_has(Trait::NoHands) && !spins_webs(her)) || (her.form() != nullptr && her.form()->speed == 0)) {
        Given::cannot(tr("your form cannot untrap"));
    }
    if (her.is(Condition::Held) || her.is(Condition::Grabbed) || her.is(Condition::Holding) ||
        (weapon != nullptr && weapon->cursed() && weapon->kind->has(ItemFlag::TwoHanded))) {
        Given::cannot(tr("your hands are too busy"));
    }
    if (needs_floor && her.has(Property::Levitation)) {
        Given::cannot(tr("you are levitating, and cannot reach it"));
    }
}

class Untrap {
public:
    Untrap(const Game& game, const Given& given)
        : victim_(trap_victim(given)),
          her_(*victim_),
          destruction_(her_),
          tries_(given.integer("times")),
          floor_trap_(trap_named(given.text("target"))),
          box_(given.is("target", "box")),
          trapped_(given.flag("trapped")),
          own_(given.flag("own")),
          sprung_(given.flag("sprung")) {
        check_able_to_untrap(her_, floor_trap_ || (box_ && game[setting::box_needs_reach]));
        if (floor_trap_ && her_.is(Condition::Trapped)) {
            Given::cannot(tr("you are in a trap yourself"));
        }
        if (floor_trap_) {
            check_steed_is_no_matter(her_, *floor_trap_);
        }
        if ((box_ || floor_trap_) && her_.is(Condition::Riding) && !her_.has(Property::Levitation)) {
            check_reaches_floor(her_);
        }
        if (box_ && trapped_ && !has_magic_key(her_)) {
            check_safe_from_thaw(her_);
        }
        if (floor_trap_ == TrapKind::SqueakyBoard) {
            if (!given.has("item") || (!given.item().is("can of grease") && !given.item().is("potion of oil"))) {
                Given::refuse("item", tr("a squeaky board needs a can of grease or a potion of oil"));
            }
            const Possession tool = given.item();
            bad_tool_ =
                tool.cursed() || tool.lit || (tool.is("can of grease") && tool.charges_known && tool.charges == 0);
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        TrapResult result(her_);
        Untrapping end = Untrapping::Trying;
        if (floor_trap_) {
            const TrapKind kind = *floor_trap_;
            end = dice.repeat(
                end, tries_, {tr("How your tries end"), "untrap/floor"},
                [](Untrapping state) { return state != Untrapping::Trying; },
                [&](Untrapping) { return try_floor_trap(dice, her_, kind, own_, bad_tool_); });
        } else if (finds_trap_on_lock(dice, her_, box_, trapped_, tries_)) {
            outcome.happen("found");
            if (trapped_) {
                end = disarms_lock(dice, her_, box_) ? Untrapping::Disarmed : Untrapping::SetOff;
            }
        }
        if (end == Untrapping::SetOff) {
            result = set_off(dice);
        }
        const Fate& fate = result.health.fate;
        return record_trap(outcome, result)
            .happen("disarmed", end == Untrapping::Disarmed)
            .happen("set-off", end == Untrapping::SetOff)
            .happen("trapped", !fate.over() && result.has(TrapEffect::Held))
            .set("damage", damage_taken(her_, fate));
    }

private:
    TrapResult set_off(Dice& dice) const {
        if (floor_trap_) {
            const bool forced = her_.game()[setting::blunder_forces_trap];
            return step_on(dice, her_, destruction_,
                           {.kind = *floor_trap_, .seen = !forced, .sprung = sprung_, .forced = forced});
        }
        if (box_) {
            return spring_box_trap(dice, her_, destruction_);
        }
        TrapResult result(her_);
        spring_booby_trap(dice, her_, result.health.fate);
        return result;
    }

    std::shared_ptr<const Character> victim_;
    const Character& her_;
    ItemDestruction destruction_;
    long tries_;
    std::optional<TrapKind> floor_trap_;
    bool box_;
    bool trapped_;
    bool own_;
    bool sprung_;
    bool bad_tool_ = false;
};

} // namespace

Scenario untrap() {
    return {
        .name = "untrap",
        .activity = Activity::Exploring,
        .question = tr("Will I find and disarm this trap, or set it off?"),
        .keywords = {"untrap", "disarm trap", "check for traps", "remove web", "disarm chest", "trapped door"},
        .parameters = {parameter::choice("target", tr("What you untrap"),
                                         {"box", "door", "arrow trap", "dart trap", "bear trap", "land mine", "web",
                                          "squeaky board"}),
                       parameter::times(100),
                       parameter::flag("trapped", tr("The box or door is trapped")).by_default("yes"),
                       parameter::role(),
                       parameter::experience_level(),
                       parameter::attribute("dexterity"),
                       parameter::luck(),
                       parameter::hero("hp"),
                       parameter::flag("own", tr("You set the trap yourself")).folded(),
                       parameter::flag("sprung", tr("It has fired before")).folded(),
                       parameter::item("item", tr("Grease or oil, for a board"),
                                       [](const ItemKind& kind) {
                                           return kind.name == "can of grease" || kind.name == "potion of oil";
                                       })
                           .folded(),
                       parameter::intrinsics({"fumbling", "fire resistance", "shock resistance", "poison resistance",
                                              "free action", "half physical damage", "magical breathing"})
                           .folded(),
                       parameter::depth().folded(),
                       parameter::hero("max-hp").folded(),
                       parameter::hero("armor-class").folded(),
                       parameter::wearing().folded(),
                       parameter::hero("wielding").folded(),
                       parameter::carrying().folded(),
                       parameter::hero("blind").folded(),
                       parameter::hero("confused").folded(),
                       parameter::hero("stunned").folded(),
                       parameter::hero("hallucinating").folded()},
        .events = with_later_deaths({{"died", tr("you die"), Severity::Fatal},
                                     {"set-off", tr("you set the trap off"), Severity::Bad},
                                     {"trapped", tr("you are held"), Severity::Bad},
                                     {"disarmed", tr("you disarm the trap"), Severity::Good},
                                     {"found", tr("you are told of a trap"), Severity::Neutral}},
                                    "set-off"),
        .leads = {"disarmed", "set-off"},
        .closing = [](const Answer& answer, const Given&) { return std::vector{chance_of_second_death(answer)}; },
        .otherwise = tr("nothing comes of it"),
        .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
        .assumptions = {tr("You check a box or door until you are told of a trap, and then try once to disarm it."),
                        tr("A trap in the floor is next to you with nothing in it, and you try until it is disarmed or "
                           "you blunder onto it.")},
        .rule = make_rule<Untrap>};
}

} // namespace farlook::rules
