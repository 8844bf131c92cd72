#pragma once

#include "model/game/knowledge.h"

#include <string>
#include <vector>

namespace farlook::loader {

/// Faults in the written data. They are gathered, so that one build shows them all.
class Problems {
public:
    void add(const Origin& origin, const std::string& message);
    /// For a message that already starts "FILE:LINE: ".
    void add_line(const std::string& line);

    /// Each is "FILE:LINE: message", without repeats.
    const std::vector<std::string>& lines() const { return lines_; }

private:
    std::vector<std::string> lines_;
};

} // namespace farlook::loader
