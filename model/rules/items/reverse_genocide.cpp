#include "model/mechanics/scrolls/dragons.h"
#include "model/mechanics/scrolls/summoning.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/text/indefinite_article.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> message_tells_of_one{"reverse-genocide/message-tells-of-one"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

constexpr int births_before_extinction = 120;

class ReverseGenocide {
public:
    ReverseGenocide(const Game& game, const Given& given)
        : dragon_(&given.monster()),
          births_left_(births_before_extinction - given.integer("born")),
          counts_in_message_(game[setting::message_tells_of_one]) {
        if (able_to_act(given).is_confused()) {
            Given::cannot(tr("you are confused, so the scroll would send in your own kind without asking"));
        }
    }

    Outcome operator()(Dice& dice) const {
        if (births_left_ == 0) {
            dice.note({tr("An extinct species cannot be sent in"), "reverse-genocide/extinct"});
            dice.say("Nothing happens.");
            return Outcome().happen("went-extinct").set("count", 0);
        }
        const int wanted = monsters_sent_in(dice);
        const bool extinct = wanted >= births_left_;
        if (extinct) {
            dice.note(
                {tr("The species dies out at %1 births").arg(births_before_extinction), "reverse-genocide/limit"});
        }
        const int count = std::min(wanted, births_left_);
        dice.say(count == 1 && counts_in_message_ ? "Sent in " + indefinite(dragon_->name) + dragon_->name + '.'
                                                  : "Sent in some " + dragon_->name + "s.");
        return Outcome().happen("went-extinct", extinct).set("count", count);
    }

private:
    const Species* dragon_;
    int births_left_;
    bool counts_in_message_;
};

} // namespace

Scenario reverse_genocide() {
    return {
        .name = "reverse-genocide",
        .activity = Activity::UsingItems,
        .question = tr("How many dragons come if I name one to a cursed scroll of genocide?"),
        .keywords = {"cursed genocide", "summon dragons", "get dragon scales", "extinction"},
        .parameters = {parameter::monster("monster", tr("Dragon"), is_colored_dragon).required("gray dragon"),
                       parameter::integer("born", tr("Already created"), 0, births_before_extinction, 0)
                           .explained(tr("How many of exactly that species this game has made"))},
        .events = {{"went-extinct", tr("the species is extinct afterwards"), Severity::Neutral}},
        .headline =
            [](const Answer& answer, const Given&) {
                const Distribution<Amount>& counts = answer.value("count");
                const std::string least = amount_text(counts.begin()->first);
                return counts.size() == 1
                           ? tr("Dragons that come: %1.").arg(least)
                           : tr("Dragons that come: %1 to %2.").arg(least).arg(amount_text(counts.rbegin()->first));
            },
        .otherwise = tr("the dragons come"),
        .values = {{"count", tr("dragons")}},
        .assumptions = {tr("There is room around you, and the species is not genocided.")},
        .rule = make_rule<ReverseGenocide>,
    };
}

} // namespace farlook::rules
