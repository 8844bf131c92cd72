#pragma once

#include <string>
#include <vector>

namespace farlook::test {

/// Runs a program on the input and gives its output. Throws, with what it printed, if it fails.
std::string program_output(const std::vector<std::string>& words, const std::string& input = {});

} // namespace farlook::test
