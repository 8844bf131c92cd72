#pragma once

#include "model/reading/hero/read_hero.h"
#include "tests/support/knowledge/asking.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <fstream>
#include <sstream>

namespace farlook::test {

inline std::string hero_text(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(source_path("tests/inputs/heroes/" + name)).rdbuf();
    return text.str();
}

inline Hero pasted(const std::string& text, const char* game_id = "3.6.7") {
    return read_hero(knowledge(), text, &game(game_id));
}

} // namespace farlook::test
