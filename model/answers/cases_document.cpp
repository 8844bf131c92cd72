#include "model/answers/answer_document.h"
#include "model/answers/cases.h"
#include "model/answers/explanation.h"
#include "model/answers/suppositions.h"
#include "model/answers/verdict.h"
#include "model/document/cells.h"

#include <algorithm>

namespace farlook {
namespace {

Phrase case_title(const Case& one) {
    return Phrase::list(one.suppositions, "; ");
}

/// The rows of every case's own table, each led by its case's number.
doc::Table odds_of_cases(const Question& question, const std::vector<Case>& cases) {
    doc::Table all;
    long number = 0;
    for (const Case& one : cases) {
        ++number;
        if (!one.answer) {
            continue;
        }
        doc::Table table = odds_table(*one.answer);
        all.columns = std::move(table.columns);
        for (doc::Row& row : table.rows) {
            row.cells.insert(row.cells.begin(), doc::number_cell(number));
            all.rows.push_back(std::move(row));
        }
    }
    all.columns.insert(all.columns.begin(), {"case", tr("Case")});
    all.caption = question_caption(*question.scenario, question.given);
    all.caption_in_words = question_in_words(*question.scenario, question.given, question.game);
    all.command = ask_command(*question.scenario, question.given, {question.game});
    all.question =
        doc::Link{question.scenario->name, question.scenario->question, doc::Link::To::Question, question.given};
    return all;
}

doc::ListItem case_verdict(const Case& one) {
    doc::Text result{one.refusal, doc::Style::Muted};
    if (one.answer) {
        result = {verdict_within_case(*one.answer), may_be_fatal(*one.answer) ? doc::Style::Danger : doc::Style::Plain};
    }
    doc::ListItem item{{doc::Text{case_title(one), doc::Style::Strong}}, {{{std::move(result)}}}};
    if (one.answer && !one.answer->suppositions.empty()) {
        item.children.push_back({{doc::Text{supposition_line(one.answer->suppositions)}}});
    }
    return item;
}

} // namespace

doc::Document cases_document(const Question& question, const std::vector<Case>& cases) {
    if (cases.size() == 1) {
        return answer_document(*cases.front().answer);
    }
    doc::Document document{question.scenario->question, {question.game->id()}};
    doc::List verdicts{.numbered = true};
    std::vector<doc::Block> explanations;
    std::vector<Phrase> assumptions;
    for (const Case& one : cases) {
        verdicts.items.push_back(case_verdict(one));
        if (!one.answer) {
            continue;
        }
        if (!one.answer->steps.empty()) {
            explanations.emplace_back(
                doc::Heading{tr("Why, in case %1").arg(static_cast<long>(verdicts.items.size()))});
            explanations.emplace_back(explanation(*one.answer));
        }
        for (const Phrase& assumption : one.answer->assumptions) {
            if (std::find(assumptions.begin(), assumptions.end(), assumption) == assumptions.end()) {
                assumptions.push_back(assumption);
            }
        }
    }
    document.blocks = {doc::paragraph(cases.front().hidden_by_game
                                          ? tr("The answer depends on what the game does not show you.")
                                          : tr("The answer depends on what you do not know about your items.")),
                       std::move(verdicts), odds_of_cases(question, cases)};
    document.blocks.insert(document.blocks.end(), explanations.begin(), explanations.end());
    if (!assumptions.empty()) {
        document.blocks.emplace_back(doc::Heading{tr("Assumptions")});
        document.blocks.emplace_back(doc::bullet_list(assumptions));
    }
    return document;
}

} // namespace farlook
