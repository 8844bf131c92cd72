#include "hack.h"

struct def_skill {
    char skill, skmax;
};

static const struct def_skill Skill_Moth[] = {{P_CROSSBOW, P_BASIC}, {0, 0}};
static const struct def_skill Skill_Lam[] = {{P_BOW, P_EXPERT}, {P_CLERIC_SPELL, P_BASIC}, {0, 0}};

void skill_init(const struct def_skill*), give_lamp(void);

void u_init(void) {
    switch (urole.malenum) {
    case PM_LAMPLIGHTER:
        give_lamp();
        skill_init(Skill_Lam);
        break;
    default:
        skill_init(Skill_Moth);
    }
}
