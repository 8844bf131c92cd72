#pragma once

#include "model/mechanics/fate.h"

namespace farlook {

/// Whoever is on a drawbridge, hero or monster, by what counts when it moves.
struct BridgeVictim {
    bool is_hero = false;
    bool passes_through = false; ///< Neither bridge nor portcullis can touch it.
    bool bodiless = false;
    bool winged = false; ///< A flyer by its own body, which an amulet does not make it.
    bool airborne = false;
    bool levitates = false;
    bool swims = false;
    bool likes_lava = false;
    bool helpless = false;
    bool cannot_jump = false;
    bool confused = false;
    bool stunned = false;

    /// Awake and sound.
    static BridgeVictim of(const Game& game, const Species& species);
    static BridgeVictim of(const Character& her, bool asleep);
};

struct BridgeEvent {
    enum class Action : unsigned char { Close, Open, Destroy };

    Action action = Action::Close;
    bool at_portcullis = false;
    bool over_lava = false;
};

enum class BridgeEnd : unsigned char { Safe, FellIn, Killed };

/// What the liquid then does to one who has fallen in is left out, but for a monster that a closing bridge drops.
BridgeEnd meet_drawbridge(Dice& dice, const BridgeVictim& victim, const BridgeEvent& event);

/// The chains that a breaking bridge scatters, where they could kill her in her own form.
void suffer_flying_chains(Dice& dice, const Character& her, Fate& fate);

} // namespace farlook
