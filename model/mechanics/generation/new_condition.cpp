#include "model/mechanics/generation/new_condition.h"

#include "model/mechanics/rolls.h"

#include <map>
#include <string_view>

namespace farlook::setting {
constexpr Setting<Words> usually_cursed{"generation/usually-cursed"};
} // namespace farlook::setting

namespace farlook {
namespace {

int blessed_or_cursed_one_in(const ItemKind& kind) {
    using enum ItemClass;
    static const std::map<ItemClass, int> classes{{Weapon, 10}, {Armor, 10},     {Amulet, 10}, {Potion, 4},
                                                  {Scroll, 4},  {Spellbook, 17}, {Wand, 17},   {Ring, 3}};
    static const std::map<std::string_view, int> kinds{{"tin", 10},           {"tallow candle", 5}, {"wax candle", 5},
                                                       {"brass lantern", 5},  {"oil lamp", 5},      {"magic lamp", 2},
                                                       {"can of grease", 10}, {"crystal ball", 2},  {"figurine", 4}};
    if (const auto found = classes.find(kind.item_class); found != classes.end()) {
        return found->second;
    }
    const auto found = kinds.find(kind.name);
    return found != kinds.end() ? found->second : 0;
}

class ConditionMaker {
public:
    ConditionMaker(Dice& dice, const ConditionRecipe& recipe, int experience_level)
        : dice_(dice), recipe_(recipe), experience_level_(experience_level) {}

    NewCondition make() {
        constexpr NewCondition cursed{0, CurseStatus::Cursed};
        switch (recipe_.item_class) {
        case ItemClass::Weapon:
            if (dice_.one_in(11, {tr("It is well made"), "generation/weapon"})) {
                return improved();
            }
            return dice_.one_in(10, {tr("It is badly made, and cursed"), "generation/weapon"}) ? spoiled() : plain();
        case ItemClass::Armor:
            if (is_bad(11, "generation/armor")) {
                return spoiled();
            }
            return dice_.one_in(10, {tr("It is well made"), "generation/armor"}) ? improved() : plain();
        case ItemClass::Ring:
            if (recipe_.enchanted_ring) {
                return enchanted_ring();
            }
            return is_bad(9, "generation/ring") ? cursed : NewCondition();
        case ItemClass::Amulet:
            return recipe_.usually_cursed && is_bad(1, "generation/amulet") ? cursed : plain();
        default:
            return recipe_.usually_cursed ? cursed : plain();
        }
    }

private:
    bool is_bad(long one_in, std::string_view source) {
        return dice_.chance(9, recipe_.usually_cursed ? 10 : 10 * one_in, {tr("It is made cursed"), source});
    }

    int points() {
        return dice_.draw({tr("Points of enchantment"), "generation/points"},
                          [&] { return escalating(3, experience_level_); });
    }

    NewCondition plain() {
        if (recipe_.touched_one_in == 0 ||
            !dice_.one_in(recipe_.touched_one_in, {tr("It is blessed or cursed"), "generation/bless-or-curse"})) {
            return {};
        }
        const bool cursed = dice_.one_in(2, {tr("It is cursed"), "generation/bless-or-curse"});
        return {0, cursed ? CurseStatus::Cursed : CurseStatus::Blessed};
    }

    NewCondition improved() {
        const bool blessed = dice_.one_in(2, {tr("It is blessed"), "generation/item"});
        return {points(), blessed ? CurseStatus::Blessed : CurseStatus::Uncursed};
    }

    NewCondition spoiled() { return {-points(), CurseStatus::Cursed}; }

    NewCondition enchanted_ring() {
        constexpr std::string_view source = "generation/ring";
        NewCondition ring = plain();
        if (dice_.one_in(10, {tr("Its bonus is 0 to 3, less 0 to 2"), source})) {
            ring.enchantment = dice_.uniform(0, 3, {tr("Added"), source});
            ring.enchantment -= dice_.uniform(0, 2, {tr("Taken off"), source});
        } else {
            const bool follows = ring.curse_status != CurseStatus::Uncursed &&
                                 dice_.chance(9, 10, {tr("Its sign follows its curse status"), source});
            const bool negative = follows ? ring.curse_status == CurseStatus::Cursed
                                          : dice_.one_in(2, {tr("Its bonus is negative"), source});
            ring.enchantment = negative ? -points() : points();
        }
        if (ring.enchantment < 0 && dice_.chance(4, 5, {tr("A negative ring is cursed"), source})) {
            ring.curse_status = CurseStatus::Cursed;
        }
        return ring;
    }

    Dice& dice_;
    const ConditionRecipe& recipe_;
    int experience_level_;
};

} // namespace

Phrase NewCondition::describe() const {
    const Phrase status = curse_status == CurseStatus::Cursed    ? tr("cursed")
                          : curse_status == CurseStatus::Blessed ? tr("blessed")
                                                                 : tr("uncursed");
    return enchantment == 0 ? status
                            : Phrase::list({status, (enchantment > 0 ? "+" : "") + std::to_string(enchantment)}, " ");
}

ConditionRecipe::ConditionRecipe(const Game& game, const ItemKind& kind)
    : item_class(kind.item_class),
      usually_cursed(game.lists(setting::usually_cursed, kind.name)),
      enchanted_ring(kind.item_class == ItemClass::Ring && kind.has(ItemFlag::Charged)),
      touched_one_in(blessed_or_cursed_one_in(kind)) {}

NewCondition new_condition(Dice& dice, const ConditionRecipe& recipe, int experience_level) {
    return ConditionMaker(dice, recipe, experience_level).make();
}

} // namespace farlook
