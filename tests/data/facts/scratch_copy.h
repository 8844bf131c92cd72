#pragma once

#include "data/facts/fact_file.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <filesystem>
#include <fstream>

namespace farlook::test {

/// A copy of one of the checkout's folders that a test may spoil.
class ScratchCopy {
public:
    ScratchCopy(const std::string& original, const std::string& name) : folder_(build_path("tests/scratch-" + name)) {
        std::filesystem::remove_all(folder_);
        std::filesystem::copy(source_path(original), folder_, std::filesystem::copy_options::recursive);
    }
    ScratchCopy(const ScratchCopy&) = delete;
    ScratchCopy& operator=(const ScratchCopy&) = delete;
    ~ScratchCopy() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    const std::string& folder() const { return folder_; }
    std::string path(const std::string& file) const { return folder_ + '/' + file; }

    /// Replaces the first occurrence.
    void edit(const std::string& file, const std::string& from, const std::string& to) const {
        std::string text = read_fact_file(path(file));
        REQUIRE(text.find(from) != std::string::npos);
        std::ofstream(path(file), std::ios::binary) << text.replace(text.find(from), from.size(), to);
    }

private:
    std::string folder_;
};

} // namespace farlook::test
