#include "model/character/gear.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/reading/hero/hero.h"
#include "model/rules/able.h"
#include "model/rules/verdicts.h"
#include "model/text/strings.h"

#include <algorithm>
#include <optional>

namespace farlook::setting {
constexpr Setting<bool> priest_suggests_sums{"donate/priest-suggests-sums"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

constexpr int most_bought_protection = 20;

/// The points of a pasted armor class that her gear does not explain, if all that she wears is known.
std::optional<int> evident_protection(const Given& given) {
    const Hero* hero = given.question().hero.get();
    const auto may_hide_points = [](const HeroItem& item) {
        const ItemLine& line = item.line;
        const auto counts = [](const ItemKind* kind) {
            return kind->item_class == ItemClass::Armor || kind->name == "ring of protection" ||
                   kind->name == "amulet of guarding";
        };
        return (line.worn || line.use_unknown) && std::ranges::any_of(line.candidates, counts) &&
               (line.kind() == nullptr || (!line.enchantment && takes_enchantment(*line.kind())));
    };
    if (hero == nullptr || given.typed("protection") || !hero->armor_class || !hero->form.empty() ||
        !hero->unread.empty() || std::ranges::any_of(hero->inventory, may_hide_points) ||
        std::ranges::none_of(hero->inventory, [](const HeroItem& item) { return item.line.worn; })) {
        return std::nullopt;
    }
    const int points = 10 - armor_points(given.her().pack()) - given.her().armor_class();
    return points > 0 ? std::optional(points) : std::nullopt;
}

std::vector<Supposition> donation_suppositions(const Answer& /*answer*/, const Given& given) {
    if (const std::optional<int> points = evident_protection(given)) {
        return {{"protection", tr("Protection %1, as your armor class suggests").arg(*points)}};
    }
    return {};
}

class Donate {
public:
    Donate(const Game& game, const Given& given)
        : her_(given.her()),
          suggests_(game[setting::priest_suggests_sums]),
          offer_(parse_integer(given.text("offer"))),
          larger_(same_ignoring_case(given.text("offer"), "larger")),
          refusals_(given.integer("refusals")),
          evident_protection_(evident_protection(given)) {
        const bool follows_priest = larger_ || same_ignoring_case(given.text("offer"), "smaller");
        if (follows_priest && !suggests_) {
            Given::refuse("offer", tr("priests suggest no sums in %1; give a number of gold pieces").arg(game.name()));
        }
        constexpr long most_gold = 2'147'483'647;
        if (!follows_priest && (!offer_ || *offer_ < 0 || *offer_ > most_gold)) {
            Given::refuse("offer", suggests_ ? tr("give a number of gold pieces, or 'smaller' or 'larger'")
                                             : tr("give a number of gold pieces, such as 400"));
        }
        if (follows_priest && !given.states(Part::Gold)) {
            Given::refuse("gold", tr("the priest's sums depend on the gold that you carry openly; give it"));
        }
        gold_ = given.states(Part::Gold) ? her_.gold() : std::max(offer_.value_or(0), 1L);
        if (gold_ == 0) {
            Given::cannot(tr("you carry no gold openly"));
        }
        check_able_to_chat(her_);
    }

    Outcome operator()(Dice& dice) const {
        const long unit = suggests_ ? suggested_unit(dice) : 200L * her_.level();
        const long smaller = suggests_ ? unit * std::max(gold_ / (3 * unit), 1L) : unit;
        const long paid = std::min(offer_.value_or(larger_ ? 2 * smaller : smaller), gold_);
        const long kept = gold_ - paid;
        dice.note({tr("Protection takes %1 to %2 gold").arg(2 * smaller).arg((3 * smaller) - 1), "donate/rule"});
        const long tier = paid / smaller;
        const int after = tier != 2   ? protection()
                          : suggests_ ? bless_repeatedly(dice, paid / (2 * unit))
                                      : bless(dice, protection(), !her_.has_intrinsic(Property::Protection));
        return Outcome()
            .happen("cheapskate", paid > 0 && tier == 0 && kept > 2 * paid)
            .happen("clairvoyance", tier == 1 && (suggests_ || kept < 2 * paid))
            .happen("protection", after > protection())
            .set("protection-gained", after - protection())
            .set("paid", paid);
    }

private:
    int protection() const { return evident_protection_ ? *evident_protection_ : her_.protection(); }

    long suggested_unit(Dice& dice) const {
        const int least = 150 + (40 * refusals_);
        return long{her_.highest_level()} *
               dice.uniform(least, least + 100, {tr("The priest's rate for each experience level"), "donate/rule"});
    }

    int bless_repeatedly(Dice& dice, long times) const {
        return dice.repeat(
            protection(), times, {tr("Protection afterwards"), "donate/protection"},
            [](int points) { return points >= most_bought_protection; },
            [&](int points) { return bless(dice, points, true); });
    }

    static int bless(Dice& dice, int points, bool first_is_larger) {
        if (points == 0 && first_is_larger) {
            return dice.uniform(2, 4, {tr("Your first points of protection"), "donate/protection"});
        }
        const bool gains = points < most_bought_protection &&
                           (points < 9 || dice.one_in(points, {tr("You gain one more point"), "donate/protection"}));
        return gains ? points + 1 : points;
    }

    Character her_;
    bool suggests_;
    std::optional<long> offer_; ///< Empty for one of the priest's sums.
    bool larger_;
    int refusals_;
    std::optional<int> evident_protection_;
    long gold_ = 0;
};

/// An offer of the wrong size is told the right one, where that is fixed.
Phrase donation_headline(const Answer& answer, const Given& given) {
    const Character& her = given.her();
    const long least = 400L * her.level();
    const long most = (600L * her.level()) - 1;
    const long paid = std::get<long>(answer.value("paid").begin()->first);
    if (her.game()[setting::priest_suggests_sums] || (paid >= least && paid <= most)) {
        return {};
    }
    return Phrase::list(
        {event_sentence(answer, "protection"), tr("At your level it takes %1 to %2 gold.").arg(least).arg(most)}, " ");
}

std::vector<Phrase> shortfall_of_gold(const Answer& /*answer*/, const Given& given) {
    const std::optional<long> offer = parse_integer(given.text("offer"));
    if (!offer || !given.states(Part::Gold) || *offer <= given.her().gold()) {
        return {};
    }
    return {tr("You carry only %1 gold openly, and the priest takes all of it.").arg(given.her().gold())};
}

} // namespace

Scenario donate() {
    const auto sums = [](const Game& game) {
        return game[setting::priest_suggests_sums] ? std::vector<std::string>{"smaller", "larger"}
                                                   : std::vector<std::string>();
    };
    return {
        .name = "donate",
        .activity = Activity::Praying,
        .question = tr("Will this donation to a priest buy protection?"),
        .keywords = {"buy protection", "temple priest", "donation", "protection racket", "clairvoyance"},
        .parameters =
            {parameter::text("offer", tr("Offer"), sums).required("400"),
             parameter::hero("gold").explained(tr("What you carry openly; your offer, if not given.")),
             parameter::experience_level(), parameter::hero("protection"),
             parameter::integer("refusals", tr("Times that this priest was refused or stinted"), 0, 10000, 0).folded(),
             parameter::hero("lost-levels").folded()},
        .events = {{"cheapskate", tr("the priest calls you a cheapskate"), Severity::Bad},
                   {"protection", tr("you gain protection"), Severity::Good},
                   {"clairvoyance", tr("you become clairvoyant for a time"), Severity::Good}},
        .leads = {"protection"},
        .headline = donation_headline,
        .closing = shortfall_of_gold,
        .otherwise = tr("you gain neither protection nor clairvoyance"),
        .values = {{"protection-gained", tr("protection gained"), Quantity::Worse::Lower},
                   {"paid", tr("gold paid"), Quantity::Worse::Higher}},
        .assumptions = {tr("The priest is peaceful, awake and in an intact temple, and no gremlin has stolen your "
                           "protection.")},
        .supposes = donation_suppositions,
        .rule = make_rule<Donate>,
    };
}

} // namespace farlook::rules
