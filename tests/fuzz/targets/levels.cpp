#include "data/facts/dungeon_checks.h"
#include "data/importer/levels/des_reader.h"
#include "data/importer/levels/survey.h"
#include "model/dungeon/level_map.h"
#include "model/text/errors.h"
#include "tests/fuzz/targets/targets.h"

namespace farlook::fuzz {

void read_des(const Game& game, std::string_view bytes) {
    constexpr long steps = 300'000;
    const GameFacts facts{.items = game.items(), .monsters = game.monsters()};
    for (const importer::DesLevel& level : importer::read_des_file("dat/fuzzed.des", bytes)) {
        const auto [layout, features] = importer::survey_layout(level.name, level.script, facts, steps);
        try {
            check_dungeon({.layouts = {layout}, .features = features}, {});
        } catch (const BadInput& fault) {
            expect(false, std::string("a surveyed level is valid: ") + fault.what());
        }
        for (const TerrainCount& count : layout.counts) {
            expect(count.least <= count.most, "bounds are in order");
        }
        expect_writable({.blocks = {dungeon::level_map(game, layout, features)}}, bytes);
    }
}

} // namespace farlook::fuzz
