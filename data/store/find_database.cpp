#include "data/store/open_knowledge.h"
#include "model/text/strings.h"

#include <cstdlib>
#include <filesystem>

namespace farlook {
namespace {

std::filesystem::path running_program(const std::filesystem::path& called) {
    std::vector<std::filesystem::path> guesses = {"/proc/self/exe"};
    const char* search_path = std::getenv("PATH");
    if (called.has_parent_path()) {
        guesses.push_back(called);
    } else if (search_path && !called.empty()) {
        for (const std::string& folder : split(search_path, ':')) {
            guesses.push_back(folder / called);
        }
    }
    for (const std::filesystem::path& guess : guesses) {
        std::error_code error;
        std::filesystem::path found = std::filesystem::canonical(guess, error);
        if (!error) {
            return found;
        }
    }
    return called;
}

} // namespace

std::string find_database(std::string_view program) {
    const char* chosen = std::getenv("FARLOOK_DATA");
    if (chosen && *chosen) {
        std::error_code error;
        const std::filesystem::path path = chosen;
        return (std::filesystem::is_directory(path, error) ? path / "farlook.db" : path).string();
    }
    return (running_program(program).parent_path().parent_path() / "share/farlook/farlook.db").string();
}

} // namespace farlook
