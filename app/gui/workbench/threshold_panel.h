#pragma once

#include "app/gui/workbench/panel.h"

class QComboBox;
class QDoubleSpinBox;

namespace farlook::gui {

/// How many tries, or turns, it takes to make an event likely enough.
class ThresholdPanel : public Panel {
    Q_OBJECT

public:
    ThresholdPanel(Session& session, const Scenario& scenario);

    std::vector<std::string> command_flags() const override;

signals:
    void use_requested(const std::string& key, const std::string& value);

protected:
    void compute() override;

private:
    std::string event_key() const;
    std::string percent() const;

    QComboBox* event_;
    QDoubleSpinBox* percent_;
    QLabel* verdict_;
    std::pair<std::string, std::string> found_;
    QWidget* use_;
};

} // namespace farlook::gui
