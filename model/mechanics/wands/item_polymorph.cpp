#include "model/mechanics/wands/item_polymorph.h"

#include "model/mechanics/striking/monster_kinds.h"

namespace farlook::setting {
constexpr Setting<bool> unchanging_amulet_resists{"item-polymorph/amulet-of-unchanging-resists"};
constexpr Setting<bool> worn_books_go_blank{"item-polymorph/worn-books-go-blank"};
constexpr Setting<bool> novels_never_go_blank{"item-polymorph/novels-never-go-blank"};
} // namespace farlook::setting

namespace farlook {
namespace {

using KindOdds = Distribution<const ItemKind*>;

bool is_indestructible(const Item& item) {
    if (item.is("corpse") && item.species != nullptr) {
        return is_rider(*item.species);
    }
    return item.kind->has(ItemFlag::Unique);
}

/// Up to three kinds are drawn, until one is as magical as the old.
KindOdds prefer_alike(KindOdds odds, bool magical) {
    Fraction unlike;
    for (const auto& [kind, chance] : odds) {
        if (kind->has(ItemFlag::Magical) != magical) {
            unlike += chance;
        }
    }
    const Fraction third_try = unlike * unlike;
    const Fraction any_try = 1 + unlike + third_try;
    for (auto& [kind, chance] : odds) {
        chance *= kind->has(ItemFlag::Magical) == magical ? any_try : third_try;
    }
    return odds;
}

bool is_barred_from_polymorph(const ItemKind& kind) {
    return kind.name == "wand of wishing" || (kind.bare_name == "polymorph" && kind.item_class != ItemClass::Ring);
}

KindOdds new_kind_odds(const Game& game, const ItemKind& old, const ItemOrigin& origin) {
    KindOdds plain = kind_odds(game, origin, old.item_class);
    KindOdds odds = prefer_alike(plain, old.has(ItemFlag::Magical));
    Fraction barred;
    for (const auto& [kind, chance] : odds) {
        if (is_barred_from_polymorph(*kind)) {
            barred += chance;
        }
    }
    std::erase_if(odds, [](const auto& entry) { return is_barred_from_polymorph(*entry.first); });
    // The draw that replaces a barred kind heeds no magic, and stops short of the novel.
    std::erase_if(plain, [](const auto& entry) {
        return is_barred_from_polymorph(*entry.first) || entry.first->name == "novel";
    });
    Fraction allowed;
    for (const auto& [kind, chance] : plain) {
        allowed += chance;
    }
    for (const auto& [kind, chance] : plain) {
        odds[kind] += barred * chance / allowed;
    }
    return odds;
}

bool goes_blank(const Game& game, const ItemKind& book, int times_read) {
    return times_read >= 3 && game[setting::worn_books_go_blank] &&
           !(book.name == "novel" && game[setting::novels_never_go_blank]);
}

} // namespace

bool resists_polymorph(Dice& dice, const Game& game, const Item& item) {
    const Why why{tr("The item resists"), "item-polymorph/resists"};
    const bool immune = (item.kind->bare_name == "polymorph" && item.kind->item_class != ItemClass::Ring) ||
                        (item.is("amulet of unchanging") && game[setting::unchanging_amulet_resists]) ||
                        is_indestructible(item);
    if (immune) {
        dice.note({tr("Such an item never polymorphs"), why.source});
        return true;
    }
    return dice.chance(item.artifact != nullptr ? 95 : 5, 100, why);
}

bool shudders(Dice& dice, const Item& item) {
    const int odds = item.kind->item_class == ItemClass::Wand || item.cursed() ? 3 : item.blessed() ? 12 : 8;
    return dice.one_in(item.quantity > 4 ? odds / 2 : odds, {tr("The item shudders"), "item-polymorph/shudders"});
}

Item polymorphed_item(Dice& dice, const Game& game, const Item& item, const ItemOrigin& origin, int times_read) {
    const std::string_view source = "item-polymorph/rule";
    if (item.is("corpse") && item.species != nullptr && item.species->name == "crocodile") {
        dice.note({tr("A crocodile corpse always becomes boots"), source});
        return {.kind = &game.item("low boots"),
                .curse_status = item.blessed() ? CurseStatus::Blessed : CurseStatus::Uncursed};
    }
    Item result{.quantity = item.quantity, .curse_status = item.curse_status};
    result.kind = dice.draw({tr("The new kind, which is tried three times to be as magical as the old"), source},
                            [&] { return new_kind_odds(game, *item.kind, origin); });
    dice.note({result.kind->name, source});
    if (result.quantity > 1 && (!result.kind->has(ItemFlag::Merges) ||
                                dice.chance(result.quantity, 1000, {tr("The stack fuses into one"), source}))) {
        result.quantity = 1;
    }
    const ItemClass item_class = item.kind->item_class;
    if (result.is("magic lamp")) {
        result.kind = &game.item("oil lamp");
    } else if (item_class == ItemClass::Spellbook && goes_blank(game, *result.kind, times_read)) {
        dice.note({tr("The book is too worn to hold another spell"), source});
        result.kind = &game.item("spellbook of blank paper");
    } else if (item_class == ItemClass::Gem && item.kind->material == Material::Mineral &&
               result.kind->material != Material::Mineral &&
               dice.chance(result.quantity - 1, 4, {tr("The stones turn back into half as many rocks"), source})) {
        result.kind = &game.item("rock");
        result.quantity /= 2;
    }
    return result;
}

} // namespace farlook
