#pragma once

#include "model/reading/hero/hero.h"
#include "model/text/phrase.h"

#include <atomic>

namespace farlook {

/// An appearance that she carries or has noted, and has not discovered.
struct Mystery {
    ItemLine line; ///< Narrowed by all that she knows; hers, if she carries one.
    std::string appearance;
    bool contradicted = false; ///< Her notes leave nothing, so they narrow nothing.
};

/// The best known first.
std::vector<Mystery> mysteries_of(const Game& game, const Hero& hero);

/// For #call: "healing", "gain level/speed", "100zm". Empty while there is nothing to say.
std::string name_to_call(const Mystery& mystery);

/// The safest way to learn more. Throws Cancelled.
Phrase next_test(const Game& game, const Hero& hero, const Mystery& mystery,
                 const std::atomic<bool>* cancelled = nullptr);

} // namespace farlook
