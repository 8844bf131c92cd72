#pragma once

#define SPFX_INTEL 0x1
#define SPFX_REFLECT 0x2
#define SPFX_DCLAS 0x4
#define SPFX_DBONUS 0x4
#define TAMING (LAST_PROP + 1)
#define MAKE_TEA (LAST_PROP + 2)

struct artifact {
    short otyp;
    const char* name;
    unsigned long spfx, cspfx, mtype;
    struct attack attk, defn, cary;
    signed char inv_prop, alignment;
    short role, race;
    long cost;
};
