#pragma once

#include "model/hero/water/range.h"
#include "model/mechanics/water/water_damage.h"
#include "model/reading/hero/hero.h"

#include <set>

namespace farlook {

/// What one dunking does to a stack. It points into the hero, who must outlive it.
struct WetStack {
    const HeroItem* item = nullptr;
    std::set<WaterHarm> harms; ///< Those that are possible.
    Range harm;                ///< The chance of one of them, with the containers round it taken into account.
    Range leak;                ///< For a container: the chance that water reaches what it holds.
    bool is_container = false;
    Range expected; ///< How many stacks are harmed on average, of this one and all that it holds.
    std::vector<WetStack> contents;
};

struct WetPack {
    std::vector<WetStack> stacks;
    Range expected;
    /// That anything at all is harmed. The things in one bag share the chance that it leaks.
    Range any_harm;
    std::vector<std::string> citation_keys;
};

/// Each range spans the unknown Luck, curse statuses and identities. Harmless rust, on tools say, is no harm.
WetPack wet_pack(const Game& game, const Hero& hero);

} // namespace farlook
