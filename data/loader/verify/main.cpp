#include "data/loader/verify/settings.h"
#include "data/store/open_knowledge.h"
#include "model/pages/verify.h"

#include <cstdio>
#include <exception>

int main(int count, char** arguments) {
    std::vector<std::string> problems = {"usage: farlook-verify DATABASE"};
    try {
        if (count == 2) {
            const auto knowledge = farlook::open_knowledge(arguments[1]);
            problems = farlook::verify_settings(*knowledge);
            if (problems.empty()) {
                problems = farlook::pages::verify_live_queries(*knowledge);
            }
        }
    } catch (const std::exception& error) {
        problems = {error.what()};
    }
    for (const std::string& problem : problems) {
        std::fprintf(stderr, "%s\n", problem.c_str());
    }
    return problems.empty() ? 0 : 1;
}
