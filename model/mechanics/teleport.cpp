#include "model/mechanics/teleport.h"

#include "model/mechanics/whereabouts.h"

#include <algorithm>

namespace farlook {

bool controls_teleport(const Character& her) {
    return her.has(Property::TeleportControl) && !her.is_stunned();
}

int roll_destination(Dice& dice, int depth, int bottom) {
    const Why why{tr("The level that you come to"), "traps/destination"};
    return dice.merge(why, [&] {
        if (dice.one_in(5, {tr("You stay where you are"), why.source})) {
            return depth;
        }
        const int roll = dice.uniform(1, depth + 2, why);
        const int level = roll < depth ? roll : roll + 1;
        if (level > bottom && depth == bottom) {
            return std::max(bottom - dice.uniform(1, 3, why), 1);
        }
        return std::min(level, bottom);
    });
}

bool branch_forbids_teleporting(const Character& her) {
    const std::string& branch = her.branch();
    return branch == "sokoban" || branch == "fort ludios" || branch == "vlad's tower" || is_on_the_planes(her);
}

bool teleport_works(Dice& dice, const Character& her, bool level_forbids) {
    if (level_forbids || branch_forbids_teleporting(her)) {
        dice.note({tr("Nobody can teleport here"), "traps/teleport"});
        return false;
    }
    return her.carried("Amulet of Yendor") == nullptr ||
           !dice.one_in(3, {tr("The Amulet holds you back"), "traps/teleport"});
}

int usual_bottom(const Character& her) {
    constexpr int usual_castle = 27;
    constexpr int usual_mines_end = 12;
    constexpr int usual_vibrating_square = 48;
    int usual = usual_castle;
    if (her.branch() == "the gnomish mines") {
        usual = usual_mines_end;
    } else if (her.branch() == "gehennom" || (her.branch().empty() && her.depth() > usual_castle)) {
        usual = usual_vibrating_square;
    } else if (!her.branch().empty() && her.branch() != "the dungeons of doom") {
        usual = her.depth() + 3;
    }
    return std::max(usual, her.depth());
}

} // namespace farlook
