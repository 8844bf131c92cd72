#include "hack.h"

static const struct innate {
    char ulevel;
    long* ability;
} lam_abil[] = {{1, &(u.uprops[FIRE_RES].intrinsic)}, {9, &u.uprops[FAST].intrinsic}, {0, 0}},
  unused_abil[] = {{1, &u.uprops[REFLECTING].intrinsic}, {0, 0}};

void adjabil(int oldlevel, int newlevel) {
    const struct innate *abil, *rabil = 0;

    abil = urole.malenum == PM_LAMPLIGHTER ? lam_abil : unused_abil;
    while (abil->ability)
        *abil++->ability = newlevel > oldlevel;
}
