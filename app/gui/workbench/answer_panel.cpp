#include "app/gui/workbench/answer_panel.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/widgets.h"
#include "app/gui/workbench/explanation_tree.h"
#include "app/gui/workbench/odds_graphics.h"
#include "model/answers/answer_document.h"
#include "model/answers/cases.h"
#include "model/answers/comparison.h"
#include "model/answers/explanation.h"
#include "model/answers/suppositions.h"
#include "model/answers/verdict.h"
#include "model/text/errors.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace farlook::gui {
namespace {

std::optional<Answer> pinned_answer(const std::optional<Question>& pinned, Job::Flag cancelled) {
    try {
        return pinned ? answer_cases(*pinned, {.cancelled = cancelled}).front().answer : std::nullopt;
    } catch (const BadInput&) {
        // Only a stored pin can fail, and that must not block the question itself.
        return std::nullopt;
    }
}

/// The same question with what she wields and wears now, if it is one of combat that tries other gear on her.
std::optional<Question> with_present_gear(Question question) {
    const auto is_gear = [](const auto& setting) {
        return setting.first == "weapon" || setting.first == "offhand" || setting.first == "wearing";
    };
    if (!question.hero || question.scenario->activity != Activity::Fighting ||
        std::erase_if(question.given, is_gear) == 0) {
        return std::nullopt;
    }
    return question;
}

/// As the terminal gives it without --explain, so that the command in a wiki comment makes the same table.
doc::Document exported_answer(Answer answer, const std::optional<Answer>& pinned) {
    answer.steps.clear();
    answer.steps_cut_short = false;
    const Question& question = answer.question;
    if (pinned && pinned->question.given == question.given && pinned->question.game != question.game) {
        return comparison_document(
            question, {{pinned->question.game, {{.answer = pinned}}}, {question.game, {{.answer = answer}}}});
    }
    doc::Document document = answer_document(answer);
    if (pinned) {
        document.blocks.emplace_back(doc::Heading{farlook::tr("Compared with")});
        document.blocks.emplace_back(odds_table(*pinned));
    }
    return document;
}

} // namespace

AnswerPanel::AnswerPanel(Session& session)
    : Panel(session),
      single_(new QWidget),
      verdict_(make_label({}, "heading")),
      supposed_(make_label({})),
      pin_(new QPushButton),
      pinned_label_(make_label({}, "muted")),
      graphics_(new QWidget),
      tree_(new ExplanationTree(session)),
      text_(new DocumentView(session, DocumentView::Look::Embedded)) {
    verdict_->setObjectName("verdict");
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    pin_->setObjectName("pin");
    text_->setAccessibleName(tr("Assumptions"));
    auto* pinning = new QHBoxLayout;
    pinning->addWidget(pin_);
    pinning->addWidget(pinned_label_, 1);
    auto* column = new QVBoxLayout(single_);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(verdict_);
    column->addWidget(supposed_);
    column->addWidget(graphics_);
    column->addLayout(pinning);
    column->addWidget(make_label(tr("Why"), "heading"));
    column->addWidget(tree_);
    results().addWidget(single_);
    results().addWidget(text_);
    connect(pin_, &QPushButton::clicked, this,
            [this] { set_pinned(pinned_ ? std::nullopt : std::optional(question())); });
}

void AnswerPanel::set_pinned(std::optional<Question> question) {
    pinned_ = std::move(question);
    ask_again();
}

void AnswerPanel::compute() {
    job().start(
        [question = question(), pinned = pinned_ ? pinned_ : with_present_gear(question())](Job::Flag cancelled) {
            return std::pair(answer_cases(question, {.explain = true, .cancelled = cancelled}),
                             pinned_answer(pinned, cancelled));
        },
        [this](const std::pair<std::vector<Case>, std::optional<Answer>>& result) {
            const auto& [cases, pinned] = result;
            for (const Case& one : cases) {
                for (const Supposition& supposition :
                     one.answer ? one.answer->suppositions : std::vector<Supposition>()) {
                    emit supposed(qt(supposition.key));
                }
            }
            single_->setVisible(cases.size() == 1);
            if (cases.size() > 1) {
                text_->set_document(cases_document(question(), cases));
                deliver(text_->shown());
                return;
            }
            if (!pinned) {
                pinned_.reset();
            }
            show_answer(*cases.front().answer, pinned ? &*pinned : nullptr);
            deliver(exported_answer(*cases.front().answer, pinned_ ? pinned : std::nullopt));
        });
}

void AnswerPanel::show_verdict(const Answer& answer) {
    const Theme& theme = session().theme();
    const bool fatal = may_be_fatal(answer);
    verdict_->setText((fatal ? "☠ " : "") + session().text(verdict(answer)));
    supposed_->setText(answer.suppositions.empty() ? QString() : session().text(supposition_line(answer.suppositions)));
    supposed_->setVisible(!answer.suppositions.empty());
    verdict_->setStyleSheet(
        QString("background: %1; border-left: 4px solid %2; border-radius: 4px; padding: 12px;")
            .arg((fatal ? theme.fatal_tint : theme.selection).name(), (fatal ? theme.fatal : theme.accent).name()));
}

void AnswerPanel::show_answer(const Answer& answer, const Answer* pinned) {
    show_verdict(answer);
    QWidget* graphics = make_odds_graphics(session(), answer, pinned,
                                           pinned_ ? farlook::tr("pinned") : farlook::tr("your present gear"));
    delete single_->layout()->replaceWidget(graphics_, graphics);
    delete std::exchange(graphics_, graphics);
    graphics_->show();

    pin_->setText(pinned_ ? tr("Unpin") : tr("Pin this answer"));
    pinned_label_->setText(
        pinned == nullptr ? tr("Then change a field, or the game, to compare.")
        : !pinned_
            ? tr("A histogram's outline is for your present gear.")
            : tr("Pinned: %1").arg(qt(pinned->question.game->name() + " · " + settings_text(pinned->question.given))));
    tree_->show_list(explanation(answer));
    text_->set_document({{}, {answer.question.game->id()}, small_print(answer)});
}

} // namespace farlook::gui
