#include "app/commands/running/help.h"

#include <algorithm>

namespace farlook::commands {
namespace {

std::string help_line(std::string term, const std::string& meaning, std::size_t column) {
    term.resize(std::max(column, term.size() + 2), ' ');
    return "  " + term + meaning + '\n';
}

std::string flag_lines(const std::vector<Flag>& flags) {
    std::string lines;
    for (const Flag& flag : flags) {
        lines += help_line(flag.name + ' ' + flag.value, flag.help, 24);
    }
    return lines;
}

} // namespace

std::string general_help() {
    std::string help = "Farlook: a NetHack spoiler reference that computes its answers.\n\n"
                       "Usage: farlook COMMAND [ARGUMENTS] [FLAGS]\n\nCommands:\n";
    for (const Command& command : all_commands()) {
        help += help_line(command.name, command.summary, 17);
    }
    return help + "\nFlags:\n" + flag_lines(common_flags()) +
           "\nExample:\n  farlook ask enchant-armor 'item=+4 gray dragon scales' --explain\n\n"
           "Each command has its own --help. Exit status: 0 done; 1 nothing found, or a check failed; 2 bad input.\n";
}

std::string command_help(const Command& command) {
    std::string help = "Usage: farlook " + command.name + (command.operands.empty() ? "" : " ") + command.operands +
                       " [FLAGS]\n\n  " + command.summary + "\n\nFlags:\n" + flag_lines(command.flags) +
                       flag_lines(common_flags()) + "\nExamples:\n";
    for (const std::string& example : command.examples) {
        help += "  farlook " + example + '\n';
    }
    return help;
}

} // namespace farlook::commands
