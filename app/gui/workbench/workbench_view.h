#pragma once

#include "app/gui/common/view.h"
#include "model/question/scenario.h"

#include <memory>

class QBoxLayout;
class QLabel;
class QPushButton;
class QTabBar;

namespace farlook::gui {

class AnswerPanel;
class Panel;
class QuestionForm;

/// A what-if question: its form, and its answer, sweep or threshold, which follow each keystroke.
class WorkbenchView : public View {
    Q_OBJECT

public:
    /// Throws BadInput for an unknown scenario.
    WorkbenchView(Session& session, const doc::Link& question, QWidget* parent);

    QString title() const override;
    doc::Document document() const override;
    Place state() const override;
    void restore(const Place& state) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* make_actions();
    QWidget* make_panels();
    void add_panel(const QString& title, Panel* panel);
    Panel& panel() const;
    void show_panel(Panel& panel);
    doc::Link link() const;
    void ask();
    QString own_hero_note() const;
    void use_hero(bool wanted);
    void save();
    void copy_command();

    const Scenario& scenario_;
    QuestionForm* form_;
    QLabel* hero_note_;
    QPushButton* use_hero_;
    bool from_hero_ = false;
    std::shared_ptr<const Hero> hero_;
    QTabBar* tabs_;
    AnswerPanel* answer_;
    Panel* damage_ = nullptr; ///< Of a fight. It also stands in for an answer that cannot be had.
    Panel* shown_;
    std::vector<Panel*> panels_;
    QBoxLayout* columns_;
};

} // namespace farlook::gui
