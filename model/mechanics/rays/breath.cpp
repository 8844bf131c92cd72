#include "model/mechanics/rays/breath.h"

namespace farlook {

DamageKind roll_breath(Dice& dice, DamageKind attack) {
    if (attack != DamageKind::RandomBreath) {
        return attack;
    }
    return dice.pick<DamageKind>({{1, DamageKind::MagicMissile, tr("magic missiles")},
                                  {1, DamageKind::Fire, tr("fire")},
                                  {1, DamageKind::Cold, tr("cold")},
                                  {1, DamageKind::Sleep, tr("sleep")},
                                  {1, DamageKind::Disintegration, tr("disintegration")},
                                  {1, DamageKind::Shock, tr("lightning")},
                                  {1, DamageKind::Poison, tr("poison gas")},
                                  {1, DamageKind::Acid, tr("acid")}},
                                 {tr("What it breathes"), "hit-by-ray/breath"});
}

} // namespace farlook
