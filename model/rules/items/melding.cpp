#include "model/rules/items/melding.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::rules {
namespace {

Outcome merge_into_dragon(Dice& dice, const Enchanted& armor) {
    dice.assume(
        tr("You are in your own form, without unchanging or polymorph control, and the dragon is not genocided."));
    dice.note(
        {tr("With no suit to meld onto, or read while confused, the scroll makes you a dragon"), "melding/dragon"});
    dice.say("You merge with your scaly armor.", "became-dragon");
    return enchanted_outcome(armor).happen("became-dragon");
}

Enchanted suit_to_meld_onto(const Game& game, const Given& given) {
    const Item suit = given.item("suit");
    if (suit.kind->slot != Slot::Suit) {
        Given::refuse("suit", in_quotes(suit.kind->name) + " is not a suit of body armor; try 'plate mail'");
    }
    if (suit.artifact != nullptr && game.flag("melding/artifacts-may-refuse")) {
        throw Unsupported("some artifacts refuse dragon scales in " + game.name() +
                          ", and Farlook does not model that");
    }
    return Enchanted::from(suit);
}

} // namespace

Melding::Melding(const Given& given, const ArmorSteps& steps, const ArmorReading& reading, const Enchanted& scales)
    : steps_(steps), reading_(reading), scales_(scales), confused_(given.flag("confused")) {
    const Game& game = *reading.game;
    if (given.changed("times")) {
        Given::refuse("times",
                      "one scroll melds the scales or makes you a dragon; use times=1, then ask about the suit");
    }
    if (given.has("suit")) {
        suit_ = suit_to_meld_onto(game, given);
    }
    const bool identified = !given.flag("unidentified");
    only_erodeproofs_ =
        confused_ && !game.flag(identified ? "melding/works-confused" : "melding/works-confused-unidentified");
    if (identified && suit_ && reading.cursed() && !confused_ &&
        game.flag("melding/known-cursed-scroll-is-undefined")) {
        throw Unsupported(
            "with an identified cursed scroll " + game.name() +
            " goes on to use the scales that it has just freed, so the outcome cannot be known; try unidentified=yes");
    }
}

Outcome Melding::operator()(Dice& dice) const {
    if (only_erodeproofs_) {
        Enchanted scales = scales_;
        steps_.read_confused(dice, reading_, scales);
        return enchanted_outcome(scales);
    }
    return suit_ ? onto_suit(dice, *suit_) : without_suit(dice);
}

Outcome Melding::without_suit(Dice& dice) const {
    dice.assume(tr("You wear no suit under the scales."));
    if (reading_.game->flag("melding/bare-scales-are-enchanted-first")) {
        if (reading_.cursed()) {
            return enchanted_outcome(steps_.read(dice, reading_, scales_));
        }
        if (steps_.evaporates(dice, reading_, scales_)) {
            return enchanted_outcome(scales_.evaporated());
        }
    }
    return merge_into_dragon(dice, scales_);
}

Outcome Melding::onto_suit(Dice& dice, Enchanted suit) const {
    const Game& game = *reading_.game;
    dice.assume(tr("The scroll goes to the scales, and the results are those of the suit under them."));
    dice.note({tr("The scales meld onto the suit, which is uncursed and gains no enchantment"), "melding/meld"});
    suit.uncurse();
    if (reading_.blessed()) {
        suit.curse_status = CurseStatus::Blessed;
    }
    if (game.flag("melding/erodeproofs")) {
        dice.note({tr("Melding erodeproofs the suit"), "melding/erodeproof"});
        suit.erodeproof = true;
    }
    if (confused_) {
        return merge_into_dragon(dice, suit).happen("melded");
    }
    if (reading_.cursed() && game.flag("melding/cursed-scroll-goes-on")) {
        dice.note(
            {tr("A cursed scroll goes on to work on the suit, judged by the scales' enchantment"), "melding/cursed"});
        ArmorReading on_suit = reading_;
        on_suit.judged_enchantment = scales_.enchantment;
        suit = steps_.read(dice, on_suit, suit);
    }
    return enchanted_outcome(suit).happen("melded");
}

} // namespace farlook::rules
