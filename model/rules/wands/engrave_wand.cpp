#include "model/mechanics/wands/wand_engraving.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/wands/used_wand.h"
#include "model/text/strings.h"

#include <algorithm>
#include <set>

namespace farlook::rules {
namespace {

/// "ice-cubes+vanishes", or "none".
std::string sign_keys(const Signs& signs) {
    std::set<std::string> keys;
    for (const Sign& sign : signs) {
        keys.emplace(sign.key);
    }
    return keys.empty() ? "none" : joined({keys.begin(), keys.end()}, "+");
}

class EngraveWand {
public:
    EngraveWand(const Game& /*game*/, const Given& given)
        : her_(given.her()), wand_(wand_to_use(given)), old_(parse_old_writing(given.text("engraving"))) {
        check_able_to_engrave(her_, wand_);
    }

    Outcome operator()(Dice& dice) const {
        if (!wand_.charges_known) {
            dice.assume(fully_charged(wand_));
        }
        const WandEngraving engraving = engrave_with_wand(dice, her_, wand_, old_);
        for (const Sign& sign : engraving.signs) {
            if (!sign.message.empty()) {
                dice.say(typical_message(sign));
            }
        }
        Fate fate(her_);
        suffer_engraving(dice, her_, fate, wand_, engraving);
        Outcome outcome;
        outcome.happen("wrested", engraving.charge == Charge::Wrested).happen("exploded", engraving.exploded);
        if (fate.over()) {
            return outcome.record(fate);
        }
        const std::string sign = sign_keys(engraving.signs);
        return outcome.happen("identified", engraving.identified)
            .happen("wish", sign == "wish")
            .happen("blinded", engraving.blinded)
            .happen("crumbled", engraving.crumbled)
            .set("sign", sign)
            .set("monsters", engraving.monsters)
            .set("damage", damage_taken(her_, fate));
    }

private:
    Character her_;
    Possession wand_;
    OldWriting old_;
};

/// What she is likeliest to see.
Phrase engraving_headline(const Answer& answer, const Given& given) {
    Budget budget;
    Dice dice(budget);
    const Item wand = wand_to_use(given);
    const OldWriting old = parse_old_writing(given.text("engraving"));
    const auto seen = dice.explore([&] { return engrave_with_wand(dice, given.her(), wand, old).signs; });
    const auto& [signs, chance] =
        *std::ranges::max_element(seen, [](const auto& left, const auto& right) { return left.second < right.second; });
    std::vector<Phrase> parts;
    parts.reserve(signs.size());
    for (const Sign& sign : signs) {
        parts.push_back(sign.message.empty() ? sign_text(sign) : Phrase('"' + typical_message(sign) + '"'));
    }
    const Phrase what = signs.empty() ? tr("Nothing shows which wand it is.") : Phrase::list(parts, " ");
    std::vector<Phrase> sentences{chance == 1 ? what
                                              : tr("With a chance of %1: %2").arg(Phrase::odds(chance)).arg(what)};
    if (answer.chance("blinded") > 0) {
        sentences.push_back(chance_sentence(tr("the flash blinds you"), answer.chance("blinded")));
    }
    return Phrase::list(sentences, " ");
}

std::vector<Supposition> charge_suppositions(const Answer& /*answer*/, const Given& given) {
    if (given.item().charges_known) {
        return {};
    }
    return {{"item", tr("the wand has a charge left")}};
}

} // namespace

Scenario engrave_wand() {
    using enum Severity;
    return {
        .name = "engrave-wand",
        .activity = Activity::UsingItems,
        .question = tr("What will I see if I engrave with this wand?"),
        .keywords = {"engrave test", "engrave-identify", "test a wand", "write with wand"},
        .parameters = {used_wand_parameter("wand of sleep (0:5)"),
                       parameter::choice("engraving", tr("Written there already"), old_writing_names()),
                       parameter::hero("blind"), parameter::luck().folded(), parameter::hero("hp").folded(),
                       parameter::intrinsics({"half physical damage"}).folded()},
        .events = {{"died", tr("you die"), Fatal},
                   {"exploded", tr("the wand explodes"), Bad},
                   {"blinded", tr("the flash blinds you"), Bad},
                   {"crumbled", tr("the wand turns to dust"), Neutral},
                   {"wish", tr("you get a wish"), Good},
                   {"identified", tr("the game identifies the wand"), Good},
                   {"wrested", tr("you wrest a last charge"), Good}},
        .leads = {"identified"},
        .headline = engraving_headline,
        .otherwise = tr("the game does not identify the wand"),
        .values = {{"sign", tr("what you notice")},
                   {"monsters", tr("monsters made"), Quantity::Worse::Higher},
                   {"damage", tr("damage"), Quantity::Worse::Higher}},
        .assumptions = {tr("You have seen the wand but do not know its kind. You stand on bare floor, add to any "
                           "writing there, and write one letter."),
                        tr("Nothing hidden is near, and you can see or sense a monster that the wand makes.")},
        .supposes = charge_suppositions,
        .rule = make_rule<EngraveWand>,
    };
}

} // namespace farlook::rules
