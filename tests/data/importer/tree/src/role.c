#include "hack.h"

const struct Role roles[] = {
    {{"Lamplighter", "Lampwife"}, "_Dawn", "Noon", "Dusk", "Lam", PM_LAMPLIGHTER, PM_EMBER_MOTH, PM_LAMPLIGHTER,
     PM_GREAT_GRUB, ART_MOTHSBANE, M2_HUMAN | ROLE_LAWFUL | ROLE_FEMALE, {7, 8, 9, 10, 11, 12}, 10,
     3, -2, 1, 9, A_WIS, SPE_HYMNS, -4, {11, 0, 0, 8, 1, 2}, 12},
    {{0, 0}},
};

const struct Race races[] = {
    {"human", "human", "Hum", PM_LAMPLIGHTER, ROLE_LAWFUL, M2_HUMAN, M2_HUMAN, 0, {118, 18, 18, 18, 18, 18}},
    {0},
};
