#include "model/mechanics/scrolls/melding.h"

#include "model/text/errors.h"

namespace farlook::setting {
constexpr Setting<Words> artifacts_that_refuse{"melding/artifacts-that-refuse"};
constexpr Setting<bool> melds_confused{"melding/works-confused"};
constexpr Setting<bool> melds_confused_unidentified{"melding/works-confused-unidentified"};
constexpr Setting<bool> bare_scales_are_enchanted_first{"melding/bare-scales-are-enchanted-first"};
constexpr Setting<bool> known_cursed_scroll_is_undefined{"melding/known-cursed-scroll-is-undefined"};
constexpr Setting<bool> melding_erodeproofs{"melding/erodeproofs"};
constexpr Setting<bool> cursed_scroll_goes_on{"melding/cursed-scroll-goes-on"};
} // namespace farlook::setting

namespace farlook {

Melding::Melding(const Character& her, const ArmorSteps& steps, const ArmorReading& reading, const Enchanted& scales,
                 const std::optional<Item>& suit, bool identified, int scrolls)
    : steps_(steps), reading_(reading), scales_(scales), confused_(her.is_confused()), later_scrolls_(scrolls - 1) {
    const Game& game = *reading.game;
    if (suit) {
        suit_ = Enchanted::from(*suit);
        suit_reading_ = steps.reading_for(her, reading.scroll, *suit);
    }
    if (confused_) {
        applies_ = identified ? game[setting::melds_confused] : game[setting::melds_confused_unidentified];
    } else if (!suit_ && reading.cursed()) {
        applies_ = !game[setting::bare_scales_are_enchanted_first];
    }
    if (identified && suit_ && reading.cursed() && !confused_ && game[setting::known_cursed_scroll_is_undefined]) {
        throw Unsupported(tr("with an identified cursed scroll %1 goes on to use the scales that it has just freed, so "
                             "the outcome cannot be known; try unidentified=yes")
                              .arg(game.name()));
    }
}

Melded Melding::operator()(Dice& dice) const {
    return suit_ ? onto_suit(dice, *suit_) : without_suit(dice);
}

Melded Melding::without_suit(Dice& dice) const {
    dice.assume(tr("You wear no suit under the scales."));
    if ((*reading_.game)[setting::bare_scales_are_enchanted_first] && steps_.evaporates(dice, reading_, scales_)) {
        return {scales_.evaporated()};
    }
    return as_dragon(dice, scales_, false);
}

Melded Melding::onto_suit(Dice& dice, Enchanted suit) const {
    const Game& game = *reading_.game;
    if (suit_reading_.artifact != nullptr && game.lists(setting::artifacts_that_refuse, suit_reading_.artifact->name)) {
        dice.assume(tr("The scroll goes to the scales, and the results are theirs."));
        dice.note({tr("The scales refuse to meld onto this artifact, and nothing changes"), "melding/refusal"});
        return {scales_};
    }
    dice.assume(tr("The scroll goes to the scales, and the results are those of the suit under them."));
    dice.note({tr("The scales meld onto the suit, which is uncursed and gains no enchantment"), "melding/meld"});
    suit.uncurse();
    if (reading_.blessed()) {
        suit.curse_status = CurseStatus::Blessed;
    }
    if (game[setting::melding_erodeproofs]) {
        dice.note({tr("Melding erodeproofs the suit"), "melding/erodeproof"});
        suit.erodeproof = true;
    }
    if (confused_) {
        return as_dragon(dice, suit, true);
    }
    if (reading_.cursed() && game[setting::cursed_scroll_goes_on]) {
        dice.note(
            {tr("A cursed scroll goes on to work on the suit, judged by the scales' enchantment"), "melding/cursed"});
        ArmorReading on_suit = reading_;
        on_suit.judged_enchantment = scales_.enchantment;
        suit = steps_.read(dice, on_suit, suit);
    }
    if (later_scrolls_ > 0) {
        suit = steps_.read_many(dice, suit_reading_, suit, later_scrolls_, false);
    }
    return {suit, true};
}

Melded Melding::as_dragon(Dice& dice, const Enchanted& armor, bool melded) const {
    dice.assume(
        tr("You are in your own form, without unchanging or polymorph control, and the dragon is not genocided."));
    if (later_scrolls_ > 0) {
        dice.assume(tr("Once you are a dragon, you read no more of the scrolls."));
    }
    dice.note(
        {tr("With no suit to meld onto, or read while confused, the scroll makes you a dragon"), "melding/dragon"});
    dice.say("You merge with your scaly armor.", "became-dragon");
    return {armor, melded, true};
}

} // namespace farlook
