#include "model/mechanics/harm/worst_bursting.h"

#include "model/mechanics/harm/struck_stacks.h"
#include "model/mechanics/scrolls/ring_charging.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace farlook {
namespace {

/// For each damage from 1 up, the chance of that much or more.
using HarmTail = std::vector<Fraction>;

void widen_by_stack(HarmTail& tail, const Character& her, const Possession& stack, DamageKind kind) {
    Budget budget;
    Dice dice(budget);
    const Distribution<int> harms = dice.explore([&] {
        const Losses losses = strike_stack(dice, her, stack, kind, Losses::Detail::Any);
        return losses.damage + (losses.any() ? harm_of_boiling(her, stack, kind) : 0);
    });
    tail.resize(std::max(tail.size(), static_cast<std::size_t>(harms.rbegin()->first)));
    Fraction left = 1;
    auto next = harms.begin();
    for (std::size_t below = 0; below < tail.size(); ++below) {
        if (next != harms.end() && static_cast<std::size_t>(next->first) == below) {
            left -= (next++)->second;
        }
        tail[below] = std::max(tail[below], left);
    }
}

/// Each shock that charges a ring makes the next more dangerous, until it is sure to explode.
HarmTail harm_tail(const Character& her, const Possession& stack, DamageKind kind) {
    constexpr int sure_to_explode = 7;
    HarmTail tail;
    Possession later = stack;
    do {
        widen_by_stack(tail, her, later, kind);
    } while (is_chargeable_ring(*stack.kind) && later.enchantment++ < sure_to_explode);
    return tail;
}

Distribution<int> harm_with_tail(const HarmTail& tail) {
    Distribution<int> harms;
    Fraction left = 1;
    for (std::size_t harm = 0; harm <= tail.size(); ++harm) {
        const Fraction more = harm < tail.size() ? tail[harm] : Fraction();
        if (left > more) {
            harms[static_cast<int>(harm)] = left - more;
        }
        left = more;
    }
    return harms;
}

} // namespace

bool bursting_hurts(const Character& her, DamageKind kind) {
    return std::ranges::any_of(ItemDestruction(her).at_risk(kind),
                               [&](const Possession* stack) { return !harm_tail(her, *stack, kind).empty(); });
}

WorstBursting::WorstBursting(const Character& her) : her_(&her), destroy_(her) {
    if (!destroy_.depends_on_damage()) {
        return;
    }
    for (const DamageKind kind : {DamageKind::Fire, DamageKind::Cold, DamageKind::Shock}) {
        HarmTail worst;
        Stacks& stacks = stacks_[kind];
        for (const Possession* stack : destroy_.at_risk(kind)) {
            const HarmTail tail = harm_tail(her, *stack, kind);
            stacks.harmful += tail.empty() ? 0 : 1;
            worst.resize(std::max(worst.size(), tail.size()));
            for (std::size_t below = 0; below < tail.size(); ++below) {
                worst[below] = std::max(worst[below], tail[below]);
            }
        }
        stacks.worst = harm_with_tail(worst);
    }
}

int WorstBursting::operator()(Dice& dice, const Exposure& exposure) const {
    if (!destroy_.depends_on_damage()) {
        // Every stack takes its own chance, so no pack is worse than the whole one.
        Fate boundless(*her_);
        boundless.hit_points = std::numeric_limits<int>::max() / 2;
        return destroy_(dice, boundless, exposure).damage;
    }
    // Only some stacks are struck, so the loss of a harmless one exposes the others.
    const Stacks& stacks = stacks_.at(exposure.kind);
    if (stacks.harmful == 0) {
        return 0;
    }
    const Why why{tr("Damage as it bursts"), "item-destruction/stack"};
    return dice.merge(why, [&] {
        return dice.repeat(
            0, roll_stack_limit(dice, exposure, stacks.harmful), why, [](int) { return false; },
            [&](int damage) { return damage + dice.draw(why, [&] { return stacks.worst; }); });
    });
}

} // namespace farlook
