#pragma once

#include "app/commands/running/run.h"

#include <sstream>

namespace farlook::test {

struct TerminalRun {
    int status;
    std::string output;
    std::string errors;
};

/// Runs `farlook WORDS...` in this process, with that text on standard input.
inline TerminalRun terminal(const std::vector<std::string>& words, const std::string& input = {}) {
    std::istringstream typed(input);
    std::ostringstream output;
    std::ostringstream errors;
    const int status = commands::run(words, {typed, output, errors});
    return {status, output.str(), errors.str()};
}

} // namespace farlook::test
