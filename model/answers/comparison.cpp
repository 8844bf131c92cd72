#include "model/answers/comparison.h"

#include "model/answers/answer_document.h"
#include "model/answers/explanation.h"
#include "model/answers/suppositions.h"
#include "model/answers/verdict.h"
#include "model/document/cells.h"
#include "model/question/choice_title.h"
#include "model/text/errors.h"

#include <algorithm>
#include <set>

namespace farlook {
namespace {

using Answers = std::vector<const Answer*>;

template <class ValueOf>
void add_compared_row(doc::Table& table, doc::Cell heading, const Answers& answers, const ValueOf& value_of) {
    doc::Row row{{std::move(heading)}};
    const auto first = doc::numeric_value(value_of(*answers.front()));
    const bool differs = std::any_of(answers.begin(), answers.end(), [&](const Answer* answer) {
        return doc::numeric_value(value_of(*answer)) != first;
    });
    for (const Answer* answer : answers) {
        row.cells.push_back({value_of(*answer), {}, {answer->sources.front()}, differs});
    }
    row.cells.push_back({differs});
    table.rows.push_back(std::move(row));
}

void add_compared_value(doc::Table& table, const Quantity& quantity, const Answers& answers) {
    std::set<Amount> amounts;
    for (const Answer* answer : answers) {
        for (const auto& entry : answer->value(quantity.key)) {
            amounts.insert(entry.first);
        }
    }
    for (const Amount& amount : amounts) {
        const std::string text = amount_text(amount);
        add_compared_row(table,
                         {quantity.key + '=' + text,
                          {doc::Text{Phrase::list({quantity.title, amount_title(quantity, amount)}, ": ")}}},
                         answers, [&](const Answer& answer) {
                             const auto& value = answer.value(quantity.key);
                             return doc::Chance{value.contains(amount) ? value.at(amount) : 0};
                         });
    }
}

doc::Table comparison_table(const Scenario& scenario, const Answers& answers) {
    doc::Table table{.columns = {{"outcome", tr("Outcome")}}};
    for (const Answer* answer : answers) {
        table.columns.push_back({answer->question.game->id(), answer->question.game->id()});
    }
    table.columns.push_back({"differs", tr("Differs")});
    for (const Event& event : scenario.events) {
        if (std::any_of(answers.begin(), answers.end(),
                        [&](const Answer* one) { return one->chance(event.key) > 0; })) {
            add_compared_row(table, event_cell(event), answers,
                             [&](const Answer& answer) { return doc::Chance{answer.chance(event.key)}; });
        }
    }
    for (const Quantity& quantity : scenario.values) {
        add_compared_value(table, quantity, answers);
    }
    if (answers.front()->expected_tries) {
        add_compared_row(table, {std::string("expected-tries"), {doc::Text{tr("expected tries")}}}, answers,
                         [](const Answer& answer) { return doc::Decimal{answer.expected_tries.value_or(0)}; });
    }
    return table;
}

doc::ListItem reply_item(const GameReply& reply) {
    doc::ListItem item{{doc::Text{reply.game->name(), doc::Style::Strong}, doc::Text{": "}}};
    if (reply.cases.empty()) {
        item.content.emplace_back(doc::Text{reply.unsupported ? tr("unsupported") : reply.refusal, doc::Style::Muted});
        return item;
    }
    const Answer& answer = *reply.cases.front().answer;
    if (!answer.suppositions.empty()) {
        item.children.push_back({{doc::Text{supposition_line(answer.suppositions)}}});
    }
    item.content.emplace_back(
        doc::Text{verdict(answer), may_be_fatal(answer) ? doc::Style::Danger : doc::Style::Plain});
    item.content.emplace_back(doc::Text{" "});
    item.content.emplace_back(
        doc::Text{answer.support == Support::Observed ? tr("(observed)") : tr("(read)"), doc::Style::Muted});
    return item;
}

} // namespace

std::vector<GameReply> ask_each(const Question& question, const std::vector<const Game*>& games,
                                const AskOptions& options) {
    std::vector<GameReply> replies;
    std::exception_ptr failure;
    for (const Game* game : games) {
        GameReply& reply = replies.emplace_back(GameReply{game});
        try {
            reply.cases = answer_cases(question.in(*game), options);
        } catch (const OverBudget&) {
            throw;
        } catch (const BadInput& error) {
            reply.refusal = error.phrase();
            reply.unsupported = game->support(question.scenario->name) == Support::Unsupported;
            const auto only_unsupported = [](const GameReply& earlier) { return earlier.unsupported; };
            if (!failure || (!reply.unsupported && std::all_of(replies.begin(), replies.end() - 1, only_unsupported))) {
                failure = std::current_exception();
            }
        }
    }
    if (failure &&
        std::none_of(replies.begin(), replies.end(), [](const GameReply& reply) { return !reply.cases.empty(); })) {
        std::rethrow_exception(failure);
    }
    return replies;
}

doc::Document comparison_document(const Question& question, const std::vector<GameReply>& replies) {
    const Scenario& scenario = *question.scenario;
    const Settings& given = question.given;
    doc::Document document{scenario.question};
    std::vector<const Game*> games;
    Answers answers;
    doc::List verdicts;
    std::vector<Phrase> assumptions;
    for (const GameReply& reply : replies) {
        games.push_back(reply.game);
        verdicts.items.push_back(reply_item(reply));
        if (!reply.cases.empty()) {
            document.games.push_back(reply.game->id());
            answers.push_back(&*reply.cases.front().answer);
            for (const Phrase& assumption : answers.back()->assumptions) {
                if (std::find(assumptions.begin(), assumptions.end(), assumption) == assumptions.end()) {
                    assumptions.push_back(assumption);
                }
            }
        }
    }
    doc::Table table = comparison_table(scenario, answers);
    table.caption = question_caption(scenario, given);
    table.caption_in_words = question_in_words(scenario, given, nullptr);
    table.command = ask_command(scenario, given, games);
    if (const auto& seed = answers.front()->seed) {
        table.command.insert(table.command.end(), {"--roll", std::to_string(*seed)});
    }
    table.question = doc::Link{scenario.name, scenario.question, doc::Link::To::Question, given};
    document.blocks = {std::move(verdicts), std::move(table)};
    for (const Answer* answer : answers) {
        if (!answer->steps.empty()) {
            document.blocks.emplace_back(doc::Heading{tr("Why, in %1").arg(answer->question.game->name())});
            document.blocks.emplace_back(explanation(*answer));
        }
    }
    if (!assumptions.empty()) {
        document.blocks.emplace_back(doc::Heading{tr("Assumptions")});
        document.blocks.emplace_back(doc::bullet_list(assumptions));
    }
    return document;
}

} // namespace farlook
