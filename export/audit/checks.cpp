#include "export/audit/checks.h"

#include "export/audit/cells/citations.h"
#include "export/audit/cells/rewriting.h"
#include "export/formats/layout.h"
#include "export/wiki/wiki_words.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// The same thing in another game, which may call it otherwise.
std::vector<FactRow> rows_in_game(const PageAudit& audit, const FactRow& row, const std::string& game) {
    std::vector<std::string> names = words_in(row["names"].value);
    names.insert(names.begin(), row.name());
    return audit.facts(row.index->subject(), game).rows_named(names);
}

std::vector<std::string> games_that_agree(PageAudit& audit, const Check& check, std::vector<std::string> games) {
    std::erase_if(games, [&](const std::string& game) {
        const std::vector<FactRow> rows = rows_in_game(audit, check.row, game);
        return std::none_of(rows.begin(), rows.end(), [&](const FactRow& row) {
            return judge(audit, check.statement, row).verdict == Verdict::Agrees;
        });
    });
    return games;
}

void weigh_game(PageAudit& audit, Check& check, const GameScope& scope) {
    check.true_in = games_that_agree(audit, check, audit.kin_of(scope.game));
    if (const auto rivals = games_that_agree(audit, check, scope.rivals); !rivals.empty()) {
        check.lower_to(Check::Sureness::Doubtful,
                       tr("It is true in %1, which the page names here.").arg(rivals.front()));
    } else if (!scope.is_certain || !games_that_agree(audit, check, scope.mentioned).empty()) {
        check.lower_to(Check::Sureness::Likely, tr("The page may mean another game or version."));
    }
}

long agreeing(const std::vector<Check>& checks) {
    return std::count_if(checks.begin(), checks.end(),
                         [](const Check& check) { return check.judgement.verdict == Verdict::Agrees; });
}

std::vector<Source> sources_for(const FactRow& row, const std::string& key) {
    const std::vector<Source> own = sources_of(row[key]);
    return own.empty() ? row.row->sources : own;
}

/// The edits that renew the citations in the cell and of the row. Notes any in the cell that must be left.
std::vector<PageEdit> citation_edits(PageAudit& audit, const Check& check, AuditFinding& finding) {
    std::vector<Source> old_sources = finding.sources;
    for (const std::string& game : audit.kin_of(check.game)) {
        for (const FactRow& row : rows_in_game(audit, check.row, game)) {
            const std::vector<Source> sources = sources_for(row, check.statement.key);
            old_sources.insert(old_sources.end(), sources.begin(), sources.end());
        }
    }
    std::vector<PageEdit> edits;
    for (const TextRange citation : check.statement.seen.citations) {
        if (auto edit = renewed_citation(audit, citation, old_sources, finding.sources)) {
            edits.push_back(std::move(*edit));
        } else {
            finding.note = tr("Check the citation or note beside the old figure.");
        }
    }
    for (const TextRange citation : check.row_citations) {
        if (auto edit = renewed_citation(audit, citation, old_sources, check.row.row->sources)) {
            edits.push_back(std::move(*edit));
        }
    }
    return edits;
}

void record_error(PageAudit& audit, const Check& check) {
    const Statement& said = check.statement;
    const Judgement& judgement = check.judgement;
    AuditFinding finding{0,
                         check.row.name(),
                         said.key,
                         judgement.found,
                         judgement.expected,
                         sources_for(check.row, said.key),
                         check.true_in,
                         check.game};
    audit.count_checked();
    if (check.sureness == Check::Sureness::Likely || judgement.edits.empty()) {
        finding.note = check.sureness == Check::Sureness::Likely ? check.doubt : by_hand_phrase();
        audit.report(said.cell.content.begin, std::move(finding));
        return;
    }
    std::vector<PageEdit> edits = judgement.edits;
    for (const auto& more : {sort_key_edits(audit, said, judgement), citation_edits(audit, check, finding)}) {
        edits.insert(edits.end(), more.begin(), more.end());
    }
    const std::size_t offset = said.cell.content.begin;
    audit.correct(offset, said.rows, audit.report(offset, std::move(finding)), edits);
}

} // namespace

void Check::lower_to(Sureness less, Phrase why) {
    if (less > sureness) {
        sureness = less;
        doubt = std::move(why);
    }
}

std::vector<Check> check_facts(PageAudit& audit, AuditSubject subject, const WrittenName& name, const GameScope& scope,
                               const std::vector<Statement>& statements) {
    if (scope.game.empty()) {
        audit.skip(name.offset, unknown_game_phrase(scope));
        return {};
    }
    std::vector<std::vector<Check>> candidates;
    for (const FactRow& row : audit.facts(subject, scope.game).rows_named(name.spellings)) {
        std::vector<Check>& checks = candidates.emplace_back();
        checks.reserve(statements.size());
        for (const Statement& statement : statements) {
            checks.push_back({statement, row, scope.game, judge(audit, statement, row), {}, name.citations});
        }
    }
    if (candidates.empty()) {
        if (std::any_of(statements.begin(), statements.end(),
                        [](const auto& each) { return !each.seen.text.empty(); })) {
            audit.skip(name.offset, unknown_subject_phrase(subject, name.text, scope.game));
        }
        return {};
    }
    std::vector<Check>& best =
        *std::max_element(candidates.begin(), candidates.end(),
                          [](const auto& left, const auto& right) { return agreeing(left) < agreeing(right); });
    for (std::size_t each = 0; each < best.size(); ++each) {
        if (!best[each].is_wrong()) {
            continue;
        }
        weigh_game(audit, best[each], scope);
        for (const std::vector<Check>& other : candidates) {
            if (doc::plain_text(other[each].judgement.expected) != doc::plain_text(best[each].judgement.expected)) {
                best[each].lower_to(agreeing(other) == agreeing(best) ? Check::Sureness::Doubtful
                                                                      : Check::Sureness::Likely,
                                    tr("The name stands for more than one thing in the game."));
            }
        }
    }
    return std::move(best);
}

void record(PageAudit& audit, const Check& check) {
    const Statement& said = check.statement;
    const std::size_t offset = said.cell.content.begin;
    if (check.judgement.verdict == Verdict::Agrees) {
        audit.count_checked();
    } else if (check.judgement.verdict == Verdict::NoFigure) {
        audit.skip(offset, tr("Farlook has no %1 for %2 in this game.").arg(said.key).arg(check.row.name()));
    } else if (check.is_wrong() && check.sureness != Check::Sureness::Doubtful) {
        record_error(audit, check);
    } else {
        const Phrase why = tr("Farlook cannot compare %1 with the %2 of %3, which is %4.")
                               .arg(in_quotes(said.seen.text + said.seen.glyphs))
                               .arg(said.key)
                               .arg(check.row.name())
                               .arg(in_quotes(doc::plain_text(check.judgement.expected)));
        audit.skip(offset, check.is_wrong() ? Phrase::list({why, check.doubt}, " ") : why);
    }
}

} // namespace farlook
