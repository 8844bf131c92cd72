const char def_oc_syms[] = {0, ']', '[', ')', '?', '=', '+'};
const char def_monsyms[] = {0, 'm', '@'};
const char* const monexplain[] = {0, "moth", "human"};
