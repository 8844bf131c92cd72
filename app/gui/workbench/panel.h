#pragma once

#include "app/gui/common/job.h"
#include "app/gui/common/session.h"
#include "model/question/answer.h"

#include <QWidget>

class QLabel;
class QTimer;
class QVBoxLayout;

namespace farlook::gui {

/// One way of looking at the question. Its results are out of sight whenever they are not those of the current
/// question.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(Session& session);

    void ask(Question question);
    /// Hides the panel, and drops its work and results.
    void withdraw();
    /// Has no blocks unless the results are current.
    const doc::Document& document() const { return document_; }
    /// What this panel adds to the `farlook ask` command.
    virtual std::vector<std::string> command_flags() const { return {}; }
    /// The terminal commands that give what it shows, each as its words.
    virtual std::vector<std::vector<std::string>> commands(const Question& asked) const;
    /// Shown in place of the results.
    void show_notice(const QString& text, const char* role);

signals:
    void answered();
    /// The answer rests on a supposition about that key of the hero.
    void supposed(const QString& key);
    void failed(const farlook::gui::JobError& error);

protected:
    /// Starts job() for question(); it ends in deliver(), or fails.
    virtual void compute() = 0;
    /// Empty unless a command other than `ask` gives its results.
    virtual std::string_view own_command() const { return {}; }
    void ask_again();
    void deliver(doc::Document document);

    Session& session() const { return session_; }
    const Question& question() const { return question_; }
    Job& job() const { return *job_; }
    QVBoxLayout& controls() const { return *controls_; }
    QVBoxLayout& results() const { return *results_; }

private:
    Session& session_;
    Question question_;
    doc::Document document_;
    Job* job_;
    QTimer* patience_;
    QLabel* notice_;
    QVBoxLayout* controls_;
    QVBoxLayout* results_;
};

} // namespace farlook::gui
