#pragma once

#include "config.h"
#include "onames.h"
#include "pm.h"

extern struct objclass objects[];
extern int bases[];

struct RoleName {
    const char *m, *f;
};

struct RoleAdvance {
    char infix, inrnd, lofix, lornd, hifix, hirnd;
};

struct Role {
    struct RoleName name;
    const char *lgod, *ngod, *cgod, *filecode;
    short malenum, petnum, ldrnum, neminum, questarti, allow;
    char attrbase[6], initrecord;
    int spelbase, spelheal, spelshld, spelarmr, spelstat, spelspec, spelsbon;
    struct RoleAdvance hpadv;
    char xlev;
};

struct Race {
    const char *noun, *adj, *filecode;
    short malenum, allow, selfmask, lovemask, hatemask;
    char attrmax[6];
};

extern struct Role urole;
extern struct {
    struct {
        long intrinsic;
    } uprops[LAST_PROP + 1];
} u;
