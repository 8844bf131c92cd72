#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace farlook::commands {

/// A place where a game's source prints a message.
struct PrintingCall {
    long line = 0;
    long last_line = 0;
    std::string function;
    std::string code;                   ///< The call, on one line.
    std::vector<std::string> formats;   ///< With the opening that the printer adds; none if it prints a variable.
    std::vector<std::string> arguments; ///< The code of those after the format.
};

/// It reads the text as it stands, so that the calls of every #if branch are found.
std::vector<PrintingCall> printing_calls(std::string_view source);

/// Texts that the call may print, with likely words for the arguments that are not written out.
std::vector<std::string> likely_texts(const PrintingCall& call);

} // namespace farlook::commands
