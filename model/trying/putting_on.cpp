#include "model/trying/putting_on.h"

#include "model/mechanics/hands.h"
#include "model/mechanics/harm/defences.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/question/given.h"

namespace farlook::setting {
constexpr Setting<bool> some_forms_cannot_choke{"putting-on/some-forms-cannot-be-strangled"};
constexpr Setting<bool> change_is_always_spent{"putting-on/amulet-of-change-is-always-spent"};
constexpr Setting<bool> silver_burns_the_hand{"putting-on/silver-burns-those-who-hate-it"};
} // namespace farlook::setting

namespace farlook::trying {
namespace {

void refuse_if_no_room(const Character& her, Slot slot) {
    int stuck = 0;
    for (const Possession& item : her.pack()) {
        if (item.worn && item.kind->slot == slot) {
            stuck += (slot == Slot::Ring ? ring_is_stuck(her, item) : item.cursed()) ? 1 : 0;
        }
    }
    if (stuck >= (slot == Slot::Ring ? 2 : 1)) {
        Given::cannot(tr("a curse holds on what you wear in its place"));
    }
    const Possession* gloves = her.worn(Slot::Gloves);
    if (slot == Slot::Ring && gloves != nullptr && gloves->cursed()) {
        Given::cannot(tr("your cursed gloves cover your fingers"));
    }
    if (slot == Slot::Gloves && gloves != nullptr && is_petrifying_corpse(her.weapon()) &&
        !her.has(Property::StoningResistance)) {
        Given::cannot(tr("without your gloves, the corpse in your hand would turn you to stone"));
    }
    if (slot != Slot::Amulet && her.form_has(Trait::NoHands)) {
        Given::cannot(tr("you have no hands"));
    }
}

bool can_be_strangled(const Character& her) {
    if (!her.game()[setting::some_forms_cannot_choke]) {
        return true;
    }
    const bool needs_no_breath = her.form_has(Trait::Breathless) || her.has_intrinsic(Property::MagicalBreathing);
    return !her.form_has(Trait::Headless) && !(her.form_has(Trait::Mindless) && needs_no_breath);
}

/// What it does to her for as long as she wears it. Empty if that is no trouble.
Phrase nuisance_of(const Character& her, const Item& item) {
    const ItemKind& kind = *item.kind;
    if (kind.confers(Property::Polymorphitis) && !her.has(Property::Unchanging) &&
        !her.has(Property::PolymorphControl)) {
        return tr("you polymorph now and then");
    }
    if (kind.confers(Property::Teleportitis) && !her.has(Property::TeleportControl)) {
        return tr("you teleport now and then");
    }
    if (kind.confers(Property::RestfulSleep) && !her.has(Property::SleepResistance)) {
        return tr("you fall asleep now and then");
    }
    if (kind.confers(Property::Levitation) && item.cursed()) {
        return tr("you float, and cannot go down or pick things up");
    }
    if (kind.confers(Property::Fumbling)) {
        return tr("you fumble");
    }
    if (kind.confers(Property::Hunger)) {
        return tr("you grow hungry fast");
    }
    if (kind.confers(Property::AggravateMonster)) {
        return tr("you aggravate monsters");
    }
    if (item.is("dunce cap")) {
        return tr("your Intelligence and Wisdom are 6");
    }
    return item.enchantment < 0 ? tr("its enchantment is negative") : Phrase();
}

bool has_useful_magic(const Character& her, const Item& item) {
    const ItemKind& kind = *item.kind;
    const bool lies_in_enchantment = (kind.item_class == ItemClass::Ring && kind.has(ItemFlag::Charged)) ||
                                     item.is("helm of brilliance") || item.is("gauntlets of dexterity");
    const bool is_useless = kind.confers(Property::RestfulSleep) || kind.confers(Property::Strangulation) ||
                            item.is("amulet of change") || (item.is("cornuthaum") && !her.role_is("wizard"));
    return kind.has(ItemFlag::Magical) && !lies_in_enchantment && !is_useless;
}

Stakes put_on_amulet_of_change(const Character& her, const Item& amulet) {
    Stakes stakes;
    if (!her.has(Property::Unchanging)) {
        stakes.happen(Stake::LastingHarm, tr("you change sex"));
    } else if (amulet.cursed() && !her.game()[setting::change_is_always_spent]) {
        stakes.happen(Stake::LastingHarm, tr("it is cursed, and will not come off"));
    }
    return stakes;
}

} // namespace

bool would_burn_her(const Character& her, const ItemLine& line) {
    const ItemKind& kind = *line.candidates.front();
    const bool silver =
        line.appearance == "silver ring" || (!kind.material_shuffled && kind.material == Material::Silver);
    return silver && her.game()[setting::silver_burns_the_hand] &&
           (her.is(Condition::Lycanthropy) || (her.form() != nullptr && hates_silver(*her.form())));
}

Stakes put_on(const Character& her, const Item& item, SmallPrint& small_print) {
    const Game& game = her.game();
    small_print.cite(game, "putting-on/stuck");
    refuse_if_no_room(her, item.kind->slot);
    small_print.assume(tr("It fits you, you first take off what is in its place, and you take it off again if it does "
                          "harm and is not cursed."));
    if (item.kind->slot == Slot::Amulet || item.kind->slot == Slot::Helmet) {
        small_print.cite(game, item.kind->slot == Slot::Amulet ? "putting-on/amulet" : "putting-on/helmet");
    }
    if (item.is("amulet of change")) {
        return put_on_amulet_of_change(her, item);
    }
    Stakes stakes;
    if (item.kind->confers(Property::Strangulation) && can_be_strangled(her)) {
        if (item.cursed()) {
            stakes.happen(Stake::Death, tr("it strangles you, unless you pray or lift its curse at once"));
            small_print.assume(tr("A cursed amulet of strangulation counts as death. You have five turns in which a "
                                  "prayer or remove curse would save you."));
        } else {
            stakes.happen(Stake::PassingTrouble, tr("it chokes you, and must come off at once"));
        }
        return stakes;
    }
    const bool converts = item.is("helm of opposite alignment");
    const bool stuck = item.cursed() || converts || item.is("dunce cap");
    if (converts) {
        stakes.happen(Stake::LastingHarm, tr("your alignment changes, and you lose divine protection"));
    }
    const Phrase nuisance = nuisance_of(her, item);
    if (!nuisance.empty()) {
        stakes.happen(stuck ? Stake::LastingHarm : Stake::PassingTrouble,
                      stuck ? tr("%1, and it will not come off").arg(nuisance) : nuisance);
    } else if (stuck) {
        stakes.happen(Stake::LastingHarm, tr("it is cursed, and will not come off"));
    }
    if (nuisance.empty() && !converts && has_useful_magic(her, item)) {
        stakes.happen(Stake::Good, tr("it has useful magic"));
    } else if (nuisance.empty() && !converts && item.enchantment > 0) {
        stakes.happen(Stake::Good, tr("its enchantment is positive"));
    }
    return stakes;
}

} // namespace farlook::trying
