#pragma once

#include <iosfwd>

namespace farlook::commands {

/// Where a run reads and writes.
struct Console {
    std::istream& input;
    std::ostream& output;
    std::ostream& errors;
    int width = 0; ///< 0 unless the output is a terminal.
    bool color = false;
    const char* input_path = ""; ///< Leads to the file behind the input, if there is one.
};

} // namespace farlook::commands
