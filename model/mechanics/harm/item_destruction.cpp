#include "model/mechanics/harm/item_destruction.h"

#include "model/chance/fold.h"
#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/harm/struck_stacks.h"
#include "model/mechanics/potions/vapor.h"

#include <algorithm>
#include <utility>

namespace farlook::setting {
constexpr Setting<bool> damage_limits_destruction{"item-destruction/damage-limits-stacks"};
} // namespace farlook::setting

namespace farlook {
namespace {

constexpr std::size_t most_to_order = 6;

using Stacks = std::vector<const Possession*>;

/// A pack part of the way through. As the effect of one part, what it loses and the picks that are then left.
struct Ravaged {
    Losses losses;
    int picks = 0;  ///< How many more stacks may be struck.
    int healed = 0; ///< By the vapor of one part, before it bursts.

    Phrase describe() const { return losses.describe(); }
    auto operator<=>(const Ravaged&) const = default;
};

struct Ravage {
    Dice& dice;
    const Character& her;
    DamageKind kind;
    Losses::Detail detail;
    int fatal_damage;
    int healable;  ///< How far below her maximum she starts, or -1 if vapor is not to heal her.
    int own_limit; ///< How much harm to her own body is followed, once `fatal_damage` has ended her form.

    /// The vapor spares her last hit point, but the bursting that follows takes it, so the two simply add up.
    Ravaged strike(const Possession* stack, int picks) const {
        Losses losses = strike_stack(dice, her, *stack, kind, detail);
        const int vapor = losses.any() ? harm_of_boiling(her, *stack, kind) : 0;
        losses.damage += vapor;
        losses.own_damage = own_limit > 0 ? losses.own_damage + vapor : 0;
        return {losses, picks, healable >= 0 && losses.any() ? healing_of_vapor(her, *stack) : 0};
    }

    Losses through(std::size_t parts, int picks, const std::function<Ravaged(std::size_t, const int&)>& roll) const {
        const Fold<Ravaged, Ravaged, int> rule{
            .start = {{}, picks},
            .parts = parts,
            .roll = roll,
            .apply =
                [&](const Ravaged& state, const Ravaged& effect) {
                    const Losses& was = state.losses;
                    const Losses& more = effect.losses;
                    if (was.damage >= fatal_damage) {
                        return Ravaged{{was.damage, was.classes | more.classes, was.count + more.count,
                                        std::min(was.own_damage + more.own_damage, own_limit)},
                                       effect.picks};
                    }
                    const int before = std::max(was.damage - effect.healed, -std::max(healable, 0));
                    return Ravaged{{std::min(before + more.damage, fatal_damage), was.classes | more.classes,
                                    was.count + more.count},
                                   effect.picks};
                },
            .finished =
                [&](const Ravaged& state) {
                    return state.losses.damage >= fatal_damage && state.losses.own_damage >= own_limit;
                },
            .key = [](const Ravaged& state) { return state.picks; }};
        return fold(dice, {tr("What your pack loses"), "item-destruction/rule"}, rule).losses;
    }

    Losses each(const Stacks& stacks) const {
        return through(stacks.size(), 0, [&](std::size_t part, int) { return strike(stacks[part], 0); });
    }

    Losses by_class(const Stacks& stacks, const Exposure& exposure) const {
        struct Part {
            Exposure::Odds odds;
            const Possession* stack; ///< Null for the roll that opens a class.
        };
        std::vector<Part> parts;
        for (const auto& [item_class, odds] : exposure.classes) {
            bool opened = false;
            for (const Possession* stack : stacks) {
                if (stack->kind->item_class == item_class) {
                    if (!std::exchange(opened, true)) {
                        parts.push_back({odds, nullptr});
                    }
                    parts.push_back({odds, stack});
                }
            }
        }
        return through(parts.size(), 0, [&](std::size_t index, int open) {
            const Part& part = parts[index];
            if (part.stack == nullptr) {
                const Why why{tr("It reaches this class of items"), "item-destruction/rule"};
                return Ravaged{{}, dice.chance(part.odds.hits, part.odds.out_of, why) ? 1 : 0};
            }
            return open != 0 ? strike(part.stack, open) : Ravaged{{}, open};
        });
    }

    Losses some(const Stacks& stacks, int limit) const {
        return through(stacks.size(), limit, [&](std::size_t part, int picks) {
            const std::size_t index = stacks.size() - 1 - part;
            if (is_struck(dice, index, picks, limit)) {
                return strike(stacks[index], picks - 1);
            }
            return Ravaged{{}, picks};
        });
    }

    Losses limited(const Stacks& stacks, int limit, bool order_matters) const {
        if (static_cast<std::size_t>(limit) == stacks.size()) {
            return each(stacks);
        }
        if (order_matters && stacks.size() <= most_to_order) {
            return each(struck_in_order(dice, stacks, limit));
        }
        if (order_matters) {
            dice.assume(
                tr("Where a bursting item kills you, what was lost by then is counted from the end of your pack."));
        }
        return some(stacks, limit);
    }
};

} // namespace

std::vector<const Possession*> ItemDestruction::at_risk(DamageKind kind) const {
    Stacks stacks;
    for (const Possession& item : her_->pack()) {
        if (is_destroyable(her_->game(), item, kind)) {
            stacks.push_back(&item);
        }
    }
    return stacks;
}

bool ItemDestruction::depends_on_damage() const {
    return her_->game()[setting::damage_limits_destruction];
}

int ItemDestruction::most_healing(DamageKind kind) const {
    int most = 0;
    for (const Possession& item : her_->pack()) {
        if (kind == DamageKind::Fire && item.kind->item_class == ItemClass::Potion) {
            most += healing_of_vapor(*her_, item);
        }
    }
    return most;
}

Losses ItemDestruction::operator()(Dice& dice, Fate& fate, const Exposure& exposure, int maximum) const {
    const Stacks stacks = at_risk(exposure.kind);
    if (stacks.empty() || fate.is_dead()) {
        return {};
    }
    const bool is_limited = depends_on_damage();
    const int limit = is_limited ? roll_stack_limit(dice, exposure, static_cast<int>(stacks.size())) : 0;
    if (is_limited && limit == 0) {
        return {};
    }
    int most = 0;
    for (const Possession* stack : stacks) {
        most += most_harm_of_loss(her_->game(), *stack, exposure.kind) + harm_of_boiling(*her_, *stack, exposure.kind);
    }
    // What vapor heals hangs on the order of the stacks, which is not followed where some of many are picked.
    const bool ordered = !is_limited || stacks.size() <= most_to_order || limit == std::ssize(stacks);
    const int healing = maximum > 0 && ordered && !fate.over() ? most_healing(exposure.kind) : 0;
    const int healable = healing > 0 ? std::clamp(maximum - fate.hit_points, 0, healing) : -1;
    // Without detail or healing, stopping at her death changes nothing, so one result serves for any hit points.
    const bool ends_form = fate.hit_points <= most && can_revert(*her_);
    const bool stops = (detail_ != Losses::Detail::Any || healing > 0 || ends_form) && fate.hit_points <= most;
    const int own_limit = ends_form ? her_->own_hit_points().value_or(1) : 0;
    const Ravage ravage{dice, *her_, exposure.kind, detail_, stops ? fate.hit_points : most + 1, healable, own_limit};
    const auto roll = [&] {
        return is_limited ? ravage.limited(stacks, limit, stops || (healing > 0 && healable < healing))
                          : ravage.by_class(stacks, exposure);
    };
    const auto worked_out = [&] {
        Distribution<Losses>& all = (*known_)[{exposure.kind, exposure.classes, limit, ravage.fatal_damage, healable}];
        if (all.empty()) {
            all = dice.explore(roll);
        }
        Distribution<Losses> up_to_death;
        for (const auto& [losses, chance] : all) {
            up_to_death[{std::min(losses.damage, fate.hit_points), losses.classes, losses.count, losses.own_damage}] +=
                chance;
        }
        return up_to_death;
    };
    const Losses losses =
        dice.playing() ? roll() : dice.draw({tr("What your pack loses"), "item-destruction/rule"}, worked_out);
    suffer_bursting(dice, *her_, fate, losses);
    return losses;
}

void suffer_bursting(Dice& dice, const Character& her, Fate& fate, const Losses& losses) {
    hurt(dice, her, fate, losses.damage);
    if (fate.is_reverted()) {
        hurt(dice, her, fate, losses.own_damage);
    }
}

} // namespace farlook
