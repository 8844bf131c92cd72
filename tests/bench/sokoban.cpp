#include "tests/bench/sokoban.h"

#include "model/document/map.h"
#include "model/sokoban/pictures.h"
#include "tests/support/knowledge/asking.h"
#include "tests/support/paths/paths.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace farlook::bench {

Cost sokoban_start_cost() {
    Cost highest;
    for (const LevelLayout* layout : sokoban::all_layouts(test::game("5.0.0"))) {
        const Cost cost = cost_of({test::build_path("bin/farlook"), "map", layout->name, "--solve"}, 11);
        highest = cost.milliseconds > highest.milliseconds ? cost : highest;
    }
    return highest;
}

Cost sokoban_mid_level_cost() {
    std::ostringstream solutions;
    solutions << std::ifstream(test::build_path("share/farlook/sokoban-solutions.txt")).rdbuf();
    const Game& game = test::game("5.0.0");
    std::vector<double> times;
    double megabytes = 0;
    for (const LevelLayout* layout : sokoban::all_layouts(game)) {
        const sokoban::Attempt whole =
            sokoban::attempt(sokoban::starting_problem({game, *layout}, {}), solutions.str());
        for (const std::size_t percent : {2U, 20U, 50U}) {
            std::ofstream screen("screen.txt");
            for (std::string row :
                 doc::symbol_rows(sokoban::picture_after(whole, whole.steps.size() * percent / 100, false))) {
                std::ranges::replace_if(row, [](char symbol) { return symbol >= 'A' && symbol <= 'Z'; }, '0');
                screen << row << '\n';
            }
            screen.close();
            const Cost cost =
                cost_of({test::build_path("bin/farlook"), "map", layout->name, "--solve", "--from", "screen.txt"}, 1);
            times.push_back(cost.milliseconds);
            megabytes = std::max(megabytes, cost.megabytes);
        }
    }
    return {median(times), megabytes};
}

} // namespace farlook::bench
