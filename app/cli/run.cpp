#include "app/cli/run.h"

#include "app/cli/help.h"
#include "app/cli/invocation.h"
#include "export/save_file.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <new>
#include <ostream>

namespace farlook::cli {
namespace {

void check_operands(const Arguments& arguments) {
    const Command& command = *arguments.command;
    if (command.operands.empty() && !arguments.operands.empty()) {
        throw BadInput(command.name + " takes only flags, not " + in_quotes(arguments.operands.front()) +
                       "; try: farlook " + command.examples.front());
    }
    if (!command.operands.empty() && !command.operands.starts_with('[') && arguments.operands.empty()) {
        throw BadInput(command.name + " needs " + command.operands + ", as in: farlook " + command.examples.front());
    }
}

void print(const Console& console, const std::string& text) {
    if (!(console.output << text << std::flush)) {
        throw BadInput("cannot write the output: the disk may be full, or the pipe closed");
    }
}

Status run_or_throw(const std::vector<std::string>& words, const Console& console) {
    const Arguments arguments = parse_arguments(words);
    if (arguments.flags.contains("--version")) {
        print(console, "farlook " FARLOOK_VERSION "\n");
        return Status::Done;
    }
    if (arguments.command == nullptr || arguments.flags.contains("--help")) {
        print(console, arguments.command == nullptr ? general_help() : command_help(*arguments.command));
        return Status::Done;
    }
    check_operands(arguments);
    Invocation invocation(arguments, console);
    const ExportOptions options = invocation.export_options();
    Reply reply = arguments.command->run(invocation);
    const std::string text = reply.text ? std::move(*reply.text) : write_document(reply.document, options);
    if (const auto path = invocation.value("--output"); path && *path != "-") {
        save_file(*path, text);
    } else {
        print(console, text);
    }
    return reply.status;
}

} // namespace

int run(const std::vector<std::string>& words, const Console& console) {
    const auto fail = [&](Status status, const std::string& cause) {
        console.errors << "farlook: " << simplified(cause) << '\n';
        return static_cast<int>(status);
    };
    try {
        return static_cast<int>(run_or_throw(words, console));
    } catch (const NotFound& error) {
        return fail(Status::NothingFound, error.what());
    } catch (const std::bad_alloc&) {
        return fail(Status::BadInput, "out of memory; ask for less");
    } catch (const std::exception& error) {
        return fail(Status::BadInput, error.what());
    }
}

doc::Document document_for(const std::vector<std::string>& words, const Knowledge& knowledge) {
    const Arguments arguments = parse_arguments(words);
    if (arguments.command == nullptr || !arguments.command->makes_tables) {
        throw BadInput("a wiki comment must name a command that makes a table, such as table or ask");
    }
    for (const char* flag : {"--output", "--pack"}) {
        if (arguments.flags.contains(flag)) {
            throw BadInput(std::string("a command in a wiki comment may not use ") + flag);
        }
    }
    check_operands(arguments);
    Invocation invocation(arguments, knowledge);
    return arguments.command->run(invocation).document;
}

} // namespace farlook::cli
