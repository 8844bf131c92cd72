/* An invented game, laid out as NetHack is. Its numbers differ from NetHack's on purpose. */
#pragma once

#define CLR_RED 4
#define CLR_BRIGHT_BLUE 1
#define A_NONE (-128)
#define A_LAWFUL 1
#define A_WIS 2

enum { ILLOBJ_CLASS = 1, ARMOR_CLASS, WEAPON_CLASS, SCROLL_CLASS, RING_CLASS, SPBOOK_CLASS };
enum { S_MOTH = 1, S_HUMAN };
enum { FIRE_RES = 3, REFLECTING, FAST, BOREDOM_RES, LAST_PROP = BOREDOM_RES };

#define LIQUID 1
#define IRON 2
#define PAPER 3
#define MOON_ROCK 4
#define ARM_SUIT 0
#define ARM_BOOTS 1
#define PIERCE 1
#define SLASH 2
#define RAY 3
#define P_BASIC 1
#define P_EXPERT 2
#define P_BOW 7
#define P_CROSSBOW 8
#define P_CLERIC_SPELL 9

#define AT_NONE 0
#define AT_BITE 5
#define AT_YODEL 6
#define AD_PHYS 0
#define AD_FIRE 9
#define MS_SILENT 0
#define MZ_TINY 0
#define MZ_LARGE 1
#define MR_COLD 1
#define G_FREQ 0x3
#define G_UNIQ 0x4
#define M1_NOHANDS 0x1L
#define M1_NOLIMBS 0x3L
#define M1_FLY 0x4L
#define M1_GLOWS_FAINTLY 0x8L
#define M2_HUMAN 0x10L
#define ROLE_RACEMASK 0xf0
#define ROLE_LAWFUL 0x1
#define ROLE_FEMALE 0x100

struct objdescr {
    const char *oc_name, *oc_descr;
};

struct objclass {
    char oc_class;
    unsigned oc_name_known : 1, oc_magic : 1, oc_dir : 2, oc_material : 5;
    signed char oc_subtyp, oc_oprop, oc_delay, oc_color;
    short oc_prob, oc_weight, oc_cost;
    signed char oc_wsdam, oc_wldam, oc_oc1, oc_oc2;
    short oc_nutrition;
};

struct attack {
    unsigned char aatyp, adtyp, damn, damd;
};

struct permonst {
    const char* mname;
    signed char mlet, mlevel, mmove, ac, mr, maligntyp;
    short geno;
    struct attack mattk[2];
    short cwt, cnutrit;
    unsigned char msound, msize, mresists, mconveys;
    unsigned long mflags1, mflags2;
    unsigned char mcolor;
};
