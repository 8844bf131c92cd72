#include "data/loader/problems.h"

#include <algorithm>

namespace farlook::loader {

void Problems::add(const Origin& origin, const std::string& message) {
    add_line(origin.file + ':' + std::to_string(origin.line) + ": " + message);
}

void Problems::add_line(const std::string& line) {
    if (std::find(lines_.begin(), lines_.end(), line) == lines_.end()) {
        lines_.push_back(line);
    }
}

} // namespace farlook::loader
