#include "data/loader/load.h"

#include <cstdio>
#include <exception>

int main(int count, char** arguments) {
    std::vector<std::string> problems;
    try {
        if (count == 3) {
            problems = farlook::loader::load_facts(arguments[1], arguments[2]);
        } else if (count == 4 || count == 5) {
            problems = farlook::loader::load_writings(arguments[1], arguments[2], arguments[3],
                                                      count == 5 ? arguments[4] : "");
        } else {
            problems = {"usage: farlook-load DATA-FOLDER FACTS-DATABASE [WHOLE-DATABASE [CATALOGUE-FOLDER]]"};
        }
    } catch (const std::exception& error) {
        problems = {error.what()};
    }
    for (const std::string& problem : problems) {
        std::fprintf(stderr, "%s\n", problem.c_str());
    }
    return problems.empty() ? 0 : 1;
}
