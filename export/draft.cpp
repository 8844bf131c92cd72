#include "export/draft.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <unistd.h>

#include <random>
#include <string>
#include <vector>

namespace farlook {
namespace {

std::vector<std::filesystem::path> drafts_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> drafts;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (fnmatch(".farlook-+([0-9]).part", entry->path().filename().c_str(), FNM_EXTMATCH) == 0) {
            drafts.push_back(entry->path());
        }
    }
    return drafts;
}

} // namespace

Draft::Draft(const std::filesystem::path& folder)
    : path_(folder / (".farlook-" + std::to_string(std::random_device()()) + ".part")),
      folder_(open((folder / ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    struct flock shared = {.l_type = F_RDLCK};
    fcntl(folder_, F_OFD_SETLK, &shared);
    // Listed first: if nobody else holds the lock afterwards, all who made these have gone.
    const std::vector<std::filesystem::path> drafts = drafts_in(folder / ".");
    struct flock others = {.l_type = F_WRLCK};
    if (fcntl(folder_, F_OFD_GETLK, &others) == 0 && others.l_type == F_UNLCK) {
        std::error_code ignored;
        for (const std::filesystem::path& draft : drafts) {
            std::filesystem::remove_all(draft, ignored);
        }
    }
}

Draft::~Draft() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
    if (folder_ >= 0) {
        close(folder_);
    }
}

} // namespace farlook
