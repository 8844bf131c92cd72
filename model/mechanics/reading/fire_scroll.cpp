#include "model/mechanics/harm/item_destruction.h"
#include "model/mechanics/harm/wear.h"
#include "model/mechanics/reading/burning_pack.h"

namespace farlook::setting {
constexpr Setting<bool> water_quenches_confused_fire{"read-scroll/water-quenches-confused-fire"};
constexpr Setting<bool> blessed_fire_is_placed{"read-scroll/blessed-fire-is-placed"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool burns_armor(Recital& on) {
    return on.dice.merge({tr("Your armor is burnt"), "erosion/burning"}, [&] {
        Wear wear;
        erode_armor(on.dice, on.her, wear, Erosion::Burn);
        return wear.eroded();
    });
}

} // namespace

bool places_fire(const Character& her, CurseStatus scroll) {
    return scroll == CurseStatus::Blessed && !her.is(Condition::Submerged) &&
           her.game()[setting::blessed_fire_is_placed];
}

void scroll_of_fire(Recital& on) {
    const Character& her = on.her;
    const Why why{tr("Damage from the tower of flame"), "read-scroll/fire"};
    const bool resists = her.has(Property::FireResistance);
    const bool submerged = her.is(Condition::Submerged);
    if (on.confused()) {
        const bool scorched = !resists && !(submerged && on.game()[setting::water_quenches_confused_fire]);
        on.dice.note({tr("Read while confused, the scroll only catches fire in your hands"), why.source});
        on.result.add(ScrollEffect::Hurt, scorched);
        hurt(on.dice, her, on.result.fate, scorched ? 1 : 0);
        return;
    }
    const bool placed = places_fire(her, on.scroll.curse_status);
    if (placed && !on.scroll.aimed_at_self) {
        on.dice.note({{}, why.source});
        on.result.add(ScrollEffect::OffersFlame);
        return;
    }
    on.dice.say("The scroll erupts in a tower of flame!");
    const int bias = on.blessed() ? 2 : on.cursed() ? -2 : 0;
    const auto roll_damage = [&] {
        return on.dice.merge(why, [&] { return (2 * (on.dice.uniform(3, 5, why) + bias) + 1) / 3 * (placed ? 5 : 1); });
    };
    // Where the pack burns alike whatever the damage, it is worked out once.
    const bool damage_first = ItemDestruction(her).depends_on_damage();
    on.result = on.dice.merge({tr("What the flame does to you and your pack"), why.source}, [&] {
        Recital burning{on.dice, her, on.scroll};
        const int most = (2 * (5 + bias) + 1) / 3 * (placed ? 5 : 1);
        int damage = damage_first ? roll_damage() : most;
        burn_pack(burning, damage, resists ? 0 : damage);
        damage = damage_first ? damage : roll_damage();
        ScrollResult& result = burning.result;
        if (her.form_is("iron golem")) {
            heal(her, result.fate, damage);
        }
        hurt(on.dice, her, result.fate, resists ? 0 : damage);
        if (result.fate.over()) {
            ScrollResult ended(her);
            ended.fate = result.fate;
            return ended;
        }
        result.fate.hit_points = result.coarse ? her.hit_points() : result.fate.hit_points;
        return result;
    });
    on.result.add(ScrollEffect::Hurt, !resists);
    on.result.add(ScrollEffect::CuredSliming, her.is(Condition::Sliming));
    on.result.add(ScrollEffect::Eroded, burns_armor(on));
}

} // namespace farlook
