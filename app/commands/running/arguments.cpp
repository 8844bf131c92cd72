#include "app/commands/running/arguments.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace farlook::commands {
namespace {

/// Takes the known flags out of the words; the rest, unknown flags included, are operands.
Arguments take_flags(const std::vector<std::string>& words, const std::vector<Flag>& flags, bool stop_at_operand) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    parser.prefix_command(stop_at_operand);
    for (const Flag& flag : flags) {
        CLI::Option* option = flag.value.empty() ? parser.add_flag(flag.name) : parser.add_option(flag.name);
        option->take_all();
    }
    try {
        parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::ArgumentMismatch&) {
        throw BadInput(tr("%1 needs a value; see --help").arg(in_quotes(words.back())));
    } catch (const CLI::ParseError& error) {
        throw BadInput(tr("cannot read the arguments: %1; see --help").arg(in_quotes(error.what())));
    }
    Arguments arguments{nullptr, parser.remaining()};
    for (const Flag& flag : flags) {
        const std::vector<std::string>& values = parser.get_option(flag.name)->results();
        if (values.size() > 1 && !flag.repeats && !flag.value.empty()) {
            throw BadInput(tr("%1 is given twice; keep one").arg(flag.name));
        }
        if (!values.empty()) {
            arguments.flags[flag.name] = flag.value.empty() ? std::vector<std::string>() : values;
        }
    }
    return arguments;
}

bool looks_like_flag(const std::string& word) {
    const auto name = word.substr(0, word.find('='));
    // "-3 ring of protection" and "--More--" are text.
    return name.size() > 1 && name[0] == '-' && !parse_integer(name) && name.back() != '-' &&
           name.find(' ') == std::string::npos;
}

void refuse_unknown_flag(const std::string& word, const std::vector<Flag>& flags) {
    if (looks_like_flag(word)) {
        std::vector<std::string> names(flags.size());
        std::transform(flags.begin(), flags.end(), names.begin(), [](const Flag& flag) { return flag.name; });
        throw BadInput(unknown_name(tr("flag"), word.substr(0, word.find('=')), names));
    }
}

const Command& command_named(const std::string& name) {
    std::vector<std::string> names;
    for (const Command& command : all_commands()) {
        if (command.name == name) {
            return command;
        }
        names.push_back(command.name);
    }
    refuse_unknown_flag(name, common_flags());
    throw BadInput(unknown_name(tr("command"), name, names));
}

} // namespace

Arguments parse_arguments(const std::vector<std::string>& words) {
    const auto end_of_flags = std::find(words.begin(), words.end(), "--");
    std::vector<std::string> flagged(words.begin(), end_of_flags);
    std::replace(flagged.begin(), flagged.end(), std::string("-h"), std::string("--help"));
    Arguments leading = take_flags(flagged, common_flags(), true);
    if (leading.operands.empty()) {
        return leading;
    }
    const Command& command = command_named(leading.operands.front());
    std::vector<Flag> flags = command.flags;
    flags.insert(flags.end(), common_flags().begin(), common_flags().end());

    Arguments arguments = take_flags(flagged, flags, false);
    arguments.command = &command;
    arguments.operands.erase(arguments.operands.begin());
    for (const std::string& operand : arguments.operands) {
        refuse_unknown_flag(operand, flags);
    }
    if (end_of_flags != words.end()) {
        arguments.operands.insert(arguments.operands.end(), end_of_flags + 1, words.end());
    }
    return arguments;
}

} // namespace farlook::commands
