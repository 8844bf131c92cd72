#include "model/mechanics/hands.h"
#include "model/mechanics/scrolls/weapon_enchanting.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/items/enchanting.h"

namespace farlook::rules {
namespace {

class EnchantWeapon {
public:
    EnchantWeapon(const Game& game, const Given& given)
        : item_(item_to_enchant(given, is_weapon, tr("%1 is not a weapon or weapon-tool; try '+5 long sword'"))),
          scroll_(game, item_.artifact, given.curse_status("scroll")),
          confused_(able_to_act(given).is_confused()),
          times_(given.tries()) {
        const Character& her = given.her();
        if (item_.letter != '\0' && !item_.wielded && weapon_is_welded(her)) {
            Given::cannot(
                tr("your %1 is welded to your hand, so the scroll would go to that").arg(her.weapon()->kind->name));
        }
        if (!item_.wielded && her.form_has(Trait::NoHands)) {
            Given::cannot(tr("your form cannot wield a weapon"));
        }
        if (!item_.wielded) {
            check_able_to_wield(her, item_);
        }
        settle_enchantment(given, WeaponEnchanting::safe_limit);
    }

    Outcome operator()(Dice& dice) const {
        const Enchanted end = dice.repeat(
            Enchanted::from(item_), times_, {tr("After all the scrolls"), "enchant-weapon/rule"},
            [](const Enchanted& weapon) { return weapon.gone(); },
            [&](const Enchanted& weapon) {
                return confused_ ? scroll_.read_confused(dice, weapon) : scroll_.read(dice, weapon);
            });
        return enchanted_outcome(end).happen(scroll_.cursed() ? "became-worm-tooth" : "became-crysknife",
                                             end.changed_kind);
    }

private:
    Possession item_;
    WeaponEnchanting scroll_;
    bool confused_;
    Tries times_;
};

} // namespace

Scenario enchant_weapon() {
    return {
        .name = "enchant-weapon",
        .activity = Activity::Improving,
        .question = tr("What happens to my wielded weapon if I read enchant weapon?"),
        .keywords = {"safe to enchant", "overenchant", "evaporate", "make crysknife", "rustproof weapon"},
        .parameters = {parameter::item("item", tr("Weapon"), is_weapon).required("+5 long sword"), parameter::scroll(),
                       parameter::hero("confused"), parameter::times(most_scrolls)},
        .events = {{"evaporated", tr("the weapon evaporates"), Severity::Bad},
                   {"became-worm-tooth", tr("the crysknife becomes a worm tooth"), Severity::Bad},
                   {"became-crysknife", tr("the worm tooth becomes a crysknife"), Severity::Good},
                   {"erodeproofed", tr("the weapon ends up erodeproof"), Severity::Good}},
        .headline = [](const Answer& answer,
                       const Given&) { return risk_headline(answer, "evaporated", "enchantment"); },
        .otherwise = tr("the weapon survives"),
        .values = enchanted_values(),
        .assumptions = {tr("You wield the weapon before you read. A stack shares one fate.")},
        .supposes = enchantment_suppositions,
        .rule = make_rule<EnchantWeapon>,
    };
}

} // namespace farlook::rules
