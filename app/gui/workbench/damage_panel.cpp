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
#include "model/rules/monsters/fight_objection.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <QLabel>
#include <QVBoxLayout>

#include <utility>

namespace farlook::gui {
namespace {

/// Her attack, the monster's round, or its spell.
struct RoundPart {
    Phrase title;
    Question question;
    std::vector<Case> cases;
    Phrase refusal; ///< In place of the cases.
};

Question put_to(const char* name, Question question) {
    question.scenario = &scenario_named(name);
    std::erase_if(question.given, [&](const auto& setting) {
        return question.scenario->find_parameter(setting.first) == nullptr && find_hero_key(setting.first) == nullptr;
    });
    return question;
}

std::vector<RoundPart> parts_of(const Question& fight) {
    std::vector<RoundPart> parts{{tr("One attack of yours"), put_to("melee-attack", fight)},
                                 {tr("One round of its attacks"), put_to("monster-attack", fight)}};
    if (Given(fight).monster().has(AttackKind::Spell)) {
        parts.push_back({tr("Its spell, on top of that"), put_to("monster-spell", fight)});
    }
    return parts;
}

void add_round_part(QVBoxLayout& column, Session& session, const RoundPart& part) {
    column.addWidget(make_label(session.text(part.title), "heading"));
    if (part.cases.empty()) {
        column.addWidget(make_label(session.text(part.refusal), "notice"));
        return;
    }
    if (part.cases.size() > 1) {
        auto* cases = new DocumentView(session, DocumentView::Look::Embedded);
        cases->set_document(cases_document(part.question, part.cases));
        column.addWidget(cases);
        return;
    }
    const Answer& answer = *part.cases.front().answer;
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
    std::vector<std::vector<std::string>> all;
    try {
        for (const RoundPart& part : parts_of(asked)) {
            all.push_back(Panel::commands(part.question).front());
        }
    } catch (const BadInput&) {
        return Panel::commands(asked);
    }
    return all;
}

void DamagePanel::compute() {
    job().start(
        [fight = question()](Job::Flag cancelled) {
            std::vector<RoundPart> parts = parts_of(fight);
            for (RoundPart& part : parts) {
                try {
                    part.cases = answer_cases(part.question, {.cancelled = cancelled});
                } catch (const Unsupported& refusal) {
                    part.refusal = refusal.phrase();
                }
            }
            return std::pair(rules::objection_to_fight(Given(fight)), std::move(parts));
        },
        [this](const std::pair<Phrase, std::vector<RoundPart>>& result) {
            const auto& [objection, parts] = result;
            delete std::exchange(shown_, new QWidget);
            auto* column = new QVBoxLayout(shown_);
            column->setContentsMargins({});
            if (!objection.empty()) {
                QLabel* why =
                    make_label(session().text(objection) + ' ' + QObject::tr("Here is one round each way."), "notice");
                why->setObjectName("objection");
                column->addWidget(why);
                column->addSpacing(10);
            }
            doc::Document all{question().scenario->question, {question().game->id()}};
            for (const RoundPart& part : parts) {
                add_round_part(*column, session(), part);
                column->addSpacing(10);
                if (!part.cases.empty()) {
                    const doc::Document one = cases_document(part.question, part.cases);
                    all.blocks.emplace_back(doc::Heading{part.title});
                    all.blocks.insert(all.blocks.end(), one.blocks.begin(), one.blocks.end());
                }
            }
            results().addWidget(shown_);
            deliver(std::move(all));
        });
}

} // namespace farlook::gui
