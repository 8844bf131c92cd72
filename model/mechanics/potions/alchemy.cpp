#include "model/mechanics/potions/alchemy.h"

#include <algorithm>

#include "model/mechanics/generation/item_odds.h"
#include "model/mechanics/potions/vapor.h"

namespace farlook::setting {
constexpr Setting<bool> part_of_a_stack_mixes{"alchemy/only-part-of-a-stack-mixes"};
constexpr Setting<bool> diluted_mix_in_pairs{"alchemy/only-two-diluted-potions-mix"};
constexpr Setting<bool> enlightenment_ferments_juice{"alchemy/enlightenment-into-juice-makes-booze"};
constexpr Setting<bool> lit_oil_explodes{"alchemy/lit-oil-explodes"};
constexpr Setting<int> blast_odds_in_smock{"alchemy/odds-of-a-blast-in-a-smock"};
} // namespace farlook::setting

namespace farlook {
namespace {

struct Recipe {
    std::string_view first;
    std::string_view second;
    std::string_view result;
};

// "gain" stands for gain level or gain energy, and "cure" for a potion of any healing or a unicorn horn.
constexpr Recipe sure_recipes[] = {
    {"healing", "speed", "extra healing"},
    {"healing", "gain", "extra healing"},
    {"extra healing", "gain", "full healing"},
    {"full healing", "gain", "gain ability"},
    {"cure", "sickness", "fruit juice"},
    {"cure", "hallucination", "water"},
    {"cure", "blindness", "water"},
    {"cure", "confusion", "water"},
    {"amethyst", "booze", "fruit juice"},
    {"gain", "fruit juice", "see invisible"},
    {"gain", "booze", "hallucination"},
    {"fruit juice", "sickness", "sickness"},
    {"fruit juice", "speed", "booze"},
    {"fruit juice", "enlightenment", "booze"},
    {"enlightenment", "booze", "confusion"},
};

bool is_ingredient(const ItemKind& kind, std::string_view word) {
    const std::string& name = kind.bare_name;
    return name == word || (word == "gain" && (name == "gain level" || name == "gain energy")) ||
           (word == "cure" && (name.ends_with("healing") || name == "unicorn horn"));
}

const ItemKind* potion_named(const Game& game, std::string_view bare_name) {
    return &game.item("potion of " + std::string(bare_name));
}

const ItemKind* random_potion(Dice& dice, const Game& game, const Why& why) {
    return dice.draw(why, [&] { return kind_odds(game, {}, ItemClass::Potion); });
}

int roll_potions_mixed(Dice& dice, const Game& game, const Item& dipped, bool magical) {
    const int count = dipped.quantity;
    if (!game[setting::part_of_a_stack_mixes]) {
        return count;
    }
    const Why why{tr("How many of the stack mix"), "alchemy/amount"};
    if (dipped.diluted && game[setting::diluted_mix_in_pairs]) {
        dice.note({{}, why.source});
        return std::min(count, 2);
    }
    const int least = magical ? 3 : 7;
    return count <= least ? count : dice.uniform(least, magical ? std::min(count, 8) : count, why);
}

bool blows_up(Dice& dice, const Character& her, const Item& dipped) {
    if (dipped.cursed() || dipped.is("potion of acid") || (dipped.lit && her.game()[setting::lit_oil_explodes])) {
        dice.note({tr("Such a potion always explodes when it is dipped"), "alchemy/blast"});
        return true;
    }
    return dice.one_in(her.wears("alchemy smock") ? her.game()[setting::blast_odds_in_smock] : 10,
                       {tr("The mixture explodes"), "alchemy/blast"});
}

/// Null if it evaporates.
const ItemKind* roll_without_recipe(Dice& dice, const Game& game, const Item& dipped) {
    const Why why{tr("No recipe fits"), "alchemy/no-recipe"};
    if (dipped.diluted) {
        dice.note({tr("Without a recipe, a diluted potion becomes water"), why.source});
        return potion_named(game, "water");
    }
    const auto name = dice.pick<std::string_view>({{1, "water", tr("water")},
                                                   {2, "sickness", tr("sickness")},
                                                   {1, "random", tr("a random potion")},
                                                   {4, "", tr("it evaporates")}},
                                                  why);
    if (name == "random") {
        return random_potion(dice, game, {tr("The random potion"), why.source});
    }
    return name.empty() ? nullptr : potion_named(game, name);
}

} // namespace

const ItemKind* recipe_for(Dice& dice, const Game& game, const ItemKind& dipped, const ItemKind& potion) {
    const auto are = [&](std::string_view first, std::string_view second) {
        return (is_ingredient(dipped, first) && is_ingredient(potion, second)) ||
               (is_ingredient(dipped, second) && is_ingredient(potion, first));
    };
    const Why why{tr("The recipe gives its better result"), "alchemy/recipes"};
    dice.note({{}, why.source});
    if (are("gain", "confusion")) {
        return potion_named(game, dice.one_in(3, why) ? "enlightenment" : "booze");
    }
    if (are("enlightenment", "levitation")) {
        return dice.chance(2, 3, why) ? potion_named(game, "gain level") : nullptr;
    }
    if (dipped.bare_name == "enlightenment" && potion.bare_name == "fruit juice" &&
        !game[setting::enlightenment_ferments_juice]) {
        return nullptr;
    }
    const auto* recipe =
        std::ranges::find_if(sure_recipes, [&](const Recipe& one) { return are(one.first, one.second); });
    return recipe == std::end(sure_recipes) ? nullptr : potion_named(game, recipe->result);
}

Mixture mix(Dice& dice, const Character& her, const Item& dipped, const ItemKind& potion) {
    const Game& game = her.game();
    const bool in_part = game[setting::part_of_a_stack_mixes];
    const ItemKind* kind = recipe_for(dice, game, *dipped.kind, potion);
    const bool magical = kind != nullptr ? kind->has(ItemFlag::Magical)
                                         : dipped.kind->has(ItemFlag::Magical) || potion.has(ItemFlag::Magical);
    const int count = roll_potions_mixed(dice, game, dipped, magical);
    Mixture mixture(her, dipped);
    mixture.exploded = blows_up(dice, her, dipped);
    if (mixture.exploded) {
        dice.say("BOOM!  They explode!", "exploded");
        breathe_vapor(dice, her, dipped, mixture.drinker);
        const int least = 1 + (in_part ? count : 0);
        const int damage = dice.uniform(least, in_part ? least + 8 : 10, {tr("Damage"), "alchemy/blast"});
        hurt(dice, her, mixture.drinker.health.fate, damage);
    } else {
        mixture.product.curse_status = CurseStatus::Uncursed;
        kind = kind != nullptr ? kind : roll_without_recipe(dice, game, dipped);
        mixture.evaporated = kind == nullptr;
    }
    if (mixture.evaporated) {
        dice.say("The mixture glows brightly and evaporates.", "evaporated");
    }
    if (mixture.exploded || mixture.evaporated) {
        mixture.lost = in_part ? count : 1;
    } else {
        mixture.product.kind = kind;
        mixture.product.diluted = kind->bare_name != "water";
    }
    mixture.product.quantity = count - mixture.lost;
    return mixture;
}

} // namespace farlook
