#include "app/commands/commands.h"
#include "app/commands/running/invocation.h"
#include "app/commands/running/workbench.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <ostream>

namespace farlook::commands {
namespace {

const std::string& only_folder(const Invocation& call) {
    if (call.operands().size() != 1 || call.operands().front().empty()) {
        throw BadInput(tr("export takes one folder; put a name that has spaces in quotes"));
    }
    return call.operands().front();
}

/// One line that counts up on a terminal, and a line for each quarter in a log.
BulkProgress progress_on(const Console& console, const std::string& game) {
    const std::size_t steps = console.width > 0 ? 100 : 4;
    return [&console, game, steps, shown = std::size_t{0}](std::size_t done, std::size_t total) mutable {
        if (total > 0 && done * steps / total > shown) {
            shown = done * steps / total;
            console.errors << game << ": " << done << " of " << total << " pages"
                           << (console.width > 0 && done < total ? '\r' : '\n') << std::flush;
        }
        return true;
    };
}

Reply run_export(Invocation& call) {
    const std::string& folder = only_folder(call);
    const BulkFormat format = parse_bulk_format(call.value("--format").value_or("html"));
    const ExportOptions options = call.export_options();
    const std::vector<const Game*> games = call.games();
    std::string summary;
    for (const Game* game : games) {
        const BulkResult result =
            export_everything(games.size() == 1 ? folder : folder + '/' + game->id(), format,
                              bulk_contents(call.knowledge(), *game), options, progress_on(call.console(), game->id()));
        call.protect(result.main_file);
        const Phrase line = tr("Files written: %1. Start with %2").arg(static_cast<long>(result.files));
        summary += line.arg(result.main_file).in(options.language) + '\n';
    }
    return {{}, summary};
}

} // namespace

Command export_command() {
    return {
        .name = "export",
        .operands = "FOLDER",
        .summary = "export everything, with --format html, mediawiki-xml or lua",
        .examples = {"export site --format html", "export dump --format mediawiki-xml --dialect plain --game 3.6.7"},
        .own_formats = bulk_format_names(),
        .run = run_export};
}

} // namespace farlook::commands
