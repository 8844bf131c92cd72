#include "config.h"

int strcmp(const char*, const char*);

static int mstrength(monster)
struct permonst* monster;
{
    int slot, points = monster->mlevel;
    for (slot = 0; slot < 2; slot++) {
        points += monster->mattk[slot].damn * monster->mattk[slot].damd / 4;
    }
    if (!strcmp(monster->mname, "great grub")) {
        points -= 1 << 1;
    }
    return monster->ac < 0 ? points + 1 : points;
}
