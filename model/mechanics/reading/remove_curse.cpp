#include "model/chance/fold.h"
#include "model/mechanics/reading/recital.h"

namespace farlook {
namespace {

/// Whether a scroll that is not blessed reaches it.
bool is_in_use(const Character& her, const Possession& item) {
    const ItemClass item_class = item.kind->item_class;
    const bool slings = her.weapon() != nullptr && her.weapon()->is("sling");
    const bool is_ammunition =
        item_class == ItemClass::Weapon ? item.kind->has(ItemFlag::Merges) : item_class == ItemClass::Gem && slings;
    return item.worn || item.embedded || item.wielded || item.offhand || item.is("loadstone") ||
           (item.quivered && is_ammunition);
}

struct Touched {
    int cursed = 0;
    int blessed = 0;

    Phrase describe() const { return tr("cursed: %1, blessed: %2").arg(cursed).arg(blessed); }
    auto operator<=>(const Touched&) const = default;
};

Touched bless_or_curse(Dice& dice, std::size_t items) {
    const Why why{tr("Each uncursed thing is cursed one time in four, and blessed as often"),
                  "read-scroll/remove-curse"};
    const Fold<Touched, Touched> each{
        .start = {},
        .parts = items,
        .roll =
            [&](std::size_t, bool) {
                return dice.pick<Touched>({{2, {}, {}}, {1, {1, 0}, tr("cursed")}, {1, {0, 1}, tr("blessed")}}, why);
            },
        .apply = [](const Touched& sum,
                    const Touched& one) { return Touched{sum.cursed + one.cursed, sum.blessed + one.blessed}; }};
    return fold(dice, why, each);
}

} // namespace

void scroll_of_remove_curse(Recital& on) {
    on.result.add(ScrollEffect::Freed, !on.confused() && on.her.is(Condition::Punished));
    if (on.cursed()) {
        on.dice.say("The scroll disintegrates.");
        return;
    }
    on.dice.note(
        {on.blessed() ? tr("It reaches your whole pack") : tr("It reaches what you wear and wield, and loadstones"),
         "read-scroll/remove-curse"});
    std::size_t plain = 0;
    int cursed = 0;
    for (const Possession& item : on.her.pack()) {
        if (on.blessed() || is_in_use(on.her, item)) {
            plain += item.curse_status == CurseStatus::Uncursed ? 1 : 0;
            cursed += item.cursed() ? 1 : 0;
        }
    }
    if (!on.confused()) {
        on.dice.say("You feel like someone is helping you.");
        on.result.items_uncursed = cursed;
        return;
    }
    on.dice.say("You feel like you need some help.");
    const Touched touched = bless_or_curse(on.dice, plain);
    on.result.items_cursed = touched.cursed;
    on.result.items_blessed = touched.blessed;
}

} // namespace farlook
