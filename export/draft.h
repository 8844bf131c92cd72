#pragma once

#include <filesystem>

namespace farlook {

/// A hidden name in a folder, for a file or folder that is still being written. Making one removes the drafts that
/// killed programs left there.
class Draft {
public:
    explicit Draft(const std::filesystem::path& folder);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    /// Removes whatever still has the name.
    ~Draft();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    int folder_; ///< Held open with a shared lock, which the system drops however the program ends.
};

} // namespace farlook
