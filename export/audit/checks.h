#pragma once

#include "export/audit/cells/judge.h"
#include "export/audit/facts/names.h"
#include "export/audit/game_scope.h"

namespace farlook {

/// A statement held against a game, before the audit decides what to make of it.
struct Check {
    /// How sure it is that the statement means what it was taken to.
    enum class Sureness { Certain, Likely, Doubtful };

    Statement statement;
    FactRow row;
    std::string game;
    Judgement judgement;
    std::vector<std::string> true_in;
    std::vector<TextRange> row_citations;
    Sureness sureness = Sureness::Certain; ///< A likely error is reported but not changed, and a doubtful one skipped.
    Phrase doubt;

    bool is_wrong() const { return judgement.verdict == Verdict::Disagrees; }
    void lower_to(Sureness less, Phrase why);
};

/// Checks the statements against whichever row of that name they fit best. Skips them if there is none.
std::vector<Check> check_facts(PageAudit& audit, AuditSubject subject, const WrittenName& name, const GameScope& scope,
                               const std::vector<Statement>& statements);

/// Counts it, and skips, reports or corrects it.
void record(PageAudit& audit, const Check& check);

} // namespace farlook
