#include "model/mechanics/rolls.h"
#include "model/mechanics/scrolls/ink.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/verdicts.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> blindness_hampers_writing{"write-scroll/blindness-hampers"};
constexpr Setting<int> wizards_writing_die{"write-scroll/wizard-die"};
constexpr Setting<std::string> unknown_scroll_message{"write-scroll/unknown-message"};
} // namespace farlook::setting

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

/// She can take a thing out of a container first.
void collect_belongings(const std::vector<Possession>& items, std::vector<const Possession*>& all) {
    for (const Possession& item : items) {
        all.push_back(&item);
        collect_belongings(item.contents, all);
    }
}

std::vector<const Possession*> belongings_of(const Character& her) {
    std::vector<const Possession*> all;
    collect_belongings(her.pack(), all);
    return all;
}

/// Those of her fullest marker, unless the question says.
int marker_charges(const Given& given) {
    const Possession* fullest = nullptr;
    for (const Possession* item : belongings_of(given.her())) {
        if (item->is("magic marker") &&
            (fullest == nullptr ||
             std::pair(item->charges_known, item->charges) > std::pair(fullest->charges_known, fullest->charges))) {
            fullest = item;
        }
    }
    if (given.typed("charges") || fullest == nullptr) {
        return given.integer("charges");
    }
    if (!fullest->charges_known) {
        Given::refuse("charges", tr("your marker does not show its charges; give a guess, as in 'charges=50'"));
    }
    return fullest->charges;
}

bool knows_scroll(const Given& given, const ItemKind& scroll) {
    if (given.typed("known")) {
        return given.flag("known");
    }
    const Character& her = given.her();
    return her.knows(scroll) || std::ranges::any_of(belongings_of(her), [&](const Possession* item) {
               return item->kind == &scroll && item->identified;
           });
}

class WriteScroll {
public:
    WriteScroll(const Game& game, const Given& given)
        : game_(&game),
          scroll_(&game.item("scroll of " + given.text("name"))),
          charges_(marker_charges(given)),
          known_(knows_scroll(given, *scroll_)),
          her_(able_to_act(given)),
          hampered_(her_.is_blind() && game[setting::blindness_hampers_writing]) {
        check_has_hands(her_);
        if (her_.is(Condition::SlipperyFingers)) {
            Given::cannot(tr("your fingers are slippery, and would drop the marker"));
        }
    }

    Outcome operator()(Dice& dice) const {
        const int least = scroll_ink(*scroll_) / 2;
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
    int guessing_die() const { return her_.role_is("wizard") ? (*game_)[setting::wizards_writing_die] : 15; }

    bool writes_correctly(Dice& dice) const {
        if (!known_ && !luck_roll_below(dice, *game_, guessing_die(), her_.luck(), 1,
                                        {tr("You guess how to write an unknown scroll"), "write-scroll/guess"})) {
            dice.say((*game_)[setting::unknown_scroll_message], "paper-wasted");
            return false;
        }
        if (hampered_ && !luck_roll_below(dice, *game_, 3, her_.luck(), 1,
                                          {tr("You write it correctly though blind"), "write-scroll/blind"})) {
            dice.say("You fail to write the scroll correctly and it disappears.", "paper-wasted");
            return false;
        }
        return true;
    }

    const Game* game_;
    const ItemKind* scroll_;
    int charges_;
    bool known_;
    Character her_;
    bool hampered_;
};

/// A paste may leave out her discoveries and her marker, and the answer hangs on both.
Phrase writing_headline(const Answer& answer, const Given& given) {
    const Question& question = given.question();
    if (!question.hero) {
        return {};
    }
    std::vector<Phrase> sentences{event_sentence(answer, "written")};
    if (!given.typed("known") && !knows_scroll(given, question.game->item("scroll of " + given.text("name")))) {
        sentences.push_back(tr("That is if you have not identified it; if you have, give known=yes."));
    }
    const auto is_marker = [](const Possession* item) { return item->is("magic marker"); };
    if (!given.typed("charges") && std::ranges::none_of(belongings_of(given.her()), is_marker)) {
        sentences.push_back(
            tr("Your pack shows no magic marker, so this is for one with %1 charges.").arg(given.integer("charges")));
    }
    return Phrase::list(std::move(sentences), " ");
}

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
                       parameter::luck(), parameter::hero("blind").folded()},
        .events = {{"paper-wasted", tr("the blank scroll is wasted"), Severity::Bad},
                   {"written", tr("the scroll is written"), Severity::Good}},
        .leads = {"written"},
        .headline = writing_headline,
        .otherwise = tr("the marker is too dry to begin"),
        .values = {{"charges-used", tr("charges used"), Quantity::Worse::Higher}},
        .assumptions = {tr("You write by name, not by label, on a blank scroll that you have seen."),
                        tr("A scroll that is not identified has not been called anything either.")},
        .rule = make_rule<WriteScroll>,
    };
}

} // namespace farlook::rules
