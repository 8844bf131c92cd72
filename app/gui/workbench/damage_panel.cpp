#include "app/gui/workbench/damage_panel.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/widgets.h"
#include "app/gui/workbench/histogram.h"
#include "model/answers/cases.h"
#include "model/answers/spread.h"
#include "model/answers/suppositions.h"
#include "model/answers/verdict.h"
#include "model/question/hero_keys.h"
#include "model/rules/catalogue.h"
#include "model/text/strings.h"

#include <QLabel>
#include <QVBoxLayout>

#include <array>
#include <utility>

namespace farlook::gui {
namespace {

struct HalfRound {
    Question question;
    std::vector<Case> cases;
};

Question put_to(const char* name, Question question) {
    question.scenario = &scenario_named(name);
    std::erase_if(question.given, [&](const auto& setting) {
        return question.scenario->find_parameter(setting.first) == nullptr && find_hero_key(setting.first) == nullptr;
    });
    return question;
}

std::array<Question, 2> halves_of(const Question& fight) {
    return {put_to("melee-attack", fight), put_to("monster-attack", fight)};
}

HalfRound half_round(const Question& question, Job::Flag cancelled) {
    return {question, answer_cases(question, {.cancelled = cancelled})};
}

void add_half_round(QVBoxLayout& column, Session& session, const HalfRound& half) {
    if (half.cases.size() > 1) {
        auto* cases = new DocumentView(session, DocumentView::Look::Embedded);
        cases->set_document(cases_document(half.question, half.cases));
        column.addWidget(cases);
        return;
    }
    const Answer& answer = *half.cases.front().answer;
    column.addWidget(make_label(session.text(verdict(answer)), may_be_fatal(answer) ? "error" : ""));
    if (!answer.suppositions.empty()) {
        column.addWidget(make_label(session.text(supposition_line(answer.suppositions)), "muted"));
    }
    const Distribution<Amount>& damage = answer.value("damage");
    if (const auto summary = value_summary({"damage", tr("damage")}, damage)) {
        column.addWidget(make_label(qt(capitalized(summary->in(session.language()))), "section"));
        column.addWidget(new Histogram(session, damage, {}));
    }
}

} // namespace

std::vector<std::vector<std::string>> DamagePanel::commands(const Question& asked) const {
    const auto [hers, its] = halves_of(asked);
    return {Panel::commands(hers).front(), Panel::commands(its).front()};
}

void DamagePanel::compute() {
    job().start(
        [fight = question()](Job::Flag cancelled) {
            const auto [hers, its] = halves_of(fight);
            return std::array{half_round(hers, cancelled), half_round(its, cancelled)};
        },
        [this](const std::array<HalfRound, 2>& round) {
            delete std::exchange(shown_, new QWidget);
            auto* column = new QVBoxLayout(shown_);
            column->setContentsMargins({});
            const std::array titles{farlook::tr("One attack of yours"), farlook::tr("One round of its attacks")};
            doc::Document both{question().scenario->question, {question().game->id()}};
            for (std::size_t index = 0; index < round.size(); ++index) {
                column->addWidget(make_label(session().text(titles[index]), "heading"));
                add_half_round(*column, session(), round[index]);
                column->addSpacing(10);
                const doc::Document half = cases_document(round[index].question, round[index].cases);
                both.blocks.emplace_back(doc::Heading{titles[index]});
                both.blocks.insert(both.blocks.end(), half.blocks.begin(), half.blocks.end());
            }
            results().addWidget(shown_);
            deliver(std::move(both));
        });
}

} // namespace farlook::gui
