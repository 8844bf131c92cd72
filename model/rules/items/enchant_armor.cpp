#include "model/rules/items/enchant_armor_steps.h"
#include "model/rules/items/scenarios.h"

namespace farlook::rules {
namespace {

bool is_piece_of_armor(const ItemKind& kind) {
    return kind.item_class == ItemClass::Armor;
}

class EnchantArmor {
public:
    EnchantArmor(const Game& game, const Given& given)
        : steps_(ArmorSteps::of(game)),
          start_(Enchanted::from(item_to_enchant(given, is_piece_of_armor, "armor; try '+3 gray dragon scales'"))),
          reading_{&game, given.curse_status("scroll"), steps_.is_special(*start_.kind, given.text("role"))},
          confused_(given.flag("confused")),
          times_(given.tries()) {}

    Outcome operator()(Dice& dice) const {
        const Enchanted end = dice.repeat(
            start_, times_, {tr("After all the scrolls"), "enchant-armor/rule"},
            [](const Enchanted& armor) { return armor.gone(); },
            [&](const Enchanted& armor) { return confused_ ? read_confused(dice, armor) : read(dice, armor); });
        return enchanted_outcome(end).happen("became-mail", end.changed_kind);
    }

private:
    Enchanted read_confused(Dice& dice, Enchanted armor) const {
        dice.note({tr("Read while confused, the scroll only gives or takes erodeproofing"), "enchant-armor/confused"});
        armor.erodeproof = !reading_.cursed();
        if (armor.erodeproof) {
            const char* covering = armor.kind->slot == Slot::Shield ? "layer!" : "shield!";
            dice.say(your_item(*armor.kind) + " is covered by a shimmering golden " + covering, "erodeproofed");
        } else {
            dice.say(your_item(*armor.kind) + " is covered by a mottled black glow!");
        }
        return armor;
    }

    Enchanted read(Dice& dice, Enchanted armor) const {
        if (steps_.evaporates(dice, reading_, armor)) {
            dice.say(glow(*armor.kind, true) + " for a while, then evaporates.", "evaporated");
            return armor.evaporated();
        }
        const int points = steps_.points(dice, reading_, armor);
        if (steps_.changes_scales(dice, reading_, points, armor)) {
            return armor;
        }
        dice.say(glow(*armor.kind, points == 0) + (points * points > 1 ? " for a while." : " for a moment."));
        armor.enchantment += points;
        if (reading_.scroll != CurseStatus::Uncursed) {
            armor.curse_status = reading_.scroll;
        } else {
            armor.uncurse();
        }
        return armor;
    }

    /// The color goes unsaid if the piece has it already.
    std::string glow(const ItemKind& kind, bool violently) const {
        const std::string color = reading_.cursed() ? "black" : "silver";
        const bool same_color =
            kind.name.starts_with(color + " dragon") || (!reading_.cursed() && kind.name == "shield of reflection");
        return your_item(kind) + (violently ? " violently glows" : " glows") + (same_color ? "" : ' ' + color);
    }

    ArmorSteps steps_;
    Enchanted start_;
    ArmorReading reading_;
    bool confused_;
    Tries times_;
};

} // namespace

Scenario enchant_armor() {
    return {
        .name = "enchant-armor",
        .question = tr("What happens to my armor if I read enchant armor?"),
        .keywords = {"safe to enchant", "overenchant", "evaporate", "make dragon scale mail", "erodeproof",
                     "rustproof armor"},
        .parameters = {parameter::item("item", tr("Armor"), is_piece_of_armor).required("+3 gray dragon scales"),
                       parameter::scroll(), parameter::flag("confused", tr("Confused")), parameter::role().folded(),
                       parameter::times(10)},
        .events = {{"evaporated", tr("the armor evaporates"), Severity::Bad},
                   {"became-mail", tr("the scales become scale mail"), Severity::Good},
                   {"erodeproofed", tr("the armor ends up erodeproof"), Severity::Good}},
        .otherwise = tr("the armor survives"),
        .values = enchanted_values(),
        .assumptions = {tr("It is the only armor that you wear; otherwise the scroll may pick another piece.")},
        .rule = make_rule<EnchantArmor>,
    };
}

} // namespace farlook::rules
