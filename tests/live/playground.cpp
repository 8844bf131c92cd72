#include "tests/live/playground.h"

#include "tests/live/terminal.h"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>

namespace farlook::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view installed_game = "/usr/lib/games/nethack/";

std::string installed(std::string_view file) {
    return std::string(installed_game).append(file);
}

std::string obstacle_to_playing() {
    if (geteuid() != 0) {
        return "NetHack's wizard mode needs root";
    }
    if (!fs::exists(installed("nethack-console")) || !fs::exists("/usr/bin/faketime")) {
        return "it needs the Debian packages nethack-console and faketime";
    }
    return {};
}

/// Random monsters appear out of sight if they can, so they get a sealed pen of their own, beyond a spell's reach.
std::string arena_description(const std::string& corridor, const std::string& contents) {
    constexpr std::size_t width = 70;
    constexpr std::size_t pen_distance = 25;
    const auto row = [](std::string squares) { return squares.append(width - squares.size(), ' ') + '\n'; };
    const std::string wall(corridor.size() + 3, '-');
    std::string map = row(wall) + row("|." + corridor + '|') + row(wall) + row("");
    for (int line = 0; line < 10; ++line) {
        map += row(std::string(pen_distance, ' ') + std::string(width - pen_distance, '.'));
    }
    return "MAZE:\"oracle\",' '\nFLAGS:noteleport,hardfloor\nGEOMETRY:center,center\nMAP\n" + map +
           "ENDMAP\nREGION:(0,0,10,2),lit,\"ordinary\"\nNON_DIGGABLE:(0,0,69,13)\nNON_PASSWALL:(0,0,69,13)\n"
           "TELEPORT_REGION:(1,1,1,1),(0,0,0,0)\n" +
           contents + '\n';
}

} // namespace

void require_live_game() {
    const std::string obstacle = obstacle_to_playing();
    if (obstacle.empty()) {
        return;
    }
    const char* in_ci = std::getenv("CI");
    const bool required = in_ci != nullptr && std::string_view(in_ci) == "true";
    std::cerr << (required ? "FAILED" : "SKIPPED") << ": the live game cannot be played, because " << obstacle << ".\n";
    constexpr int skipped = 77;
    std::exit(required ? EXIT_FAILURE : skipped);
}

Playground::Playground(const std::string& corridor, const std::string& contents)
    : folder_((fs::temp_directory_path() / "farlook-live-XXXXXX").string()) {
    require_live_game();
    if (mkdtemp(folder_.data()) == nullptr) {
        throw std::runtime_error("cannot make " + folder_);
    }
    try {
        furnish(arena_description(corridor, contents));
    } catch (...) {
        fs::remove_all(folder_);
        throw;
    }
}

Playground::~Playground() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

void Playground::furnish(const std::string& level) const {
    const fs::path folder = folder_;
    const auto run = [&](std::vector<std::string> command) { Terminal(std::move(command), {}, folder_).finish(); };
    run({installed("dlb"), "xf", installed("nhdat")});
    std::vector<std::string> pack{installed("dlb"), "cf", "nhdat"};
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        pack.push_back(entry.path().filename());
    }
    std::ofstream(folder / "arena.des") << level;
    run({installed("lev_comp"), "arena.des"});
    run(pack);

    // The installed program is set-group-id, which would keep faketime out.
    fs::copy_file(installed("nethack-console"), folder / "nethack");
    fs::permissions(folder / "nethack", fs::perms::owner_all);
    fs::create_directory(folder / "save");
    for (const char* file : {"perm", "record", "logfile", "xlogfile"}) {
        std::ofstream(folder / file).close();
    }
}

} // namespace farlook::test
