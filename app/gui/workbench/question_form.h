#pragma once

#include "app/gui/common/session.h"
#include "app/gui/workbench/controls.h"
#include "model/question/scenario.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace farlook::gui {

/// A control for each of a scenario's parameters, with the rare ones folded away.
class QuestionForm : public QFrame {
    Q_OBJECT

public:
    QuestionForm(Session& session, const Scenario& scenario);

    /// Only what differs from the defaults.
    Settings settings() const;
    /// Every other field goes back to its default, or to its example.
    void set_settings(const Settings& settings);

    /// Shows the message beside that field, and gives whether there is such a field.
    bool show_error(const QString& key, const QString& message);
    void clear_errors();

signals:
    void changed();

private:
    struct Field {
        const Parameter* parameter;
        Control control;
        QLabel* error;
        std::string fallback; ///< In the current game, since a variant may lack the usual default.
    };

    QWidget* make_field(const Parameter& parameter);
    void use_game();

    Session& session_;
    std::vector<Field> fields_;
    QToolButton* more_;
};

} // namespace farlook::gui
