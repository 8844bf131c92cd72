#include "hack.h"

void shuffle(int first, int last, int with_material);

static void find_last_magical(int kind, int* last) {
    for (*last = bases[kind]; objects[*last + 1].oc_class == kind && objects[*last + 1].oc_magic; ++*last) {
    }
}

void shuffle_all(void) {
    static char kinds[] = {SCROLL_CLASS, RING_CLASS, SPBOOK_CLASS};
    int next = 0, last;
    while (next < sizeof kinds) {
        switch (kinds[next++]) {
        case SCROLL_CLASS:
            find_last_magical(SCROLL_CLASS, &last);
            shuffle(SCR_GOSSIP, last, 0);
            break;
        case SPBOOK_CLASS:
            continue;
        default:
            shuffle(RIN_BOREDOM, RIN_FIRE_RESISTANCE, 1);
        }
    }
}
