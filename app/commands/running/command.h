#pragma once

#include "export/spool.h"
#include "model/document/document.h"

#include <optional>
#include <string>
#include <vector>

namespace farlook::commands {

class Invocation;

enum class Status { Done = 0, NothingFound = 1, BadInput = 2 };

struct Flag {
    std::string name;  ///< "--vary"
    std::string value; ///< "KEY=LOW..HIGH"; empty for a switch.
    std::string help;
    bool repeats = false;
};

struct Reply {
    doc::Document document;
    /// Printed as it is, instead of the document: a command's own JSON shape, a fixed page, a calendar file.
    std::optional<std::string> text;
    Status status = Status::Done;
    /// The same as `text`, for one that may be too long to hold.
    TextBlocks long_text;
};

struct Command {
    std::string name;
    std::string operands; ///< For the usage line: "SCENARIO KEY=VALUE...". Required unless it starts with "[".
    std::string summary;
    std::vector<Flag> flags;
    std::vector<std::string> examples; ///< Without the leading "farlook ".
    /// Values of --format that the command handles itself, such as "ics".
    std::vector<std::string> own_formats;
    /// Whether a wiki comment may run it: it must write nothing, and read only through Invocation::read.
    bool makes_tables = false;
    Reply (*run)(Invocation&) = nullptr;
};

/// In the order of the help.
const std::vector<Command>& all_commands();
/// The flags that every command takes.
const std::vector<Flag>& common_flags();

} // namespace farlook::commands
