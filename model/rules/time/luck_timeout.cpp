#include "model/character/gear.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/rules/time/game_time.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<int> killed_leader_penalty{"luck-timeout/killed-leader-penalty"};
constexpr Setting<int> archeologist_fedora_bonus{"luck-timeout/archeologist-fedora-bonus"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

/// Of the luckstones and lucky artifacts in her pack, the blessed less the cursed.
long balance_of_luck_items(const Character& her) {
    long balance = 0;
    for (const Item& item : her.pack()) {
        balance += !confers_luck(item) ? 0 : item.blessed() ? item.quantity : item.cursed() ? -item.quantity : 0;
    }
    return balance;
}

class LuckTimeout {
public:
    LuckTimeout(const Game& game, const Given& given)
        : time_(given),
          luck_(given.her().own_luck()),
          turns_(given.integer("turns")),
          turn_(given.her().turn()),
          hurried_(given.her().god_angry() || given.her().carried("Amulet of Yendor") != nullptr),
          leader_penalty_(given.flag("killed-leader") ? game[setting::killed_leader_penalty] : 0) {
        const Character& her = given.her();
        if (luck_from_items(her.pack()) != 0) {
            const long balance = balance_of_luck_items(her);
            holds_good_luck_ = balance >= 0;
            holds_bad_luck_ = balance <= 0;
        }
        if (her.wears("fedora") && her.role_is("archeologist")) {
            fedora_bonus_ = game[setting::archeologist_fedora_bonus];
        }
    }

    Outcome operator()(Dice& dice) const {
        const int rest = resting_level(dice);
        if (luck_ == rest) {
            return Outcome().set("base-luck", luck_);
        }
        if (luck_ > rest ? holds_good_luck_ : holds_bad_luck_) {
            dice.note({luck_ > rest ? tr("The luck items carried keep good Luck from timing out")
                                    : tr("The luck items carried keep bad Luck from timing out"),
                       "luck-timeout/luckstone"});
            return Outcome().set("base-luck", luck_);
        }
        const int period = hurried_ ? 300 : 600;
        dice.note({tr("Luck moves by 1 whenever the turn counter reaches a multiple of %1").arg(period),
                   "luck-timeout/period"});
        if (!turn_) {
            dice.assume(tr("The turn counter starts at 1; later in a game the first step can come sooner."));
        }
        const int steps = (turn_.value_or(1) % period + turns_) / period;
        return Outcome().set("base-luck", std::clamp(rest, luck_ - steps, luck_ + steps));
    }

private:
    int resting_level(Dice& dice) const {
        int level = time_.full_moon(dice) ? 1 : 0;
        level -= time_.friday_13th(dice) ? 1 : 0;
        if (leader_penalty_ != 0) {
            dice.note(
                {tr("Having killed the quest leader counts for %1").arg(-leader_penalty_), "luck-timeout/leader"});
        }
        if (fedora_bonus_ != 0) {
            dice.note({tr("An Archeologist's fedora counts for %1").arg(fedora_bonus_), "luck-timeout/fedora"});
        }
        level += fedora_bonus_ - leader_penalty_;
        dice.note({tr("Luck times out towards %1").arg(level), "luck-timeout/rule"});
        return level;
    }

    GameTime time_;
    int luck_;
    int turns_;
    std::optional<int> turn_;
    bool hurried_;
    int leader_penalty_;
    int fedora_bonus_ = 0;
    bool holds_good_luck_ = false;
    bool holds_bad_luck_ = false;
};

Phrase luck_headline(const Answer& answer, const Given& given) {
    const int before = given.her().own_luck();
    const long after = std::get<long>(answer.value("base-luck").begin()->first);
    return after == before ? tr("Your base Luck stays at %1.").arg(before)
                           : tr("Your base Luck goes from %1 to %2.").arg(before).arg(after);
}

} // namespace

Scenario luck_timeout() {
    return {
        .name = "luck-timeout",
        .activity = Activity::Time,
        .question = tr("What is base Luck after some turns in which nothing else changes it?"),
        .keywords = {"luck timeout", "luckstone", "bad luck wears off", "luck decay"},
        .parameters = {parameter::when(),
                       parameter::hero("base-luck")
                           .explained(tr("Luck without a luckstone's bonus, but with what the date or a fedora gave")),
                       parameter::integer("turns", tr("Turns"), 1, 10'000, 600), parameter::carrying(),
                       parameter::hero("god-angry"), parameter::hero("turn").folded(),
                       parameter::flag("killed-leader", tr("The quest leader has been killed")).folded(),
                       parameter::role().folded(), parameter::wearing().folded()},
        .headline = luck_headline,
        .values = {{"base-luck", tr("base Luck"), Quantity::Worse::Lower}},
        .assumptions = {moon_fixed_at_start()},
        .supposes = ordinary_day_suppositions,
        .rule = make_rule<LuckTimeout>};
}

} // namespace farlook::rules
