#include "data/store/open_knowledge.h"
#include "model/sokoban/start_solutions.h"

#include <cstdio>
#include <exception>
#include <fstream>

int main(int count, char** arguments) {
    if (count != 3) {
        std::fputs("usage: farlook-solve DATABASE SOLUTIONS\n", stderr);
        return 1;
    }
    try {
        const std::string solutions = farlook::sokoban::solve_starts(*farlook::open_knowledge(arguments[1]));
        std::ofstream file;
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.open(arguments[2]);
        file << solutions << std::flush;
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
