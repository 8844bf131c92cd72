#include "model/mechanics/reading/burning_pack.h"

#include "model/chance/cached.h"
#include "model/chance/fold.h"
#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/harm/struck_stacks.h"
#include "model/mechanics/potions/vapor.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace farlook {
namespace {

using Stacks = std::vector<const Possession*>;

/// What one vapor does, whatever her hit points and sight are by then.
struct Vapor {
    int healing = 0;   ///< Negative for sickness, which never kills.
    int confusion = 0; ///< These three are turns.
    int blindness = 0;
    int speed = 0;
    bool helpless = false;
    bool clears_sight = false;

    auto operator<=>(const Vapor&) const = default;
};

/// Tried on her as if she were blind and half hurt, so that all of it shows.
Vapor vapor_of(Dice& dice, const Character& her, const Item& potion) {
    constexpr int half = 100;
    const Character subject = her.with([](CharacterSheet& sheet) {
        sheet.hit_points = half;
        sheet.maximum_hit_points = 2 * half;
        sheet.conditions.add(Condition::Blind);
    });
    Draught result(subject);
    breathe_vapor(dice, subject, potion, result);
    const auto turns = [&](PotionEffect effect) { return result.has(effect) ? result.turns : 0; };
    return {result.health.fate.hit_points - half, turns(PotionEffect::Confused), turns(PotionEffect::Blinded),
            turns(PotionEffect::VeryFast),        result.helpless_turns > 0,     result.cured(Condition::Blind)};
}

/// What becomes of one stack.
struct Burst {
    Losses losses;
    Vapor vapor;
    int picks = 0;

    auto operator<=>(const Burst&) const = default;
};

/// A pack part of the way through. A coarse one keeps of each count only whether it is above 0.
struct Blaze {
    int hit_points = 0;
    int burned = 0;
    int blind_turns = 0; ///< Apart, since a later vapor may cure it.
    int other_turns = 0;
    bool confused = false;
    bool fast = false;
    bool helpless = false;
    int picks = 0;      ///< How many more stacks may be struck.
    int own_damage = 0; ///< From the stacks that burst after her form is lost.

    Phrase describe() const { return tr("hit points: %1").arg(hit_points); }
    auto operator<=>(const Blaze&) const = default;
};

struct PackFire {
    Dice& dice;
    const Character& her;
    bool coarse;
    bool counts_harm;
    int own_limit; ///< How much of `own_damage` is followed.
    /// By the stack, so that like ones are worked out once.
    std::function<Burst(const Item&)> burst_of =
        cached<Item>(dice, {tr("What becomes of the stack"), "item-destruction/stack"},
                     [this](const Item& stack) { return roll_burst({stack}); });

    Burst strike(const Possession& stack, int picks) const {
        Burst burst = burst_of(stack);
        burst.picks = picks;
        return burst;
    }

    Burst roll_burst(const Possession& stack) const {
        Burst burst{strike_stack(dice, her, stack, DamageKind::Fire,
                                 coarse ? Losses::Detail::Any : Losses::Detail::ClassesAndCount),
                    {},
                    0};
        if (burst.losses.any() && stack.kind->item_class == ItemClass::Potion) {
            burst.vapor =
                dice.merge({tr("What its vapor does"), "potions/vapor"}, [&] { return vapor_of(dice, her, stack); });
        }
        burst.losses.damage = counts_harm ? burst.losses.damage : 0;
        burst.losses.own_damage = own_limit > 0 ? burst.losses.own_damage : 0;
        for (int* turns : {&burst.vapor.confusion, &burst.vapor.blindness, &burst.vapor.speed}) {
            *turns = coarse ? std::min(*turns, 1) : *turns;
        }
        return burst;
    }

    Blaze after(Blaze blaze, const Burst& burst) const {
        const Vapor& vapor = burst.vapor;
        if (blaze.hit_points == 0) {
            const int more = burst.losses.own_damage + std::max(-vapor.healing, 0);
            return {.picks = burst.picks, .own_damage = std::min(blaze.own_damage + more, own_limit)};
        }
        if (counts_harm) {
            blaze.hit_points =
                std::clamp(blaze.hit_points + vapor.healing, 1, her.maximum_hit_points()) - burst.losses.damage;
        }
        if (blaze.hit_points <= 0) {
            return {.picks = own_limit > 0 ? burst.picks : 0};
        }
        blaze.burned = coarse ? std::max(blaze.burned, burst.losses.any() ? 1 : 0) : blaze.burned + burst.losses.count;
        blaze.blind_turns = vapor.clears_sight ? 0
                            : coarse           ? std::max(blaze.blind_turns, vapor.blindness)
                                               : blaze.blind_turns + vapor.blindness;
        blaze.other_turns += coarse ? 0 : vapor.confusion + vapor.speed;
        blaze.confused = blaze.confused || vapor.confusion > 0;
        blaze.fast = blaze.fast || vapor.speed > 0;
        blaze.helpless = blaze.helpless || vapor.helpless;
        blaze.picks = burst.picks;
        return blaze;
    }

    Blaze through(std::size_t parts, int picks, const std::function<Burst(std::size_t, const int&)>& roll) const {
        const Fold<Blaze, Burst, int> rule{
            .start = {.hit_points = her.hit_points(), .picks = picks},
            .parts = parts,
            .roll = roll,
            .apply = [&](const Blaze& blaze, const Burst& burst) { return after(blaze, burst); },
            .finished = [&](const Blaze& blaze) { return blaze.hit_points == 0 && blaze.own_damage >= own_limit; },
            .key = [](const Blaze& blaze) { return blaze.picks; }};
        return fold(dice, {tr("What your pack loses"), "item-destruction/rule"}, rule);
    }

    Blaze each(const Stacks& stacks) const {
        return through(stacks.size(), 0, [&](std::size_t part, int) { return strike(*stacks[part], 0); });
    }

    Blaze by_class(const Stacks& stacks, const Exposure& exposure) const {
        Stacks sorted;
        for (const auto& reached : exposure.classes) {
            std::ranges::copy_if(stacks, std::back_inserter(sorted),
                                 [&](const Possession* stack) { return stack->kind->item_class == reached.first; });
        }
        return each(sorted);
    }

    Blaze limited(const Stacks& stacks, int limit) const {
        if (limit == 0 || static_cast<std::size_t>(limit) == stacks.size()) {
            return each(limit == 0 ? Stacks() : stacks);
        }
        if (!coarse && stacks.size() <= most_to_order) {
            return each(struck_in_order(dice, stacks, limit));
        }
        if (limit > 1) {
            dice.assume(tr("Where the order of vapors matters, your pack burns from its end."));
        }
        return through(stacks.size(), limit, [&](std::size_t part, int picks) {
            const std::size_t index = stacks.size() - 1 - part;
            return is_struck(dice, index, picks, limit) ? strike(*stacks[index], picks - 1) : Burst{{}, {}, picks};
        });
    }

    static constexpr std::size_t most_to_order = 4;
};

/// The most that so many of the stacks can take from her, a vapor of sickness included.
int most_harm(const Character& her, const Stacks& stacks, int limit) {
    std::vector<int> harms;
    for (const Possession* stack : stacks) {
        harms.push_back(most_harm_of_loss(her.game(), *stack, DamageKind::Fire) + harm_of_vapor(her, *stack));
    }
    std::ranges::sort(harms, std::greater());
    return std::accumulate(harms.begin(), harms.begin() + limit, 0);
}

} // namespace

void burn_pack(Recital& on, int damage, int harm_to_come) {
    constexpr int most_in_full = 6;
    const ItemDestruction destruction(on.her);
    const Stacks stacks = destruction.at_risk(DamageKind::Fire);
    if (stacks.empty()) {
        return;
    }
    const Exposure exposure = Exposure::outright(DamageKind::Fire, damage);
    const bool is_limited = destruction.depends_on_damage();
    const int count = static_cast<int>(stacks.size());
    const int limit = is_limited ? roll_stack_limit(on.dice, exposure, count) : count;
    const int harm = most_harm(on.her, stacks, limit) + harm_to_come;
    on.her.note_harm(harm);
    // A damage below 10 that limits the stacks strikes too few to be costly.
    const bool coarse = on.scroll.coarse || (count > most_in_full && (!is_limited || damage >= 10));
    const bool may_end_her = harm >= on.her.hit_points();
    const int own_limit = may_end_her && can_revert(on.her) ? on.her.own_hit_points().value_or(1) : 0;
    const PackFire fire{on.dice, on.her, coarse, !coarse || may_end_her, own_limit};
    const Blaze blaze = is_limited ? fire.limited(stacks, limit) : fire.by_class(stacks, exposure);
    ScrollResult& result = on.result;
    result.coarse = coarse;
    if (blaze.hit_points == 0) {
        suffer_bursting(on.dice, on.her, result.fate,
                        {.damage = result.fate.hit_points, .own_damage = blaze.own_damage});
        return;
    }
    result.fate.hit_points = blaze.hit_points;
    result.items_burned = blaze.burned;
    result.turns = blaze.blind_turns + blaze.other_turns;
    result.add(ScrollEffect::Burned, blaze.burned > 0);
    result.add(ScrollEffect::Blinded, blaze.blind_turns > 0);
    result.add(ScrollEffect::Confused, blaze.confused);
    result.add(ScrollEffect::VeryFast, blaze.fast);
    result.add(ScrollEffect::Helpless, blaze.helpless);
}

} // namespace farlook
