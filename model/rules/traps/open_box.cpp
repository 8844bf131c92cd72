#include "model/mechanics/traps/box_trap.h"
#include "model/question/answer.h"
#include "model/question/given.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/implied.h"
#include "model/rules/verdicts.h"

#include <array>
#include <utility>

namespace farlook::setting {
constexpr Setting<bool> confusion_spoils_looting{"open-box/confusion-spoils-looting"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

constexpr std::array<std::pair<std::string_view, TrapEffect>, 11> box_trap_events{{
    {"dud", TrapEffect::Dud},
    {"explosion", TrapEffect::Explosion},
    {"poison-gas", TrapEffect::PoisonGas},
    {"needle", TrapEffect::Needle},
    {"fire", TrapEffect::Fire},
    {"shock", TrapEffect::Shock},
    {"paralysis", TrapEffect::Paralysis},
    {"stun-gas", TrapEffect::StunGas},
    {"poisoned", TrapEffect::Poisoned},
    {"gas-cloud", TrapEffect::GasCloud},
    {"cured-sliming", TrapEffect::CuredSliming},
}};

/// She may loot her own pack or purse instead, or find nothing to loot.
bool is_too_confused_to_loot(Dice& dice, const Character& her) {
    if (!her.is_confused() || !her.game()[setting::confusion_spoils_looting]) {
        return false;
    }
    const Why why{tr("Being confused, you leave the box shut"), "open-box/confused"};
    const long purse = her.gold() > 0 ? 1 : 0;
    const long stacks = std::ssize(her.pack()) + purse;
    // Five times in six she turns to her own things: once in three to any stack, and otherwise to her gold.
    return dice.chance(5 * (stacks + 2 * purse * (stacks + 1)), 18 * (stacks + 1), why) || dice.one_in(2, why);
}

class OpenBox {
public:
    OpenBox(const Game& /*game*/, const Given& given)
        : victim_(trap_victim(given)),
          her_(*victim_),
          destruction_(her_),
          known_(!given.is("trapped", "unknown")),
          trapped_(given.is("trapped", "yes")) {
        check_able_to_use_container(her_);
        check_reaches_floor(her_);
        if (trapped_ || !known_) {
            check_safe_from_thaw(her_);
        }
    }

    Outcome operator()(Dice& dice) const {
        if (is_too_confused_to_loot(dice, her_)) {
            return Outcome().happen("left-shut").set("damage", 0).set("paralysed", 0).set("attributes-lost", 0);
        }
        const bool trapped = known_ ? trapped_ : dice.one_in(10, {tr("The box is trapped"), "open-box/trapped"});
        const TrapResult result = trapped ? spring_box_trap(dice, her_, destruction_) : TrapResult(her_);
        const Fate& fate = result.health.fate;
        Outcome outcome;
        outcome.record(fate)
            .happen("set-off", trapped)
            .happen("items-destroyed", !fate.over() && result.has(TrapEffect::ItemsDestroyed));
        for (const auto& [event, effect] : box_trap_events) {
            outcome.happen(event, result.has(effect));
        }
        return outcome.set("damage", damage_taken(her_, fate))
            .set("paralysed", result.turns)
            .set("attributes-lost", fate.over() ? 0 : result.attributes_lost());
    }

private:
    std::shared_ptr<const Character> victim_;
    const Character& her_;
    ItemDestruction destruction_;
    bool known_;
    bool trapped_;
};

Phrase open_box_headline(const Answer& answer, const Given& /*given*/) {
    Phrase trap = chance_sentence(tr("a working trap goes off"), answer.chance("set-off") - answer.chance("dud"));
    if (answer.chance("left-shut") == 0) {
        return trap;
    }
    return Phrase::list({std::move(trap), event_sentence(answer, "left-shut")}, " ");
}

} // namespace

Scenario open_box() {
    return {
        .name = "open-box",
        .activity = Activity::Exploring,
        .question = tr("What happens if I open a trapped chest or large box?"),
        .keywords = {"open chest", "trapped chest", "trapped box", "loot box", "chest trap", "poison needle"},
        .parameters = {parameter::choice("trapped", tr("It is trapped"), {"yes", "no", "unknown"}), parameter::luck(),
                       parameter::hero("hp"),
                       parameter::intrinsics({"fire resistance", "shock resistance", "poison resistance", "free action",
                                              "half physical damage", "magical breathing", "sustain ability"}),
                       parameter::wearing(), parameter::carrying(), parameter::hero("max-hp").folded(),
                       parameter::experience_level().folded(), parameter::attribute("strength").folded(),
                       parameter::attribute("constitution").folded()},
        .events = {{"died", tr("you die"), Severity::Fatal},
                   {"explosion", tr("the box explodes, destroying all that lies there"), Severity::Bad},
                   {"poisoned", tr("you are poisoned"), Severity::Bad},
                   {"items-destroyed", tr("something in your pack is destroyed"), Severity::Bad},
                   {"poison-gas", tr("it lets out poison gas"), Severity::Bad},
                   {"gas-cloud", tr("the poison gas lingers as a cloud"), Severity::Bad},
                   {"needle", tr("a poisoned needle pricks you"), Severity::Bad},
                   {"fire", tr("a tower of flame bursts out"), Severity::Bad},
                   {"shock", tr("it gives you a shock"), Severity::Bad},
                   {"paralysis", tr("it tries to freeze you in place"), Severity::Bad},
                   {"stun-gas", tr("gas stuns you and makes you hallucinate"), Severity::Bad},
                   {"set-off", tr("you trigger a trap"), Severity::Neutral},
                   rare_event("left-shut", tr("you are too confused to open it, and may drop gold"), Severity::Neutral),
                   rare_event("cured-sliming", tr("the slime burns away"), Severity::Good),
                   {"dud", tr("the trap is a dud"), Severity::Good}},
        .headline = open_box_headline,
        .otherwise = tr("the box opens safely"),
        .values = {{"damage", tr("damage"), Quantity::Worse::Higher},
                   {"paralysed", tr("turns paralysed"), Quantity::Worse::Higher},
                   {"attributes-lost", tr("Strength and Constitution lost"), Quantity::Worse::Higher}},
        .assumptions = {tr("The box is on the floor under you, and is not locked."),
                        tr("You spend one turn in a lingering cloud. The vapors of any boiled potion but sickness and "
                           "healing are left out.")},
        .rule = make_rule<OpenBox>};
}

} // namespace farlook::rules
