#include "config.h"

struct objdescr obj_descr[] = {
    {"strange object"},
    {"moon boots", "bouncy boots"},
    {"hat pin"},
    {"quill"},
    {"gossip", "BLAH"},
    {"silence", "SHH"},
    {(char*)0, "HUM"},
    {"doodles", "smudged"},
    {"boredom", "dull"},
    {"fire resistance", "warm"},
    {"hymns", "dog-eared"},
    {0},
};

#define SCROLL(magic, frequency) {SCROLL_CLASS, 0, magic, 0, PAPER, 0, 0, 0, CLR_RED, frequency, 5, 20}
#define RING(power) {RING_CLASS, 0, 1, 0, IRON, 0, power, 0, CLR_RED, 0, 3, 100}

struct objclass objects[] = {
    {ILLOBJ_CLASS},
    {ARMOR_CLASS, 0, 1, 0, MOON_ROCK, ARM_BOOTS, REFLECTING, 2, CLR_BRIGHT_BLUE, 1000, 15, 5 * 10, 0, 0, 10 - 8, 3},
    {WEAPON_CLASS, 1, 0, PIERCE | SLASH, IRON, 0, 0, 0, CLR_RED, 600, 1, 2, 3, 2, 255},
    {WEAPON_CLASS, 1, 0, PIERCE, IRON, -P_BOW, 0, 0, CLR_RED, 400, 1, 2, 4, 4},
    SCROLL(1, 500),
    SCROLL(1, 400),
    SCROLL(1, 0),
    SCROLL(0, 100),
    RING(BOREDOM_RES),
    RING(FIRE_RES),
    {SPBOOK_CLASS, 0, 1, RAY, PAPER, P_CLERIC_SPELL, 0, 4, CLR_RED, 1000, 50, 300, 0, 0, 0, 3},
    {ILLOBJ_CLASS},
};
