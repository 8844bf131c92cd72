#include "data/store/open_knowledge.h"
#include "model/pages/verify.h"

#include <cstdio>
#include <exception>

int main(int count, char** arguments) {
    std::vector<std::string> problems = {"usage: farlook-verify DATABASE"};
    try {
        if (count == 2) {
            problems = farlook::pages::verify_live_queries(*farlook::open_knowledge(arguments[1]));
        }
    } catch (const std::exception& error) {
        problems = {error.what()};
    }
    for (const std::string& problem : problems) {
        std::fprintf(stderr, "%s\n", problem.c_str());
    }
    return problems.empty() ? 0 : 1;
}
