#pragma once

#include "model/mechanics/fate.h"
#include "model/mechanics/signs/sign.h"
#include "model/mechanics/wands/charge.h"

#include <string>
#include <vector>

namespace farlook {

/// What is written on her square already.
enum class OldWriting : unsigned char { Dust, None, Engraved, Burned };

/// In the order of OldWriting.
const std::vector<std::string>& old_writing_names();
/// Throws BadInput with the nearest name.
OldWriting parse_old_writing(std::string_view name);

struct WandEngraving {
    Signs signs;
    Charge charge = Charge::None;
    int monsters = 0;
    bool identified = false;
    bool blinded = false;
    bool exploded = false;
    bool crumbled = false;
};

/// Whether a wand that gives no charge still writes in the dust.
bool writes_when_spent(const Character& her);

/// She writes on bare floor with a wand, adding to what is there. Nothing hidden is near.
WandEngraving engrave_with_wand(Dice& dice, const Character& her, const Item& wand, OldWriting old);

/// What that did to her hit points.
void suffer_engraving(Dice& dice, const Character& her, Fate& fate, const Item& wand, const WandEngraving& engraving);

} // namespace farlook
