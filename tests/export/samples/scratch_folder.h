#pragma once

#include <string>
#include <vector>

namespace farlook::test {

/// A new, empty folder that is removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    std::string path(const std::string& name = {}) const { return name.empty() ? path_ : path_ + '/' + name; }
    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& content) const;
    std::string read(const std::string& name) const;
    /// Sorted, hidden ones too.
    std::vector<std::string> names() const;

private:
    std::string path_;
};

std::string file_content(const std::string& path);

} // namespace farlook::test
