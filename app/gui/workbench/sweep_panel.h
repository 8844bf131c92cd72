#pragma once

#include "app/gui/workbench/panel.h"

#include <array>

class QComboBox;
class QLineEdit;

namespace farlook::gui {

class DocumentView;

/// Varies one parameter for a chart, or two for a heat table.
class SweepPanel : public Panel {
    Q_OBJECT

public:
    SweepPanel(Session& session, const Scenario& scenario);

    std::vector<std::string> command_flags() const override;
    /// The chart or heat table.
    QByteArray png() const;

protected:
    void compute() override;

private:
    struct AxisControls {
        QComboBox* key = nullptr;
        QLineEdit* range = nullptr;
    };

    QLayout* make_axis(AxisControls& axis, bool optional);
    std::vector<std::string> axis_texts() const;
    std::vector<std::string> chosen_results() const;
    void show_sweep(doc::Document document, bool two_axes);

    const Scenario& scenario_;
    std::array<AxisControls, 2> axes_;
    QComboBox* result_;
    QLabel* shown_result_;
    QWidget* picture_;
    DocumentView* figures_;
};

} // namespace farlook::gui
