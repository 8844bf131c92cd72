#pragma once

#include "model/mechanics/fate.h"
#include "model/mechanics/harm/stack_loss.h"

#include <map>
#include <memory>
#include <tuple>
#include <vector>

namespace farlook {

/// How fire, cold or shock comes at her pack. Other kinds of damage destroy nothing.
struct Exposure {
    struct Odds {
        int hits = 1;
        int out_of = 1;
        auto operator<=>(const Odds&) const = default;
    };

    DamageKind kind = DamageKind::Fire;
    /// Older games roll for each class in this order, and strike every stack of it.
    std::vector<std::pair<ItemClass, Odds>> classes;
    /// Later ones roll once, and strike a stack for each 5 points of the damage, as it was before any resistance.
    Odds whole;
    int damage = 0;

    /// An explosion, a trap, lava or a spell.
    static Exposure outright(DamageKind kind, int damage);
    /// A ray; one of fire only if it has reached her torso.
    static Exposure to_ray(DamageKind kind, int damage);
    /// The bite, touch or gaze of a monster of that level.
    static Exposure to_monster(DamageKind kind, int damage, int level);
};

/// Destroys things in her pack. Make one in a rule's constructor: it works each exposure out once, for all branches.
/// What is inside a container is safe. Of the vapors of boiled potions, only sickness and healing count.
class ItemDestruction {
public:
    /// She must outlive it.
    explicit ItemDestruction(const Character& her, Losses::Detail detail = Losses::Detail::Any)
        : her_(&her), detail_(detail) {}

    /// The bursting hurts her. Nothing more is lost once she is dead.
    /// Vapor heals her if `maximum`, of her hit points, is given; the damage may then be below 0.
    Losses operator()(Dice& dice, Fate& fate, const Exposure& exposure, int maximum = 0) const;
    /// The most that the vapors of her potions can heal.
    int most_healing(DamageKind kind) const;

    /// The stacks that it could destroy. With none, or unless `depends_on_damage`, the damage need not be rolled.
    std::vector<const Possession*> at_risk(DamageKind kind) const;
    bool depends_on_damage() const;

private:
    using Key = std::tuple<DamageKind, std::vector<std::pair<ItemClass, Exposure::Odds>>, int, int, int>;

    const Character* her_;
    Losses::Detail detail_;
    std::shared_ptr<std::map<Key, Distribution<Losses>>> known_ =
        std::make_shared<std::map<Key, Distribution<Losses>>>();
};

/// Hurts her by what a pack was found to lose for a Fate like this one.
void suffer_bursting(Dice& dice, const Character& her, Fate& fate, const Losses& losses);

} // namespace farlook
