#pragma once

#include <optional>
#include <string>
#include <vector>

namespace farlook::test {

struct Surroundings {
    std::string input;
    /// "NAME=value"; nothing is inherited.
    std::vector<std::string> environment;
    /// Where standard output goes, if not to `CappedRun::output`.
    std::optional<int> output_descriptor;
    /// What standard input is opened on, if not `input`.
    std::string input_path;
    std::optional<unsigned long> largest_file;
    bool ignores_closed_pipe = false;
};

struct CappedRun {
    int status; ///< 128 + N if signal N ended it, as a shell says.
    std::string output;
    std::string errors;
};

/// Runs the built `farlook` with 512 MiB of address space, and a cap on processor time that ends a hang.
CappedRun run_capped(const std::vector<std::string>& words, const Surroundings& surroundings = {});

/// Checks for status 2, no output, and one line of error that holds the cause.
void check_refusal(const CappedRun& run, const std::string& cause);

std::string repeated(const std::string& text, std::size_t times);

} // namespace farlook::test
