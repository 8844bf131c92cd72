#include "model/mechanics/religion/prayer.h"

#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/rolls.h"

namespace farlook::setting {
constexpr Setting<bool> moloch_only_laughs{"pray/moloch-only-laughs"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// Her alignment record, as that god sees it.
int record_before(const Character& her, Alignment god) {
    const bool opposed = (god == Alignment::Lawful && her.alignment() == Alignment::Chaotic) ||
                         (god == Alignment::Chaotic && her.alignment() == Alignment::Lawful);
    return opposed                  ? -her.alignment_record()
           : god != her.alignment() ? her.alignment_record() / 2
                                    : her.alignment_record();
}

bool is_rebuked_as_undead(Dice& dice, const Character& her, const Prayer& prayer) {
    const long tenths = prayer.god == Alignment::Lawful ? 10 : prayer.god == Alignment::Neutral ? 1 : 0;
    return her.form_has(Trait::Undead) &&
           dice.chance(tenths, 10, {tr("The god abhors your undead form"), "pray/undead"});
}

bool waited_enough(Dice& dice, const Character& her, const Prayer& prayer) {
    const int tolerated = prayer.need == Need::Major ? 200 : prayer.need == Need::Minor ? 100 : 0;
    dice.note({tr("In this much trouble the prayer timeout must be %1 or less").arg(tolerated), "pray/rule"});
    if (prayer.wait) {
        explain_prayer_wait(dice, her, *prayer.wait);
        return dice.chance(prayer_timeout_at_most(her, *prayer.wait, tolerated),
                           {tr("The timeout has run down that far"), "pray/timeout"});
    }
    if (prayer.barred) {
        dice.assume(
            tr("When you last prayed is not known, so the punishment is the heavier one, for praying too soon."));
        return false;
    }
    dice.assume(tr("Whether you can safely pray is as enlightenment told you."));
    return *her.can_safely_pray();
}

bool is_helped(Dice& dice, const Character& her, const Prayer& prayer) {
    const Why why{tr("Your god's favor reaches to your worst trouble"), "pray/favor"};
    if (prayer.need == Need::None) {
        return false;
    }
    if (prayer.need == Need::Major) {
        dice.note({tr("Major trouble is always fixed, unless your alignment record is 0"), "pray/favor"});
        return her.alignment_record() > 0 || luck_roll_below(dice, her.game(), 2, her.luck(), 1, why);
    }
    // Minor trouble takes a 3 or more, on a die that grows with Luck and with the place.
    const int sides = her.luck() + 2 + prayer.altar_favor;
    return dice.chance(her.alignment_record() >= strident_record ? sides - 2 : 0, sides, why);
}

} // namespace

Phrase bar_to_prayer(const Character& her, Alignment god, bool in_gehennom) {
    if (in_gehennom) {
        return tr("you are in Gehennom");
    }
    if (her.form_has(Trait::Undead) && god == Alignment::Lawful) {
        return tr("a lawful god abhors your undead form");
    }
    if (her.luck() < 0) {
        return tr("your Luck is negative");
    }
    if (her.god_angry()) {
        return tr("your god is angry");
    }
    if (record_before(her, god) < 0) {
        return god == her.alignment() ? tr("your alignment record is negative") : tr("this is an opposed god's altar");
    }
    return god == her.alignment() ? Phrase() : tr("this is another god's altar");
}

PrayerResult say_prayer(Dice& dice, const Character& her, const Prayer& prayer) {
    using enum PrayerResult::End;
    PrayerResult result{Punishment(her)};
    Standing standing(her);
    const bool laughed_at = prayer.god == Alignment::Unaligned && her.game()[setting::moloch_only_laughs];
    if (prayer.in_gehennom) {
        dice.note({tr("Your god cannot help you in Gehennom"), "pray/gehennom"});
        standing.record -= laughed_at ? 2 : 0;
        if (standing.record <= 0 || !luck_roll_below(dice, her.game(), standing.record, her.luck(), 1,
                                                     {tr("Moloch lets it pass"), "pray/gehennom"})) {
            result.punishment.suffer(dice, her, standing, false);
        }
    } else if (is_rebuked_as_undead(dice, her, prayer)) {
        dice.say("You feel like you are falling apart.", "rebuked");
        result.end = Rebuked;
        // Not even an amulet of unchanging keeps the form.
        revert(dice, her, result.punishment.fate);
        hurt(dice, her, result.punishment.fate, dice.uniform(1, 20, {tr("Damage"), "pray/undead"}));
    } else if (laughed_at) {
        return result;
    } else if (!waited_enough(dice, her, prayer)) {
        ++standing.anger;
        standing.change_luck(-3);
        result.punishment.suffer(dice, her, standing, true);
        result.end = TooSoon;
    } else if (her.luck() < 0 || her.god_angry() || record_before(her, prayer.god) < 0) {
        dice.note({tr("No prayer is accepted with negative Luck or alignment, or an angry god"), "pray/displeased"});
        result.punishment.suffer(dice, her, standing, true);
    } else if (prayer.god == her.alignment()) {
        dice.say("You are surrounded by a shimmering light.", "accepted");
        result.end = is_helped(dice, her, prayer) ? Helped : Accepted;
    }
    return result;
}

} // namespace farlook
