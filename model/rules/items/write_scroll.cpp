#include "model/mechanics/rolls.h"
#include "model/question/scenario.h"
#include "model/text/strings.h"

namespace farlook::rules {
namespace {

std::vector<std::string> writable_scrolls(const Game& game) {
    std::vector<std::string> names;
    for (const ItemKind& kind : game.items()) {
        if (kind.item_class == ItemClass::Scroll && kind.bare_name != "blank paper" && kind.bare_name != "mail") {
            names.push_back(kind.bare_name);
        }
    }
    return names;
}

class WriteScroll {
public:
    WriteScroll(const Game& game, const Given& given)
        : game_(&game),
          ink_(game.number("scroll-ink/" + replaced(given.text("name"), " ", "-"))),
          charges_(given.integer("charges")),
          luck_(given.integer("luck")),
          known_(given.flag("known")),
          guessing_die_(given.is("role", "wizard") ? game.number("write-scroll/wizard-die") : 15),
          hampered_(given.flag("blind") && game.flag("write-scroll/blindness-hampers")) {}

    Outcome operator()(Dice& dice) const {
        const int least = ink_ / 2;
        if (charges_ < least) {
            dice.note({tr("This scroll takes at least %1 charges").arg(least), "write-scroll/too-dry"});
            dice.say("Your marker is too dry to write that!");
            return Outcome().set("charges-used", 0);
        }
        const int cost =
            dice.uniform(least, 2 * least - 1, {tr("Charges that the writing needs"), "write-scroll/cost"});
        if (cost > charges_) {
            dice.note({tr("The marker runs out"), "write-scroll/dries"});
            dice.say("Your marker dries out!", "paper-wasted");
            return Outcome().happen("paper-wasted").set("charges-used", charges_);
        }
        return Outcome().happen(writes_correctly(dice) ? "written" : "paper-wasted").set("charges-used", cost);
    }

private:
    bool writes_correctly(Dice& dice) const {
        if (!known_ && !luck_roll_below(dice, *game_, guessing_die_, luck_, 1,
                                        {tr("You guess how to write an unknown scroll"), "write-scroll/guess"})) {
            dice.say(game_->word("write-scroll/unknown-message"), "paper-wasted");
            return false;
        }
        if (hampered_ && !luck_roll_below(dice, *game_, 3, luck_, 1,
                                          {tr("You write it correctly though blind"), "write-scroll/blind"})) {
            dice.say("You fail to write the scroll correctly and it disappears.", "paper-wasted");
            return false;
        }
        return true;
    }

    const Game* game_;
    int ink_;
    int charges_;
    int luck_;
    bool known_;
    int guessing_die_;
    bool hampered_;
};

} // namespace

Scenario write_scroll() {
    return {
        .name = "write-scroll",
        .activity = Activity::Getting,
        .question = tr("Will I manage to write this scroll with a magic marker, and at what cost?"),
        .keywords = {"magic marker", "write unknown scroll", "ink cost", "marker charges"},
        .parameters = {parameter::name("name", tr("Scroll"), writable_scrolls).required("enchant armor"),
                       parameter::flag("known", tr("Identified")),
                       parameter::integer("charges", tr("Charges in the marker"), 0, 127, 50), parameter::role(),
                       parameter::luck(), parameter::flag("blind", tr("Blind")).folded()},
        .events = {{"paper-wasted", tr("the blank scroll is wasted"), Severity::Bad},
                   {"written", tr("the scroll is written"), Severity::Good}},
        .otherwise = tr("the marker is too dry to begin"),
        .values = {{"charges-used", tr("charges used"), Quantity::Worse::Higher}},
        .assumptions = {tr("You write by name, not by label, on a blank scroll that you have seen."),
                        tr("A scroll that is not identified has not been called anything either.")},
        .rule = make_rule<WriteScroll>,
    };
}

} // namespace farlook::rules
