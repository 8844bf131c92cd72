#include "app/commands/commands.h"
#include "app/commands/running/invocation.h"
#include "app/commands/running/workbench.h"
#include "export/audit/report.h"
#include "export/wiki/page_text.h"
#include "model/document/cells.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <ostream>

namespace farlook::commands {
namespace {

const std::string& only_operand(const Invocation& call, const std::string& command, const std::string& what) {
    if (call.operands().size() != 1 || call.operands().front().empty()) {
        throw BadInput(command + " takes one " + what + "; put a name that has spaces in quotes");
    }
    return call.operands().front();
}

/// The page goes to the output, so what the editor must still look at is said beside it.
void tell_what_is_left(const AuditResult& result, std::ostream& errors) {
    for (const AuditFinding& finding : result.findings) {
        if (!finding.fixable && std::holds_alternative<std::monostate>(finding.expected)) {
            errors << "farlook: line " << finding.line << ": remove the row of " << finding.name << " by hand\n";
        } else if (!finding.fixable) {
            errors << "farlook: line " << finding.line << ": change this by hand: the " << finding.column << " of "
                   << finding.name << " is " << doc::plain_text(finding.expected) << ". " << finding.note.english()
                   << '\n';
        } else if (!finding.note.empty()) {
            errors << "farlook: line " << finding.line << ": " << finding.note.english() << '\n';
        }
    }
    if (!result.tagged_game.empty()) {
        errors << "farlook: " << stale_tag_phrase(result).english() << '\n';
    }
    if (!result.missing.empty()) {
        errors << "farlook: rows missing: " << result.missing.size() << "; run without --fix to list them\n";
    }
    if (!result.skipped.empty()) {
        errors << "farlook: places skipped: " << result.skipped.size() << "; run without --fix to list them\n";
    }
}

Reply run_audit(Invocation& call) {
    const std::string& path = only_operand(call, "audit", "file");
    const std::string page =
        call.has("--fix") ? call.read_to_correct(path, largest_wiki_page) : call.read(path, largest_wiki_page);
    AuditOptions options = audit_options(call.knowledge(), call.game());
    options.game_is_chosen = call.has("--game");
    options.templates = call.export_options().templates;
    AuditResult result = audit_page(page, options);
    const Status status = result.findings.empty() ? Status::Done : Status::NothingFound;
    if (call.has("--fix")) {
        tell_what_is_left(result, call.console().errors);
        return {{}, std::move(result.fixed_page), status};
    }
    if (call.format_is("json")) {
        return {{}, audit_json(result), status};
    }
    return {audit_document(result), {}, status};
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
    const std::string& folder = only_operand(call, "export", "folder");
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

Command audit_command() {
    return {.name = "audit",
            .operands = "FILE",
            .summary = "check a wiki page's tables and boxes against the game",
            .flags = {{"--fix", "", "print the page with its wrong cells put right"}},
            .examples = {"audit armor.wiki --game 3.6.7", "audit armor.wiki --fix --output fixed.wiki"},
            .run = run_audit};
}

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
