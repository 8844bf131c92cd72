#pragma once

#include "model/mechanics/duel/pace.h"
#include "model/mechanics/duel/retaliation.h"
#include "model/mechanics/mauling/mauling.h"
#include "model/mechanics/striking/melee.h"

#include <functional>
#include <memory>

namespace farlook {

struct DuelEnd {
    bool won = false;
    bool fell = false;     ///< Her hit points ran out, or something killed her outright.
    long turn = 0;         ///< In which one of them died; 0 if neither did.
    int quarters_left = 0; ///< Of the hit points that she began with, rounded up; 5 if she is unhurt.

    auto operator<=>(const DuelEnd&) const = default;
};

/// She and a monster trade blows until one dies. It holds only where `objection_to_duel` has none.
class Duel {
public:
    Duel(const Character& her, const Monster& foe, Hour hour = {});

    const Character& her() const { return melee_->her(); }
    DuelEnd operator()(Dice& dice, long turns) const;

private:
    /// Her hit points, and what the monster's rounds carry over.
    struct Wounds {
        int hit_points = 0;
        bool held = false;
        bool degreased = false;

        auto operator<=>(const Wounds&) const = default;
    };
    using Round = std::function<Wounds(const Wounds&)>;

    Round round_of(Dice& dice) const;
    int quarters_of(int hit_points) const;
    /// Where her own blows cannot hurt her, each side's wounds are followed alone.
    DuelEnd fight_apart(Dice& dice, long turns) const;
    /// Otherwise her wounds go in the race's clock.
    DuelEnd fight_passive(Dice& dice, long turns) const;

    std::shared_ptr<const Melee> melee_;
    Assailant it_;
    Pace pace_;
    Retaliation retaliation_;
};

} // namespace farlook
