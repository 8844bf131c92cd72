#pragma once

#include "model/text/phrase.h"

#include <ctime>
#include <functional>
#include <optional>
#include <string>

namespace farlook {

/// A page from a dump or a folder.
struct WikiPage {
    std::string title;
    std::string bytes;
    long space = 0;                  ///< The number of its namespace.
    std::optional<std::time_t> time; ///< Of its latest revision, in a dump.
    bool is_wikitext = true;         ///< Not a redirect, a module, or a file of another kind.
    Phrase problem;                  ///< Why it cannot be read; empty if it can.
};

using PageVisitor = std::function<void(const WikiPage&)>;

} // namespace farlook
