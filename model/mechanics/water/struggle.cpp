#include "model/mechanics/water/struggle.h"

#include "model/mechanics/hands.h"
#include "model/mechanics/load.h"
#include "model/mechanics/water/shedding.h"
#include "model/mechanics/water/water_damage.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> gold_goes_last{"enter-water/gold-goes-last"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// The game keeps a to z before A to Z, whatever order it shows them in.
std::vector<const Possession*> in_letter_order(const std::vector<Possession>& pack) {
    std::vector<const Possession*> items;
    items.reserve(pack.size());
    for (const Possession& item : pack) {
        items.push_back(&item);
    }
    if (std::all_of(pack.begin(), pack.end(), [](const Possession& item) { return item.letter != '\0'; })) {
        std::stable_sort(items.begin(), items.end(), [](const Possession* left, const Possession* right) {
            return (left->letter ^ 0x20) < (right->letter ^ 0x20);
        });
    }
    return items;
}

long purse_weight(const Character& her) {
    return stack_weight(her.game(), {.kind = &her.game().item("gold piece"), .quantity = her.gold()});
}

/// As Ogresmasher does, by raising her Constitution.
bool weapon_adds_capacity(const Character& her) {
    const auto disarm = [](CharacterSheet& sheet) {
        std::erase_if(sheet.pack, [](const Possession& item) { return item.wielded; });
    };
    return her.weapon() != nullptr && her.weapon()->artifact != nullptr && can_be_shed(*her.weapon()) &&
           her.with(disarm).constitution() != her.constitution();
}

} // namespace

bool can_be_shed(const Item& item) {
    const ItemKind& kind = *item.kind;
    if (item.worn && kind.slot != Slot::None) {
        return !item.cursed() && (kind.slot == Slot::Helmet || kind.slot == Slot::Shield);
    }
    return !(item.cursed() && item.is("loadstone")) && !(item.wielded && would_weld(item));
}

Struggle::Struggle(Dice& dice, const Character& her)
    : her_(&her), pack_(in_letter_order(her.pack())), capacity_(capacity_on_foot(her)) {
    const Encumbrance listed = encumbrance_under(load(), capacity_);
    const Encumbrance shown = her.has(Property::Levitation) ? listed : her.stated_encumbrance().value_or(listed);
    const auto any = [&](const auto& test) { return std::any_of(her.pack().begin(), her.pack().end(), test); };
    has_unlisted_weight_ = shown > listed;
    // The status line knows the weight of what is unlisted or unidentified.
    if (has_unlisted_weight_ || (shown < listed && any([](const Possession& item) { return !item.identified; }))) {
        encumbrance_ = shown;
        load_is_known_ = false;
        return;
    }
    load_is_known_ = !any([](const Possession& item) { return item.holds_more; });
    if (!load_is_known_ && !her.stated_encumbrance()) {
        dice.assume(tr("What your containers hold, and is not listed, weighs too little to matter."));
    }
    if (load() > climbing_limit()) {
        explode_acid(dice);
    }
    encumbrance_ = encumbrance_under(load(), capacity_);
}

long Struggle::load() const {
    long weight = purse_weight(*her_);
    for (const Possession* item : pack_) {
        weight += burden_of(*her_, *item);
    }
    return weight;
}

long Struggle::climbing_limit() const {
    return her_->is(Condition::Punished) || capacity_ <= 1 ? capacity_ : capacity_ + (capacity_ - 1) / 2;
}

void Struggle::explode_acid(Dice& dice) {
    std::erase_if(pack_, [&](const Possession* item) {
        const auto explodes = [&] {
            return wet(dice, her_->game(), *item, {.luck = her_->luck()}).harm == WaterHarm::Destroyed;
        };
        return item->is("potion of acid") && dice.merge({tr("Acid explodes in water"), "water-damage/acid"}, explodes);
    });
}

Struggle::Result Struggle::shed(Dice& dice, bool count_drops) const {
    const Character& her = *her_;
    const long limit = climbing_limit();
    dice.note({load_is_known_ ? tr("You carry a weight of %1 and can climb out with %2").arg(load()).arg(limit)
                              : tr("You can climb out with a weight of %1").arg(limit),
               "enter-water/load"});
    if (encumbrance_ <= (her.is(Condition::Punished) ? Encumbrance::Unencumbered : Encumbrance::Burdened)) {
        return {.slots_dropped = 0};
    }
    if (weapon_adds_capacity(her)) {
        throw Unsupported(tr("Farlook does not know the odds when you may drop the weapon that raises your "
                             "Constitution; ask with it unwielded"));
    }
    const bool purse_last = her.gold() > 0 && her.game()[setting::gold_goes_last];
    std::vector<Burden> burdens;
    if (her.gold() > 0 && !purse_last) {
        burdens.push_back({purse_weight(her)});
    }
    long fixed = 0;
    for (const Possession* item : pack_) {
        burdens.push_back({burden_of(her, *item), can_be_shed(*item)});
        fixed += burdens.back().droppable ? 0 : burdens.back().weight;
    }
    const auto droppable =
        std::count_if(burdens.begin(), burdens.end(), [](const Burden& one) { return one.droppable; }) +
        (purse_last ? 1 : 0);
    dice.note({tr("What cannot be dropped in time weighs %1").arg(fixed), "enter-water/undroppable"});
    if (has_unlisted_weight_) {
        dice.assume(tr("You carry more than is listed, and can drop all of that."));
    } else if (droppable == 0) {
        return {.light_enough = false, .slots_dropped = 0};
    }
    dice.say("You dump some of your gear to lose weight...", "dropped-gear");
    Result result{.light_enough = fixed <= limit, .dropped_gear = true};
    if (count_drops && load_is_known_) {
        result.slots_dropped =
            fixed + (purse_last ? purse_weight(her) : 0) > limit
                ? static_cast<int>(droppable)
                : dice.draw({tr("Slots dropped at random until the load is light enough"), "enter-water/drop"},
                            [&] { return slots_shed(burdens, load() - limit, dice.budget()); });
    }
    return result;
}

} // namespace farlook
