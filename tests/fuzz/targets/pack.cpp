#include "data/facts/game_facts.h"
#include "data/store/open_knowledge.h"
#include "model/pages/page.h"
#include "model/pages/tables.h"
#include "model/reading/items/item_line.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace farlook::fuzz {

void read_pack(const Game& /*game*/, std::string_view bytes) {
    const std::string folder = test::build_path("tests/scratch-fuzzed-pack/");
    std::filesystem::create_directories(folder);
    std::string_view rest = bytes;
    for (const char* file : {"game.toml", "items.tsv", "monsters.tsv", "artifacts.tsv", "roles.tsv", "races.tsv"}) {
        const std::string_view content = rest.substr(0, rest.find('\f'));
        std::ofstream(folder + file, std::ios::binary) << content;
        rest.remove_prefix(std::min(content.size() + 1, rest.size()));
    }
    // Opening copies the whole knowledge base, so most inputs are refused before that.
    const std::string id = read_game_facts(folder).manifest.id;
    const auto knowledge = open_knowledge(test::database_path(), {folder});
    const Game& game = knowledge->game(id);
    for (const char* name : {"items", "monsters", "artifacts"}) {
        expect_writable({{}, {id}, {pages::table(*knowledge, {&game}, {name})}}, bytes);
    }
    for (const ItemKind& kind : game.items()) {
        try_item_line(game, kind.name);
    }
    if (!game.items().empty()) {
        expect_writable(pages::page(*knowledge, game, game.items().front().name), bytes);
    }
}

} // namespace farlook::fuzz
