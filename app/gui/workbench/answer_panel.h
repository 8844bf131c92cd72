#pragma once

#include "app/gui/workbench/panel.h"

class QPushButton;

namespace farlook::gui {

class DocumentView;
class ExplanationTree;

/// The verdict, odds, explanation and assumptions, beside a pinned answer if there is one.
class AnswerPanel : public Panel {
    Q_OBJECT

public:
    explicit AnswerPanel(Session& session);

    const std::optional<Question>& pinned() const { return pinned_; }
    void set_pinned(std::optional<Question> question);

protected:
    void compute() override;

private:
    void show_answer(const Answer& answer, const Answer* pinned);
    void show_verdict(const Answer& answer);

    std::optional<Question> pinned_;
    QWidget* single_; ///< Hidden when unknown items give several answers.
    QLabel* verdict_;
    QLabel* supposed_;
    QPushButton* pin_;
    QLabel* pinned_label_;
    QWidget* graphics_;
    ExplanationTree* tree_;
    DocumentView* text_;
};

} // namespace farlook::gui
