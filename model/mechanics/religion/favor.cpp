#include "model/mechanics/religion/favor.h"

#include "model/character/gear.h"
#include "model/mechanics/harm/artifact_touch.h"
#include "model/mechanics/religion/prayer_timeout.h"
#include "model/mechanics/religion/troubles.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<int> first_gift_one_in{"sacrifice/first-gift-one-in"};
constexpr Setting<bool> value_caps_luck{"sacrifice/value-caps-luck"};
constexpr Setting<bool> first_gift_may_be_unaligned{"sacrifice/first-gift-may-be-unaligned"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// The figures for anger, timeout and Luck are shares of this.
constexpr int best_offering = 24;

/// Whether her god has an artifact for her and for an offering of that value, apart from those that she has.
bool gift_is_left(const Character& her, int value, int gifts) {
    const Game& game = her.game();
    const std::vector<const Artifact*> own = her.artifacts();
    return std::any_of(game.artifacts().begin(), game.artifacts().end(), [&](const Artifact& artifact) {
        const bool aligned =
            alignment_of(artifact, her) == her.alignment() ||
            (artifact.alignment == Alignment::Unaligned && (gifts > 0 || game[setting::first_gift_may_be_unaligned]));
        return aligned && !artifact.has(ArtifactFlag::NotRandom) &&
               std::find(own.begin(), own.end(), &artifact) == own.end() &&
               (artifact.race.empty() ||
                !her.race().hostile_kinds.has_named(Term<Trait>::named(lower_case(artifact.race)))) &&
               (artifact.gift_value.value_or(0) <= value || her.role_is(artifact.role));
    });
}

/// Making amends wipes out bad Luck, and making some takes a point off it.
void ease_bad_luck(Standing& standing, bool wholly) {
    standing.own_luck = standing.own_luck >= 0 ? standing.own_luck : wholly ? 0 : standing.own_luck + 1;
}

Favor mollify(Dice& dice, Standing& standing, int by) {
    dice.note({tr("An angry god must be mollified first"), "sacrifice/amends"});
    if (by > 0) {
        ease_bad_luck(standing, by >= standing.anger);
    }
    return by >= standing.anger ? Favor::Mollified : Favor::None;
}

/// Enlightenment says that she cannot safely pray, and nothing but the timeout explains it.
bool must_wait_to_pray(const Character& her) {
    return !her.can_safely_pray().value_or(true) && her.luck() >= 0 && her.branch() != "gehennom" &&
           !her.form_has(Trait::Undead) && !her.form_has(Trait::Demon);
}

/// None if the timeout is over already.
Favor shorten_timeout(Dice& dice, const Character& her, Standing& standing, int by) {
    std::optional<PrayerWait> wait = known_prayer_wait(her);
    if (her.can_safely_pray().value_or(false) && troubles_of(her).empty()) {
        dice.note({tr("You can safely pray, so your prayer timeout is 0"), "sacrifice/amends"});
        return Favor::None;
    }
    if (!wait && her.turn() && *her.turn() <= starting_prayer_timeout) {
        wait = {std::max(*her.turn() - 1, 0), true};
    }
    if (!wait && must_wait_to_pray(her)) {
        dice.assume(tr("You cannot safely pray, so your prayer timeout is not over. This offering takes %1 off it, "
                       "which may end it.")
                        .arg(by));
        ease_bad_luck(standing, false);
        dice.say("You have a hopeful feeling.", "hopeful");
        return Favor::Hopeful;
    }
    if (!wait) {
        dice.assume(tr("Your prayer timeout is 0. Until it is, an offering only shortens it."));
        return Favor::None;
    }
    explain_prayer_wait(dice, her, *wait);
    const Fraction over = prayer_timeout_at_most(her, *wait, 0);
    if (dice.chance(over, {tr("Your prayer timeout is 0"), "sacrifice/amends"})) {
        return Favor::None;
    }
    const Fraction ends_now = (prayer_timeout_at_most(her, *wait, by) - over) / (1 - over);
    const bool ended = dice.chance(ends_now, {tr("Taking %1 off it ends it").arg(by), "sacrifice/amends"});
    ease_bad_luck(standing, ended);
    dice.say(ended ? "You have a feeling of reconciliation." : "You have a hopeful feeling.",
             ended ? "reconciled" : "hopeful");
    return ended ? Favor::Reconciled : Favor::Hopeful;
}

bool gives_artifact(Dice& dice, const Character& her, const Standing& standing, int value,
                    const ArtifactCount& artifacts) {
    if (her.level() < 3 || standing.own_luck < 0) {
        dice.note({tr("A gift needs experience level 3 and Luck of 0 or more"), "sacrifice/eligible"});
        return false;
    }
    return gift_is_left(her, value, artifacts.gifts) &&
           dice.one_in(her.game()[setting::first_gift_one_in] + 2 * artifacts.gifts * artifacts.created,
                       {tr("Your god gives an artifact"), "sacrifice/rule"});
}

void raise_luck(Dice& dice, const Game& game, Standing& standing, int value) {
    dice.note({tr("Luck rises by 5/24 of that, up to 10, and bad Luck is wiped out"), "sacrifice/luck"});
    const int before = standing.own_luck;
    int luck = before + value * 5 / best_offering;
    if (game[setting::value_caps_luck]) {
        dice.note({tr("A corpse cannot raise Luck above its own worth"), "sacrifice/luck-cap"});
        luck = std::min(luck, std::max(before, value));
    }
    standing.own_luck = std::clamp(luck, 0, most_own_luck);
    if (standing.own_luck != before) {
        dice.say("You glimpse a four-leaf clover at your feet.");
    }
}

} // namespace

Favor please_own_god(Dice& dice, const Character& her, Standing& standing, int value, const ArtifactCount& artifacts) {
    const bool chaotic = her.alignment() == Alignment::Chaotic;
    if (standing.anger > 0) {
        return mollify(dice, standing, value * (chaotic ? 2 : 3) / best_offering);
    }
    if (standing.record < 0) {
        dice.note({tr("A negative alignment record must be made up first"), "sacrifice/amends"});
        return Favor::Absolved;
    }
    if (const Favor favor = shorten_timeout(dice, her, standing, value * (chaotic ? 500 : 300) / best_offering);
        favor != Favor::None) {
        return favor;
    }
    if (gives_artifact(dice, her, standing, value, artifacts)) {
        dice.say("Use my gift wisely!", "gift");
        return Favor::Gift;
    }
    raise_luck(dice, her.game(), standing, value);
    return Favor::None;
}

} // namespace farlook
