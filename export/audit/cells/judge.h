#pragma once

#include "export/audit/page_audit.h"

namespace farlook {

/// A cell or parameter that states one fact.
struct Statement {
    WikiCell cell;
    std::string key;
    VisibleText seen;
    std::string heading;
    std::size_t rows = 1; ///< That share the cell.
    bool is_in_box = false;
};

enum class Verdict { Agrees, Disagrees, Unreadable, NoFigure };

struct Judgement {
    Verdict verdict = Verdict::Unreadable;
    doc::Value found;
    doc::Value expected;
    std::vector<PageEdit> edits; ///< Empty if the markup cannot be put right safely.
};

Judgement judge(PageAudit& audit, const Statement& said, const FactRow& row);

/// For a number, flag, chance, mean or dice, whatever they are of.
Judgement judge_figure(const PageAudit& audit, const Statement& said, const doc::Cell& cell);

} // namespace farlook
