#include "model/mechanics/generation/dragon_remains.h"
#include "model/mechanics/scrolls/dragons.h"
#include "model/question/scenario.h"
#include "model/rules/items/enchanting.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <optional>

namespace farlook::setting {
constexpr Setting<bool> pets_leave_scales{"kill-dragon/pets-leave-scales"};
constexpr Setting<bool> second_revival_ends_scales{"kill-dragon/second-revival-ends-scales"};
constexpr Setting<bool> summoned_leave_corpses{"kill-dragon/summoned-leave-corpses"};
constexpr Setting<bool> own_kills_stay_on_lava{"kill-dragon/own-kills-stay-on-lava"};
constexpr Setting<bool> has_rogue_level{"kill-dragon/has-rogue-level"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

/// The dragons of a color, and any unique one that has odds of its own.
Parameter dragon_parameter() {
    Parameter dragon = parameter::monster("monster", tr("Dragon"), is_colored_dragon).required("gray dragon");
    dragon.admits = [](const Species& species) { return is_colored_dragon(species) || species.name == "Tiamat"; };
    dragon.names = [colored = dragon.names](const Game& game) {
        std::vector<std::string> names = colored(game);
        if (game.support("kill-dragon") != Support::Unsupported) {
            for (const std::string& word : game[setting::kinds_with_own_odds]) {
                if (const Species* unique = game.find_monster(word)) {
                    names.push_back(unique->name);
                }
            }
        }
        return names;
    };
    return dragon;
}

class KillDragon {
public:
    KillDragon(const Game& game, const Given& given)
        : dragon_(&given.monster()),
          scales_one_in_(scale_odds(given.her(), *dragon_, given.flag("revived"))),
          assumes_wild_(!game[setting::pets_leave_scales]),
          assumes_one_revival_(given.flag("revived") && game[setting::second_revival_ends_scales]),
          assumes_unsummoned_(!game[setting::summoned_leave_corpses]),
          lava_spares_(given.is("terrain", "lava") && given.is("cause", "hero") &&
                       game[setting::own_kills_stay_on_lava]),
          nothing_left_(why_nothing_is_left(given)) {
        if (given.is("place", "rogue") && !game[setting::has_rogue_level]) {
            throw Unsupported(tr("%1 has no Rogue level; try place=ordinary").arg(game.name()));
        }
        if (given.flag("revived") && dragon_->has(Generation::NoCorpse)) {
            Given::refuse("revived", tr("%1 leaves no corpse to revive; try revived=no").arg(dragon_->name));
        }
        if (!has_shuffled_name(*dragon_)) {
            refuse_resisted_death(given);
        }
    }

    Outcome operator()(Dice& dice) const {
        if (assumes_wild_) {
            dice.assume(tr("The dragon is neither tame nor summoned: a pet leaves no scales in this game."));
        }
        if (assumes_unsummoned_) {
            dice.assume(tr("The dragon was not summoned: a summoned one leaves nothing in this game."));
        }
        if (assumes_one_revival_) {
            dice.assume(tr("It was revived only once: after a second time it leaves no scales."));
        }
        if (nothing_left_) {
            dice.note(*nothing_left_);
            return {};
        }
        if (lava_spares_) {
            dice.note({tr("What you kill yourself leaves its remains even on lava"), "kill-dragon/lava"});
        }
        const bool has_corpse = !dragon_->has(Generation::NoCorpse);
        if (has_corpse && !dragon_leaves_corpse(dice, *dragon_)) {
            return {};
        }
        Outcome outcome = Outcome().happen("corpse-left", has_corpse);
        if (!scales_one_in_) {
            dice.note({tr("Only adult dragons leave scales"), "kill-dragon/scales"});
        } else if (*scales_one_in_ == 0) {
            dice.note({tr("This dragon leaves no scales"), "kill-dragon/scales"});
        } else if (dice.one_in(*scales_one_in_, {tr("The dragon leaves scales"), "kill-dragon/scales"})) {
            dice.note({tr("Dropped scales are always uncursed and +0"), "kill-dragon/plain"});
            outcome.happen("scales-dropped").set("enchantment", 0).set("curse-status", "uncursed");
        }
        return outcome;
    }

private:
    void refuse_resisted_death(const Given& given) const {
        if (given.is("cause", "stoning") && dragon_->resists(Resistance::Stoning)) {
            Given::refuse("cause", tr("the %1 resists stoning; try cause=hero").arg(dragon_->name));
        }
        if (given.is("cause", "disintegration") &&
            (dragon_->resists(Resistance::Disintegration) || dragon_->name == "silver dragon")) {
            Given::refuse("cause", tr("the %1 resists or reflects disintegration; try cause=hero").arg(dragon_->name));
        }
    }

    /// Scales come only with the corpse.
    std::optional<Why> why_nothing_is_left(const Given& given) const {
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
        if (given.is("terrain", "lava") && !lava_spares_) {
            return Why{tr("Nothing is left over lava"), by_hero ? "kill-dragon/lava" : "kill-dragon/lava-by-monster"};
        }
        return std::nullopt;
    }

    const Species* dragon_;
    std::optional<int> scales_one_in_;
    bool assumes_wild_;
    bool assumes_one_revival_;
    bool assumes_unsummoned_;
    bool lava_spares_;
    std::optional<Why> nothing_left_;
};

} // namespace

Scenario kill_dragon() {
    return {
        .name = "kill-dragon",
        .activity = Activity::Fighting,
        .question = tr("What does a dragon leave when it dies?"),
        .keywords = {"get dragon scales", "scale drop chance", "dragon corpse", "revive dragon"},
        .parameters = {dragon_parameter(), parameter::flag("revived", tr("Revived before")),
                       parameter::choice("cause", tr("Killed by"), {"hero", "monster", "disintegration", "stoning"}),
                       parameter::choice("terrain", tr("Terrain"), {"floor", "pool", "lava"}),
                       parameter::choice("place", tr("Place"), {"ordinary", "rogue"}).folded(),
                       parameter::role().folded()},
        .events = {{"scales-dropped", tr("it leaves scales"), Severity::Good},
                   {"corpse-left", tr("it leaves a corpse"), Severity::Neutral}},
        .leads = {"scales-dropped"},
        .otherwise = tr("it leaves neither corpse nor scales"),
        .values = enchanted_values(),
        .assumptions = {tr("The dragon carries nothing, and is neither a clone nor a shapeshifter."),
                        tr("What sinks in a pool counts as left. A random extra object does not count.")},
        .rule = make_rule<KillDragon>,
    };
}

} // namespace farlook::rules
