#include "export/audit/tables/second_things.h"

namespace farlook {
namespace {

/// The names in a list, and the links in a sentence.
std::vector<WrittenName> names_mentioned(const VisibleText& seen) {
    std::vector<WrittenName> names = names_in_cell(seen, {}, 0);
    for (const VisibleLink& link : seen.links) {
        names.push_back(name_in_words(link.target, {}, 0));
    }
    return names;
}

void weigh_second_thing(PageAudit& audit, Check& check, const OtherCell& cell, const FactRow& other, bool is_in_prose) {
    Statement statement = check.statement;
    statement.key = other.index->key_headed(statement.heading);
    statement.key = statement.key.empty() && other.index == check.row.index ? check.statement.key : statement.key;
    if (statement.key.empty() || other.row == check.row.row) {
        return;
    }
    const Verdict verdict = judge(audit, statement, other).verdict;
    const bool comes_first = cell.offset < statement.cell.content.begin;
    const Phrase doubt = tr("The row also names %1, and the figure may be about that.").arg(other.name());
    if (verdict == Verdict::NoFigure || (is_in_prose && !comes_first && verdict != Verdict::Agrees)) {
        return;
    }
    // A note after the figures, such as "dearer than a dagger", says nothing against a finding.
    const bool is_other =
        (verdict == Verdict::Agrees && (comes_first || !is_in_prose)) || (comes_first && !cell.is_understood);
    check.lower_to(is_other ? Check::Sureness::Doubtful : Check::Sureness::Likely, doubt);
}

} // namespace

void weigh_second_things(PageAudit& audit, Check& check, const std::vector<OtherCell>& cells) {
    if (!check.is_wrong()) {
        return;
    }
    for (const OtherCell& cell : cells) {
        const std::vector<WrittenName> names = names_mentioned(cell.seen);
        for (std::size_t each = 0; each < names.size(); ++each) {
            for (const AuditSubject subject : audit_subjects) {
                for (const FactRow& other : audit.facts(subject, check.game).rows_named(names[each].spellings)) {
                    weigh_second_thing(audit, check, cell, other, each + cell.seen.links.size() >= names.size());
                }
            }
        }
    }
}

} // namespace farlook
