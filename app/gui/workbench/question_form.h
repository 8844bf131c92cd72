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

    /// Her figures take the place of the defaults; null for none. What was typed is kept.
    void use_hero(std::shared_ptr<const Hero> hero);
    /// Brings the key's field into sight, making one if it is a key of the hero that the scenario does not list.
    void offer(const std::string& key);

    /// Only what differs from the defaults.
    Settings settings() const;
    /// Every other field goes back to its default, or to its example.
    void set_settings(const Settings& settings);

    /// Shows the reason beside that field, and gives whether there is such a field.
    bool show_error(const QString& key, const Phrase& reason);
    void clear_errors();

signals:
    void changed();

private:
    struct Field {
        const Parameter* parameter;
        Control control;
        QLabel* error;
        QWidget* box;
        QLabel* items;        ///< Names the items that its letters stand for.
        std::string fallback; ///< The hero's, or the current game's, since a variant may lack the usual default.
    };

    QWidget* make_field(const Parameter& parameter);
    void use_game();
    void name_letters();

    std::optional<Character> character() const;
    std::string fallback_of(const Parameter& parameter, const std::optional<Character>& her) const;

    Session& session_;
    const Scenario& scenario_;
    std::shared_ptr<const Hero> hero_;
    std::vector<Field> fields_;
    QToolButton* more_;
};

} // namespace farlook::gui
