#include "tests/fuzz/targets/targets.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <filesystem>
#include <fstream>
#include <sstream>

namespace farlook::test {
namespace {

/// A file is one input, unless it is named *.lines and has one on each line.
std::vector<std::string> inputs_in(const std::filesystem::path& file) {
    std::stringstream content;
    content << std::ifstream(file, std::ios::binary).rdbuf();
    if (file.extension() != ".lines") {
        return {content.str()};
    }
    std::vector<std::string> lines;
    for (std::string line; std::getline(content, line);) {
        lines.push_back(line);
    }
    return lines;
}

TEST_CASE("each kept input is read or refused, and no promise is broken") {
    for (const fuzz::Target& target : fuzz::targets()) {
        const std::string folder = source_path("tests/fuzz/inputs/" + std::string(target.name));
        int accepted = 0;
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            for (const std::string& input : inputs_in(file.path())) {
                for (const Game* game : fuzz::games()) {
                    INFO(file.path().string() << " in " << game->id() << ": " << input.substr(0, 200));
                    CHECK_NOTHROW(accepted += fuzz::accepts(target, *game, input) ? 1 : 0);
                }
            }
        }
        INFO("the fuzzer needs a valid input to start from: " << folder);
        CHECK(accepted > 0);
    }
}

} // namespace
} // namespace farlook::test
