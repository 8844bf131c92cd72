#include "hack.h"

int rnd(int), d(int, int);

int dmgval(int otyp, int is_big, int rusty) {
    int tmp = 0;

    if (is_big) {
        tmp = rnd(objects[otyp].oc_wldam);
        if (otyp == HAT_PIN)
            tmp += d(2, 5) - 1;
    } else {
        tmp = rnd(objects[otyp].oc_wsdam);
        switch (otyp) {
        case HAT_PIN:
            tmp += rnd(3);
            /* falls through */
        case QUILL:
            tmp++;
        }
    }
    return rusty ? tmp - 1 : tmp;
}
