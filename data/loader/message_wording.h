#pragma once

#include "data/loader/writing_desk.h"
#include "model/pages/markup/message_pattern.h"

#include <map>

namespace farlook::loader {

/// For each blank's name, what readers see in its place.
using ShownBlanks = std::map<std::string, std::string>;

ShownBlanks load_message_blanks(WritingDesk& desk, const std::string& folder);

struct MessageWording {
    std::string shown;
    /// Its own words, by which it is found. Each text that it stands for has one of those marked true, its keys.
    std::map<std::string, bool> words;
};

/// Adds a problem for an unknown or untyped blank, and for a wording without words of its own.
MessageWording check_wording(const Entry& text, const ShownBlanks& blanks);

} // namespace farlook::loader
