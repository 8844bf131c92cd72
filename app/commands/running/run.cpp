#include "app/commands/running/run.h"

#include "app/commands/running/error_language.h"
#include "app/commands/running/help.h"
#include "app/commands/running/invocation.h"
#include "export/save_file.h"
#include "model/pages/cells.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <new>
#include <ostream>

namespace farlook::commands {
namespace {

void check_operands(const Arguments& arguments) {
    const Command& command = *arguments.command;
    if (command.operands.empty() && !arguments.operands.empty()) {
        throw BadInput(tr("%1 takes only flags, not %2; try: farlook %3")
                           .arg(command.name)
                           .arg(in_quotes(arguments.operands.front()))
                           .arg(command.examples.front()));
    }
    if (!command.operands.empty() && !command.operands.starts_with('[') && arguments.operands.empty()) {
        throw BadInput(
            tr("%1 needs %2, as in: farlook %3").arg(command.name).arg(command.operands).arg(command.examples.front()));
    }
}

/// The command as a wiki comment names it: without the flags that only choose the output. Empty if it used a file.
std::vector<std::string> repeatable_command(const Arguments& arguments, Invocation& invocation) {
    if (!arguments.command->makes_tables || invocation.has("--hero") || invocation.has("--pack")) {
        return {};
    }
    std::vector<std::string> words{arguments.command->name};
    words.insert(words.end(), arguments.operands.begin(), arguments.operands.end());
    for (const Flag& flag : arguments.command->flags) {
        if (flag.value.empty() && invocation.has(flag.name)) {
            words.push_back(flag.name);
        }
        for (const std::string& value : invocation.values(flag.name)) {
            words.insert(words.end(), {flag.name, value});
        }
    }
    if (words.front() != "diff") {
        words.insert(words.end(), {"--game", joined(pages::game_ids(invocation.games()), ",")});
    }
    return words;
}

/// A table that has no command of its own is made again by the one that made its document.
Reply reply_to(const Arguments& arguments, Invocation& invocation) {
    Reply reply = arguments.command->run(invocation);
    for (doc::Block& block : reply.document.blocks) {
        if (auto* table = std::get_if<doc::Table>(&block); table != nullptr && table->command.empty()) {
            table->command = repeatable_command(arguments, invocation);
        }
    }
    return reply;
}

void print(const Console& console, std::string_view text) {
    if (!(console.output << text << std::flush)) {
        throw BadInput(tr("cannot write the output: the disk may be full, or the pipe closed"));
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
    Reply reply = reply_to(arguments, invocation);
    if (!reply.long_text) {
        reply.long_text = [text = reply.text ? std::move(*reply.text) : write_document(reply.document, options)](
                              const auto& write) { write(text); };
    }
    if (const auto path = invocation.value("--output"); path && *path != "-") {
        save_blocks(*path, reply.long_text);
    } else {
        reply.long_text([&](std::string_view block) { print(console, block); });
    }
    return reply.status;
}

} // namespace

int run(const std::vector<std::string>& words, const Console& console) {
    const auto fail = [&](Status status, const Phrase& cause) {
        console.errors << "farlook: " << simplified(cause.in(error_language(words))) << '\n';
        return static_cast<int>(status);
    };
    try {
        return static_cast<int>(run_or_throw(words, console));
    } catch (const NotFound& error) {
        return fail(Status::NothingFound, error.phrase());
    } catch (const std::bad_alloc&) {
        return fail(Status::BadInput, tr("out of memory; ask for less"));
    } catch (const std::exception& error) {
        return fail(Status::BadInput, phrase_of(error));
    }
}

doc::Document document_for(const std::vector<std::string>& words, const Knowledge& knowledge) {
    const Arguments arguments = parse_arguments(words);
    if (arguments.command == nullptr || !arguments.command->makes_tables) {
        throw BadInput(tr("a wiki comment must name a command that makes a table, such as table or ask"));
    }
    for (const char* flag : {"--output", "--pack"}) {
        if (arguments.flags.contains(flag)) {
            throw BadInput(tr("a command in a wiki comment may not use %1").arg(flag));
        }
    }
    check_operands(arguments);
    Invocation invocation(arguments, knowledge);
    return reply_to(arguments, invocation).document;
}

} // namespace farlook::commands
