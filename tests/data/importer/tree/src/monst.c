#include "config.h"

#define NO_ATTK {0, 0, 0, 0}

struct permonst mons[] = {
    {"ember moth", S_MOTH, 3, 18, -2, 10, -5, 2, {{AT_BITE, AD_FIRE, 2, 6}, {AT_YODEL, AD_PHYS, 1, 4}}, 10, 5,
     MS_SILENT, MZ_TINY, MR_COLD, 0, M1_FLY | M1_NOHANDS | M1_GLOWS_FAINTLY, 0, CLR_RED},
#ifdef DEFERRED
    {"paper tiger", S_MOTH},
#endif
    /* C lets the attacks' braces be left out. */
    {"great grub", S_MOTH, 9, 3, 5, 0, 0, G_UNIQ, AT_BITE, AD_PHYS, 3, 8, 0, 0, 0, 0, 900, 400,
     MS_SILENT, MZ_LARGE, 0, MR_COLD, M1_NOLIMBS, 0, CLR_BRIGHT_BLUE},
    {"lamplighter", S_HUMAN, 10, 12, 10, 0, 0, 0, {NO_ATTK, NO_ATTK}, 1450, 400, 0, 0, 0, 0, 0, M2_HUMAN, CLR_RED},
    {""},
};
