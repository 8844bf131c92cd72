#include "model/mechanics/generation/peace.h"
#include "model/mechanics/hands.h"
#include "model/mechanics/potions/djinni.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"

#include <algorithm>
#include <cstdlib>

namespace farlook::setting {
constexpr Setting<bool> angry_djinni_turns_hostile{"rub-lamp/angry-djinni-turns-hostile"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

/// Empty where an unidentified lamp is only an oil lamp.
std::optional<CurseStatus> status_of_lamp(const Given& given) {
    const Possession lamp = given.item();
    if (lamp.is("magic lamp")) {
        return lamp.curse_status;
    }
    if (lamp.identified || !lamp.is("oil lamp")) {
        Given::refuse("item", tr("only a magic lamp holds a djinni; give 'uncursed magic lamp'"));
    }
    return std::nullopt;
}

class RubLamp {
public:
    RubLamp(const Game& /*game*/, const Given& given)
        : tries_(given.tries()), lamp_(status_of_lamp(given)), her_(given.her()) {
        check_able_to_wield(her_, given.item());
        if (weapon_is_welded(given.her())) {
            Given::cannot(tr("your weapon is welded to your hand, and the lamp must be wielded"));
        }
    }

    Outcome operator()(Dice& dice) const {
        if (!lamp_) {
            dice.say("Nothing happens.");
            return {};
        }
        const bool emerged = dice.repeat(
            false, tries_, {tr("The djinni has come out")}, [](bool out) { return out; },
            [&](bool) { return dice.one_in(3, {tr("This rub brings the djinni"), "rub-lamp/rule"}); });
        if (!emerged) {
            dice.say("You see a puff of smoke.");
            return {};
        }
        dice.say("In a cloud of smoke, a djinni emerges!", "djinni");
        DjinniMood mood = roll_djinni_mood(dice, *lamp_);
        if (mood.event == "hostile" && !her_.game()[setting::angry_djinni_turns_hostile] &&
            is_peace_minded(dice, her_, her_.game().monster("djinni"), her_.carried("Amulet of Yendor") != nullptr)) {
            mood.event = "peaceful";
        }
        dice.say(mood.message, mood.event);
        return Outcome().happen("djinni").happen(mood.event);
    }

private:
    Tries tries_;
    std::optional<CurseStatus> lamp_;
    const Character& her_;
};

} // namespace

Scenario rub_lamp() {
    Parameter lamp = parameter::item("item", tr("Item")).required("blessed magic lamp");
    lamp.names = [](const Game&) {
        return std::vector<std::string>{"blessed magic lamp", "uncursed magic lamp", "cursed magic lamp"};
    };
    return {.name = "rub-lamp",
            .activity = Activity::Getting,
            .question = tr("What comes of rubbing a magic lamp?"),
            .keywords = {"rub magic lamp", "djinni wish", "genie"},
            .parameters = {lamp, parameter::times_or_until(100, tr("Or until the djinni comes out")),
                           parameter::role().folded(), parameter::alignment().folded(),
                           parameter::hero("alignment-record").folded()},
            .events = {{"hostile", tr("the djinni is hostile"), Severity::Bad},
                       {"vanished", tr("the djinni vanishes"), Severity::Bad},
                       {"wish", tr("you get a wish"), Severity::Good},
                       {"tame", tr("the djinni is tame"), Severity::Good},
                       {"peaceful", tr("the djinni is peaceful")},
                       {"djinni", tr("the djinni comes out")}},
            .leads = {"wish"},
            .otherwise = tr("no djinni comes out"),
            .assumptions = {tr("The lamp still holds its djinni, which has room to appear.")},
            .rule = make_rule<RubLamp>};
}

} // namespace farlook::rules
