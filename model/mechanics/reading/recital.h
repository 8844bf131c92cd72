#pragma once

#include "model/mechanics/reading/scroll.h"

namespace farlook {

/// Her and one scroll, while it takes effect. Each kind of scroll is a function of this.
struct Recital {
    Dice& dice;
    const Character& her;
    const Scroll& scroll;
    ScrollResult result{her};

    const Game& game() const { return her.game(); }
    bool blessed() const { return scroll.curse_status == CurseStatus::Blessed; }
    bool cursed() const { return scroll.curse_status == CurseStatus::Cursed; }
    bool confused() const { return her.is_confused(); }
    /// Counts what became of one thing that survives.
    void note_change(const Item& before, const Item& after);
};

void scroll_of_enchant_armor(Recital& on);
void scroll_of_destroy_armor(Recital& on);
void scroll_of_enchant_weapon(Recital& on);
void scroll_of_remove_curse(Recital& on);
void scroll_of_confuse_monster(Recital& on);
void scroll_of_amnesia(Recital& on);
void scroll_of_identify(Recital& on);
void scroll_of_charging(Recital& on);
void scroll_of_genocide(Recital& on);
void scroll_of_punishment(Recital& on);
void scroll_of_teleportation(Recital& on);
void scroll_of_earth(Recital& on);
void scroll_of_fire(Recital& on);
void scroll_of_light(Recital& on);
void scroll_of_create_monster(Recital& on);
void scroll_of_scare_monster(Recital& on);
void scroll_of_taming(Recital& on);
void scroll_of_detection(Recital& on);
void scroll_of_stinking_cloud(Recital& on);

} // namespace farlook
