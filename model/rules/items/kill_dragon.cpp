#include "model/rules/items/dragons.h"
#include "model/rules/items/enchanting.h"
#include "model/rules/items/scenarios.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <optional>

namespace farlook::rules {
namespace {

/// The N of "one in N", 0 for never, or nothing for a dragon that is too young. The first word of a dragon's name, or
/// the hero's role, has odds of its own if a setting lists it.
std::optional<int> scale_odds(const Game& game, const Given& given) {
    const Species& dragon = given.monster();
    const std::string first_word = dragon.name.substr(0, dragon.name.find(' '));
    const auto lists = [&](const char* key, const std::string& word) {
        const std::vector<std::string> words = split(game.word(key), ',');
        return std::find(words.begin(), words.end(), word) != words.end();
    };
    const std::string odds = given.flag("revived") ? "revived-scales-one-in" : "scales-one-in";
    if (lists("kill-dragon/kinds-without-scales", first_word)) {
        return 0;
    }
    if (lists("kill-dragon/kinds-with-own-odds", first_word)) {
        return game.number("kill-dragon/" + first_word + '-' + odds);
    }
    if (has_shuffled_name(dragon) ? first_word == "baby" : scales_of(game, dragon) == nullptr) {
        return std::nullopt;
    }
    const std::string& role = given.text("role");
    return game.number("kill-dragon/" + (lists("kill-dragon/roles-with-own-odds", role) ? role + '-' : "") + odds);
}

class KillDragon {
public:
    KillDragon(const Game& game, const Given& given)
        : dragon_(&given.monster()),
          scales_one_in_(scale_odds(game, given)),
          assumes_wild_(!game.flag("kill-dragon/pets-leave-scales")),
          assumes_one_revival_(given.flag("revived") && game.flag("kill-dragon/second-revival-ends-scales")),
          nothing_left_(why_nothing_is_left(given)) {
        if (nothing_left_ && game.find_citation(nothing_left_->source) == nullptr) {
            throw Unsupported("in " + game.name() +
                              " Farlook cannot say what a dragon leaves after that death, or the game has no such "
                              "place; try cause=hero terrain=floor place=ordinary");
        }
        if (given.is("cause", "stoning") && !has_shuffled_name(*dragon_) && dragon_->resists(Resistance::Stoning)) {
            Given::refuse("cause", "the " + dragon_->name + " resists stoning; try cause=hero");
        }
        if (given.is("cause", "disintegration") &&
            (dragon_->resists(Resistance::Disintegration) || dragon_->name == "silver dragon")) {
            Given::refuse("cause", "the " + dragon_->name + " resists or reflects disintegration; try cause=hero");
        }
    }

    Outcome operator()(Dice& dice) const {
        if (assumes_wild_) {
            dice.assume(tr("The dragon is neither tame nor summoned: a pet leaves no scales in this game."));
        }
        if (assumes_one_revival_) {
            dice.assume(tr("It was revived only once: after a second time it leaves no scales."));
        }
        if (nothing_left_) {
            dice.note(*nothing_left_);
            return {};
        }
        if (!leaves_corpse(dice)) {
            return {};
        }
        Outcome outcome = Outcome().happen("corpse-left");
        if (!scales_one_in_) {
            dice.note({tr("Only adult dragons leave scales"), "kill-dragon/scales"});
        } else if (*scales_one_in_ == 0) {
            dice.note({tr("This kind of dragon never leaves scales"), "kill-dragon/scales"});
        } else if (dice.one_in(*scales_one_in_, {tr("The dragon leaves scales"), "kill-dragon/scales"})) {
            dice.note({tr("Dropped scales are always uncursed and +0"), "kill-dragon/plain"});
            outcome.happen("scales-dropped").set("enchantment", 0).set("curse-status", "uncursed");
        }
        return outcome;
    }

private:
    /// Scales come only with the corpse.
    static std::optional<Why> why_nothing_is_left(const Given& given) {
        const bool by_hero = given.is("cause", "hero");
        if (given.is("cause", "disintegration")) {
            return Why{tr("Disintegration leaves no corpse, and so no scales"), "kill-dragon/disintegration"};
        }
        if (given.is("cause", "stoning")) {
            return Why{tr("Stoning leaves a statue, and no scales"), "kill-dragon/stoning"};
        }
        if (given.is("place", "rogue")) {
            return Why{tr("Nothing leaves a corpse on the Rogue level"),
                       by_hero ? "kill-dragon/rogue" : "kill-dragon/rogue-by-monster"};
        }
        if (given.is("terrain", "lava")) {
            return Why{tr("Nothing is left over lava"), by_hero ? "kill-dragon/lava" : "kill-dragon/lava-by-monster"};
        }
        return std::nullopt;
    }

    bool leaves_corpse(Dice& dice) const {
        if (dragon_->size >= Size::Large) {
            dice.note({tr("A large monster always leaves a corpse"), "kill-dragon/corpse"});
            return true;
        }
        const int odds = 2 + (dragon_->frequency < 2 ? 1 : 0) + (dragon_->size == Size::Tiny ? 1 : 0);
        return dice.one_in(odds, {tr("It leaves a corpse"), "kill-dragon/corpse"});
    }

    const Species* dragon_;
    std::optional<int> scales_one_in_;
    bool assumes_wild_;
    bool assumes_one_revival_;
    std::optional<Why> nothing_left_;
};

} // namespace

Scenario kill_dragon() {
    return {
        .name = "kill-dragon",
        .question = tr("What does a dragon leave when it dies?"),
        .keywords = {"get dragon scales", "scale drop chance", "dragon corpse", "revive dragon"},
        .parameters = {parameter::monster("monster", tr("Dragon"), is_colored_dragon).required("gray dragon"),
                       parameter::flag("revived", tr("Revived before")),
                       parameter::choice("cause", tr("Killed by"), {"hero", "monster", "disintegration", "stoning"}),
                       parameter::choice("terrain", tr("Terrain"), {"floor", "pool", "lava"}),
                       parameter::choice("place", tr("Place"), {"ordinary", "rogue"}).folded(),
                       parameter::role().folded()},
        .events = {{"scales-dropped", tr("it leaves scales"), Severity::Good},
                   {"corpse-left", tr("it leaves a corpse"), Severity::Neutral}},
        .otherwise = tr("it leaves neither corpse nor scales"),
        .values = enchanted_values(),
        .assumptions = {tr("The dragon carries nothing, and is neither a clone nor a shapeshifter."),
                        tr("What sinks in a pool counts as left. A random extra object does not count.")},
        .rule = make_rule<KillDragon>,
    };
}

} // namespace farlook::rules
