#include "app/commands/running/workbench.h"
#include "export/audit/report.h"
#include "model/pages/messages.h"
#include "model/pages/search.h"
#include "model/text/errors.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/knowledge/knowledge.h"

#include <algorithm>

namespace farlook::fuzz {
namespace {

/// The facts are read once, and only `table` is run for a comment, which leaves the time to the reader.
AuditOptions quick_audit_options(const Game& game) {
    AuditOptions options = commands::audit_options(test::knowledge(), game);
    static const AuditFacts facts = options.facts;
    options.facts = facts;
    options.run_command = [run = options.run_command](const std::vector<std::string>& words) {
        if (words.size() < 2 || words[0] != "table" || words[1] != "rocks") {
            throw BadInput("only the table of rocks is made again here");
        }
        return run(words);
    };
    return options;
}

} // namespace

void read_wikitext(const Game& game, std::string_view bytes) {
    const AuditOptions options = quick_audit_options(game);
    const AuditResult result = audit_page(bytes, options);
    expect_writable(audit_document(result), bytes);
    audit_json(result);
    const auto fixes = [](const AuditResult& audit) {
        return std::count_if(audit.findings.begin(), audit.findings.end(),
                             [](const AuditFinding& finding) { return finding.fixable; });
    };
    const std::string fixed = changed_page(bytes, result.changes);
    if (result.changes.empty()) {
        expect(fixed == bytes && fixes(result) == 0, "a page without changes stays as it is");
        return;
    }
    try {
        expect(fixes(audit_page(fixed, options)) == 0, "one fix is enough:\n" + fixed);
    } catch (const BadInput& refusal) {
        expect(false, std::string("a fixed page can be read: ") + refusal.what());
    }
}

void look_up(const Game& game, std::string_view bytes) {
    expect_writable({{}, {game.id()}, {pages::message_table(test::knowledge(), {&game}, bytes)}}, bytes);
    pages::search(test::knowledge(), {&game}, bytes);
}

} // namespace farlook::fuzz
