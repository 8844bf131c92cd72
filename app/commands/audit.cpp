#include "app/commands/commands.h"
#include "app/commands/running/invocation.h"
#include "app/commands/running/workbench.h"
#include "export/audit/report.h"
#include "export/audit/whole_wiki/dump_reader.h"
#include "export/audit/whole_wiki/folder_reader.h"
#include "export/audit/whole_wiki/outputs.h"
#include "export/wiki/page_text.h"
#include "model/document/cells.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <filesystem>
#include <ostream>

namespace farlook::commands {
namespace {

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

Reply audit_one_page(Invocation& call, const AuditOptions& options, const std::string& path, const std::string& page) {
    const AuditResult result = audit_page(page, options, title_of_file(path));
    const Status status = result.findings.empty() ? Status::Done : Status::NothingFound;
    if (call.has("--fix")) {
        tell_what_is_left(result, call.console().errors);
        return {{}, changed_page(page, result.changes), status};
    }
    if (call.format_is("json")) {
        return {{}, audit_json(result), status};
    }
    return {audit_document(result), {}, status};
}

/// Takes a wiki's pages as they come, and keeps only what the output needs.
class WholeWikiAudit {
public:
    WholeWikiAudit(Invocation& call, const AuditOptions& options) : errors_(call.console().errors), worklist_(options) {
        if (call.has("--fix")) {
            dump_.emplace();
        } else if (call.format_is("json")) {
            report_.emplace();
        }
    }

    void add(const WikiPage& page) {
        PageOutcome outcome = worklist_.add(page);
        if (report_) {
            report_->add(page, outcome);
        }
        if (dump_ && outcome.result && !dump_->add(page, *outcome.result, outcome.result->changes)) {
            outcome.problem = tr("it has a control character, which a dump cannot hold");
        }
        if (dump_ && !outcome.problem.empty()) {
            errors_ << "farlook: page " << in_quotes(page.title) << " is left as it is: " << outcome.problem.english()
                    << '\n';
        }
    }

    Reply reply() const {
        const Status status = worklist_.has_errors() ? Status::NothingFound : Status::Done;
        if (dump_) {
            errors_ << "farlook: " << worklist_.summary().english() << " Pages changed: " << dump_->pages() << ".\n";
            return {.status = status, .long_text = dump_->xml()};
        }
        return report_ ? Reply{.status = status, .long_text = report_->json(worklist_)}
                       : Reply{worklist_.document(), {}, status};
    }

private:
    std::ostream& errors_;
    Worklist worklist_;
    std::optional<FixedDump> dump_;
    std::optional<WikiReport> report_;
};

Reply audit_folder(Invocation& call, const AuditOptions& options, const std::string& folder) {
    WholeWikiAudit wiki(call, options);
    bool has_pages = false;
    for (const std::string& path : files_below(folder)) {
        const WikiPage page = read_page_file(folder, path);
        if (page.is_wikitext) {
            call.protect(path);
            has_pages = true;
        }
        wiki.add(page);
    }
    if (!has_pages) {
        throw BadInput(
            tr("%1 has no pages: files that end in .wiki, .wikitext, .mediawiki, .mw or .txt").arg(in_quotes(folder)));
    }
    return wiki.reply();
}

Reply audit_file(Invocation& call, const AuditOptions& options, const std::string& path) {
    for (const char* ending : {".gz", ".bz2", ".7z", ".zip", ".xz", ".zst"}) {
        if (path.ends_with(ending)) {
            throw BadInput(tr("%1 is compressed; unpack it, or pipe it into: farlook audit -").arg(in_quotes(path)));
        }
    }
    std::string page;
    std::optional<WholeWikiAudit> wiki;
    std::optional<DumpReader> dump;
    call.read_blocks(path, [&](std::string_view block) {
        if (!dump && page.empty() && is_wiki_dump(path, block)) {
            // A fixed dump has only the changed pages, so it must not take the whole one's place.
            call.protect(path);
            dump.emplace([&audit = wiki.emplace(call, options)](const WikiPage& each) { audit.add(each); });
        }
        if (dump) {
            dump->read(block);
        } else if (page.append(block).size() > largest_wiki_page) {
            throw too_large(path, largest_wiki_page);
        }
    });
    if (dump && wiki) {
        dump->finish();
        return wiki->reply();
    }
    if (is_wiki_dump(path, {}) || trimmed(page).empty()) {
        throw BadInput(tr("%1 is empty").arg(in_quotes(path)));
    }
    if (!call.has("--fix")) {
        call.protect(path);
    }
    return audit_one_page(call, options, path, page);
}

Reply run_audit(Invocation& call) {
    if (call.operands().size() != 1 || call.operands().front().empty()) {
        throw BadInput(tr("audit takes one file or folder; put a name that has spaces in quotes"));
    }
    const std::string& path = call.operands().front();
    AuditOptions options = audit_options(call.knowledge(), call.game());
    options.game_is_chosen = call.has("--game");
    options.templates = call.export_options().templates;
    std::error_code ignored;
    return path != "-" && std::filesystem::is_directory(path, ignored) ? audit_folder(call, options, path)
                                                                       : audit_file(call, options, path);
}

} // namespace

Command audit_command() {
    return {.name = "audit",
            .operands = "FILE|FOLDER|DUMP.xml",
            .summary = "check a wiki's tables and boxes against the game",
            .flags = {{"--fix", "", "print the page put right, or a dump of the changed pages"}},
            .examples = {"audit armor.wiki --game 3.6.7", "audit armor.wiki --fix --output fixed.wiki",
                         "audit dump.xml --game 5.0.0 --format mediawiki"},
            .run = run_audit};
}

} // namespace farlook::commands
