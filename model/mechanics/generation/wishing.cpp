#include "model/mechanics/generation/wishing.h"

#include "model/mechanics/generation/new_condition.h"
#include "model/mechanics/generation/wished_figures.h"
#include "model/mechanics/materials.h"
#include "model/text/errors.h"

#include <cstdlib>
#include <map>

namespace farlook::setting {
constexpr Setting<bool> objects_may_start_treated{"wish/objects-may-start-treated"};
constexpr Setting<bool> proofs_any_class{"wish/proofs-any-class"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// What the game gives in place of a kind that cannot be wished for; null if it gives that kind.
const ItemKind* substitute_for(Dice& dice, const Game& game, const ItemKind& kind) {
    const Why why{tr("The game gives a mundane item in place of this one"), "wish/substitute"};
    if (kind.name == "Candelabrum of Invocation") {
        std::vector<Option<const ItemKind*>> candles;
        for (const char* name : {"tallow candle", "wax candle"}) {
            candles.push_back({game.item(name).frequency, &game.item(name), name});
        }
        return dice.pick(candles, why);
    }
    static const std::map<std::string_view, std::string_view> substitutes{
        {"Amulet of Yendor", "cheap plastic imitation of the Amulet of Yendor"},
        {"Bell of Opening", "bell"},
        {"Book of the Dead", "spellbook of blank paper"},
        {"magic lamp", "oil lamp"}};
    const auto found = substitutes.find(kind.name);
    if (found == substitutes.end()) {
        return nullptr;
    }
    dice.note(why);
    return &game.item(found->second);
}

bool holds_charges(const ItemKind& kind) {
    return kind.has(ItemFlag::Charged) && !takes_enchantment(kind) &&
           (kind.item_class == ItemClass::Wand || kind.item_class == ItemClass::Tool);
}

/// The wish starts from a random object. Only what can show through is kept of it.
NewCondition own_condition(Dice& dice, const Character& her, const Wish& wish, const ItemKind& kind) {
    const int size = takes_enchantment(kind) ? std::abs(wish.enchantment.value_or(0)) : 0;
    if (size < 2 && wish.curse_status) {
        return {};
    }
    return dice.merge({tr("The random object that the wish starts from"), "wish/rule"}, [&] {
        const NewCondition own = new_condition(dice, ConditionRecipe(her.game(), kind), her.level());
        const bool cursed = !wish.curse_status && own.curse_status == CurseStatus::Cursed;
        return NewCondition{size > 1 && own.enchantment >= size ? size : 0,
                            cursed ? CurseStatus::Cursed : CurseStatus::Uncursed};
    });
}

void grant_condition(Dice& dice, const Character& her, const Wish& wish, Wished& got) {
    const ItemKind& kind = *got.kind;
    const NewCondition own = own_condition(dice, her, wish, kind);
    bool negative = wish.enchantment.value_or(0) < 0 || wish.charges.value_or(0) < 0;
    if (holds_charges(kind)) {
        const std::optional<int> asked = wish.charges ? wish.charges : wish.enchantment;
        got.charges = wished_charges(dice, her.game(), kind, asked);
        got.falls_short = got.falls_short || (asked ? got.charges != asked : got.charges <= 0);
    } else if (wish.enchantment && takes_enchantment(kind)) {
        got.enchantment =
            wished_enchantment(dice, *wish.enchantment, own.enchantment, *wish.enchantment > 2 && her.luck() < 0);
        negative = negative || got.enchantment < 0;
        got.falls_short = got.falls_short || got.enchantment != wish.enchantment;
    } else if (wish.enchantment) {
        dice.note({tr("This takes no enchantment"), "wish/enchantment"});
        got.enchantment = kind.name == "scroll of mail" ? 1 : 0; // That marks it as wished for.
    }
    if (kind.item_class == ItemClass::Coin) {
        return;
    }
    got.cursed_unasked = negative || own.curse_status == CurseStatus::Cursed;
    if (wish.curse_status) {
        const bool unlucky = her.luck() < 0;
        if (unlucky) {
            dice.note({tr("With negative Luck, any curse status asked for comes out cursed"), "wish/curse"});
        }
        got.curse_status = unlucky ? CurseStatus::Cursed : *wish.curse_status;
        got.cursed_unasked = got.curse_status != wish.curse_status;
    }
    got.falls_short = got.falls_short || got.cursed_unasked;
}

void grant_treatment(Dice& dice, const Character& her, const Wish& wish, Wished& got) {
    const Game& game = her.game();
    const ItemKind& kind = *got.kind;
    const bool may_be_treated = game[setting::objects_may_start_treated] && erosion_matters(kind) &&
                                is_damageable(game, kind) && kind.name != "worm tooth" && kind.name != "unicorn horn";
    const bool proofable = (is_damageable(game, kind) || kind.name == "crysknife") &&
                           (erosion_matters(kind) || game[setting::proofs_any_class]);
    if (!wish.erodeproof) {
        got.erodeproof = may_be_treated && dice.one_in(100, {tr("It happens to be erodeproof"), "wish/random-proof"});
    } else if (!proofable) {
        dice.note({tr("What cannot erode is not made erodeproof"), "wish/proof"});
    } else if (her.luck() < 0) {
        dice.note({tr("With negative Luck, erodeproofing is refused"), "wish/proof"});
        got.falls_short = true;
    } else {
        got.erodeproof = true;
    }
    if (wish.poisoned && her.luck() < 0) {
        dice.note({tr("With negative Luck, poison is refused"), "wish/poison"});
        got.falls_short = true;
    }
    got.greased =
        wish.greased || (may_be_treated && dice.one_in(1000, {tr("It happens to be greased"), "wish/random-grease"}));
}

} // namespace

ArtifactWish::Result ArtifactWish::operator()(Dice& dice) const {
    if (exists) {
        dice.note({tr("You have it already, so you get an ordinary item of its kind"), "wish-artifact/exists"});
        return Result::PlainItem;
    }
    dice.assume(tr("That artifact does not exist yet."));
    if (own_quest_artifact) {
        dice.note({tr("You cannot wish for your own quest artifact"), "wish-artifact/quest"});
    } else {
        dice.assume(tr("Artifacts created so far: %1. Those that you have not seen count too.").arg(others));
        if (dice.chance(
                2, others + 1,
                {tr("The wish works: 2 in the number of artifacts, this one included"), "wish-artifact/rule"})) {
            return Result::Granted;
        }
    }
    dice.say("For a moment, you feel something in your hands, but it disappears!");
    return Result::Wasted;
}

bool grants_species(const Wish& wish) {
    const std::string& kind = wish.kind->name;
    if (wish.species == nullptr || kind == "statue") {
        return true;
    }
    const Species& species = *wish.species;
    const bool hatches =
        species.name == "killer bee" || species.name == "gargoyle" ||
        (species.has(Trait::Oviparous) && species.name != "queen bee" && species.name != "winged gargoyle");
    if (species.has(Trait::Were) || species.sound == Sound::Guardian || (kind == "egg" && !hatches)) {
        throw Unsupported(
            tr("Farlook does not know which species the game puts in place of the %1 here").arg(species.name));
    }
    if (species.has(Generation::Unique)) {
        return false;
    }
    if (kind == "figurine") {
        return !species.has(Trait::Human) && species.name != "mail daemon";
    }
    return kind == "egg" || (!species.has(Generation::NoCorpse) && (kind != "tin" || species.nutrition > 0));
}

Wished grant_wish(Dice& dice, const Character& her, const Wish& wish) {
    const ItemKind* substitute = substitute_for(dice, her.game(), *wish.kind);
    Wished got{substitute != nullptr ? substitute : wish.kind};
    if (!grants_species(wish)) {
        dice.note({tr("That species is not to be had so, and a random one comes"), "wish/species"});
    }
    got.quantity = wish.artifact != nullptr ? 1 : wished_quantity(dice, her.game(), *got.kind, wish.count);
    got.falls_short = got.quantity < wish.count;
    grant_condition(dice, her, wish, got);
    grant_treatment(dice, her, wish, got);
    return got;
}

} // namespace farlook
