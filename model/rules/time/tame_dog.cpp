#include "model/mechanics/eating/pet_food.h"
#include "model/mechanics/gift_throw.h"
#include "model/mechanics/harm/defences.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/time/game_time.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook::setting {
constexpr Setting<bool> announces_peace{"tame-dog/announces-peace"};
constexpr Setting<bool> scroll_announces_result{"tame-dog/scroll-announces-result"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

/// Monsters with a post or a part in the story each answer to taming in a way of their own.
bool is_ordinary_target(const Species& species) {
    return !species.has(Generation::Unique) && !species.has(Trait::Minion) && species.sound != Sound::Sell &&
           species.sound != Sound::Priest && species.sound != Sound::Guard;
}

bool can_be_pet(const Character& her, const Species& species) {
    constexpr std::array bars{Trait::Human, Trait::WantsAmulet, Trait::WantsBell, Trait::WantsBook,
                              Trait::WantsCandelabrum};
    return (!species.has(Trait::Demon) || her.form_has(Trait::Demon)) &&
           std::none_of(bars.begin(), bars.end(), [&](Trait trait) { return species.has(trait); });
}

bool is_taming_item(const ItemKind& kind) {
    return kind.item_class == ItemClass::Food || kind.name == "scroll of taming";
}

void check_taming_item(const Item& item) {
    if (!is_taming_item(*item.kind)) {
        Given::refuse(
            "item",
            tr("%1 is neither food nor a scroll of taming; try 'tripe ration'").arg(in_quotes(item.kind->name)));
    }
    if (item.is("corpse") && item.species == nullptr) {
        Given::refuse("item", tr("say whose corpse it is, as in 'jackal corpse'"));
    }
    if (item.species != nullptr && !item.is("tin") &&
        (item.species->has(DamageKind::Stoning) || (item.is("egg") && item.species->name == "pyrolisk"))) {
        Given::refuse("item", tr("that is a weapon rather than a treat; try 'tripe ration'"));
    }
}

class TameDog {
public:
    TameDog(const Game& game, const Given& given)
        : time_(given),
          monster_(&given.monster()),
          item_(given.item()),
          her_(given.her()),
          level_given_(given.has("monster-level")),
          level_(level_of(her_, given.foe())),
          announces_peace_(game[setting::announces_peace]),
          scroll_announces_(game[setting::scroll_announces_result]) {
        check_taming_item(item_);
        if (item_.is("scroll of taming")) {
            check_not_overtaxed(her_);
        } else {
            check_able_to_throw(her_);
            befriends_ = food_befriends(game, *monster_, item_);
            eaten_ = befriended_monster_eats(game, *monster_, item_);
        }
    }

    Outcome operator()(Dice& dice) const { return item_.is("scroll of taming") ? read_scroll(dice) : throw_food(dice); }

private:
    Outcome read_scroll(Dice& dice) const {
        if (item_.cursed()) {
            dice.note({tr("A cursed scroll only angers monsters"), "tame-dog/cursed-scroll"});
            return {};
        }
        if (resists(dice)) {
            return {};
        }
        if (monster_->has(Trait::Were)) {
            dice.assume(tr("It is in animal shape; in human shape it only becomes peaceful."));
        }
        const bool tamed = can_be_pet(her_, *monster_);
        dice.note({tamed ? tr("The moon does not hinder taming by magic")
                         : tr("Humans, demons and covetous monsters cannot be tamed"),
                   tamed ? "tame-dog/full-moon" : "tame-dog/untamable"});
        if (scroll_announces_) {
            dice.say("The neighborhood is friendlier.", tamed ? "tamed" : "peaceful");
        }
        return Outcome().happen(tamed ? "tamed" : "peaceful");
    }

    bool resists(Dice& dice) const {
        if (monster_->magic_resistance == 0) {
            return false;
        }
        if (!level_given_) {
            dice.assume(tr("The monster is of level %1; it would resist more often at a higher one.").arg(level_));
        }
        return monster_resists(dice, her_, *monster_, level_, ItemClass::Scroll);
    }

    Outcome throw_food(Dice& dice) const {
        if (!befriends_) {
            dice.note({tr("That food cannot make peace with this monster"), "tame-dog/befriend"});
            return {};
        }
        if (!gift_flies_true(dice, her_, item_)) {
            return {};
        }
        if ((item_.is("egg") || item_.is("cream pie")) &&
            dice.chance(her_.dexterity() - 1, 25, {tr("It splatters on the monster instead"), "tame-dog/splat"})) {
            return {};
        }
        dice.note({tr("Thrown food makes it peaceful at least"), "tame-dog/rule"});
        if (announces_peace_) {
            dice.say(monster_message(*monster_, " seems more amiable."));
        }
        if (item_.is("corpse")) {
            dice.assume(tr("The corpse is less than 50 turns old."));
        }
        if (!eaten_) {
            dice.note({tr("It does not eat that"), "tame-dog/appetite"});
            return Outcome().happen("peaceful");
        }
        const bool moonstruck =
            monster_->class_name == "dog or other canine" && time_.full_moon(dice) && time_.night(dice) &&
            dice.chance(5, 6, {tr("On a full-moon night a canine spurns food"), "tame-dog/full-moon"});
        return Outcome().happen(moonstruck ? "peaceful" : "tamed");
    }

    GameTime time_;
    const Species* monster_;
    Item item_;
    Character her_;
    bool level_given_;
    int level_;
    bool announces_peace_;
    bool scroll_announces_;
    bool befriends_ = false;
    bool eaten_ = false;
};

std::vector<Supposition> taming_suppositions(const Answer& answer, const Given& given) {
    const bool heeds_moon = given.monster().class_name == "dog or other canine" && !given.item().is("scroll of taming");
    return heeds_moon ? ordinary_day_suppositions(answer, given) : std::vector<Supposition>();
}

} // namespace

Scenario tame_dog() {
    return {
        .name = "tame-dog",
        .activity = Activity::Pets,
        .question = tr("Does one try tame the hostile animal next to you?"),
        .keywords = {"tame", "throw food", "tripe", "scroll of taming", "new pet", "dog", "cat", "horse"},
        .parameters = {parameter::when(),
                       parameter::monster("monster", tr("Monster"), is_ordinary_target).by_default("dog"),
                       parameter::item("item", tr("Item"), is_taming_item)
                           .by_default("tripe ration")
                           .explained(tr("Food to throw, or a scroll of taming to read")),
                       parameter::attribute("dexterity").explained(tr("Matters for eggs and cream pies")).folded(),
                       parameter::foe("monster-level").explained(tr("Matters when it can resist the scroll")).folded()},
        .events = {{"tamed", tr("it is tamed"), Severity::Good}, {"peaceful", tr("it becomes peaceful, but not tame")}},
        .leads = {"tamed"},
        .otherwise = tr("it stays hostile"),
        .assumptions = {moon_fixed_at_start(), tr("The monster is awake and able to move."),
                        tr("The monster is within range of thrown food.")},
        .supposes = taming_suppositions,
        .rule = make_rule<TameDog>};
}

} // namespace farlook::rules
