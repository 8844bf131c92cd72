#include "model/mechanics/scrolls/wand_blast.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> blast_follows_charges{"charge-wand/blast-follows-charges"};
} // namespace farlook::setting

namespace farlook {
namespace {

struct WandBlast {
    int count;
    int sides;
};

WandBlast wand_blast(const Character& her, const ItemKind& wand, int charges) {
    const Game& game = her.game();
    if (!game[setting::blast_follows_charges]) {
        const std::optional<int> maximum =
            her.form() != nullptr ? her.own_maximum_hit_points() : her.maximum_hit_points();
        if (!maximum) {
            throw BadInput("own-max-hp",
                           tr("in %1 the wand may explode with a force that follows the maximum hit points that you "
                              "had before you took this form; give them")
                               .arg(game.name()),
                           "own-max-hp");
        }
        return {1, 2 * (*maximum + 1) / 3};
    }
    static const std::map<std::string_view, int> sides{
        {"wishing", 12}, {"cancellation", 10}, {"death", 10},    {"polymorph", 10},    {"undead turning", 10},
        {"cold", 8},     {"fire", 8},          {"lightning", 8}, {"magic missile", 8}, {"nothing", 4}};
    const auto found = sides.find(wand.bare_name);
    return {std::max(charges, 2), found != sides.end() ? found->second : 6};
}

} // namespace

int most_harm_of_overcharged_wand(const Character& her, const ItemKind& wand, int charges) {
    const WandBlast blast = wand_blast(her, wand, charges);
    return after_half_physical(her, blast.count * blast.sides);
}

void explode_overcharged_wand(Dice& dice, const Character& her, Fate& fate, const ItemKind& wand, int charges) {
    const WandBlast blast = wand_blast(her, wand, charges);
    const int damage = dice.total(blast.count, blast.sides, {tr("Damage from the explosion"), "charge-wand/blast"});
    hurt(dice, her, fate, after_half_physical(her, damage));
}

} // namespace farlook
