#include "model/mechanics/duel/pack_at_stake.h"

#include "model/mechanics/harm/worst_bursting.h"
#include "model/mechanics/mauling/aim.h"

#include <algorithm>
#include <vector>

namespace farlook {
namespace {

std::vector<DamageKind> elements_of_its_blows(const Monster& foe) {
    const Artifact* artifact = foe.weapon ? foe.weapon->artifact : nullptr;
    std::vector<DamageKind> kinds;
    for (const DamageKind kind : {DamageKind::Fire, DamageKind::Cold, DamageKind::Shock}) {
        const auto bears_it = [&](const Attack& attack) { return is_melee(attack) && attack.damage == kind; };
        if ((artifact != nullptr && artifact->attack == kind) ||
            (!foe.is(MonsterStatus::Cancelled) && std::ranges::any_of(foe.species->attacks, bears_it))) {
            kinds.push_back(kind);
        }
    }
    return kinds;
}

bool vapor_disables(const Character& her, const Item& potion) {
    if (potion.is("potion of paralysis") || (potion.is("potion of sleeping") && !her.has(Property::SleepResistance))) {
        return !her.has(Property::FreeAction);
    }
    return potion.is("potion of confusion") || potion.is("potion of booze") ||
           (potion.is("potion of water") && potion.cursed() && her.is(Condition::Lycanthropy));
}

bool ring_fights_for_her(const Item& ring) {
    return ring.worn && ring.enchantment > 0 &&
           (ring.is("ring of protection") || ring.is("ring of increase accuracy") ||
            ring.is("ring of increase damage") || ring.is("ring of gain strength"));
}

} // namespace

bool blows_burst_her_things(const Character& her, const Monster& foe) {
    return std::ranges::any_of(elements_of_its_blows(foe), [&](DamageKind kind) { return bursting_hurts(her, kind); });
}

Phrase objection_to_her_pack(const Character& her, const Monster& foe) {
    for (const DamageKind kind : elements_of_its_blows(foe)) {
        for (const Possession* stack : ItemDestruction(her).at_risk(kind)) {
            if (kind == DamageKind::Fire && vapor_disables(her, *stack)) {
                return tr("it can boil your %1, whose vapor disables you").arg(stack->kind->name);
            }
            if (ring_fights_for_her(*stack) && !is_insulated(her, *stack)) {
                return tr("it can destroy your %1").arg(stack->kind->name);
            }
        }
    }
    return {};
}

} // namespace farlook
