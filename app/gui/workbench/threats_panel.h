#pragma once

#include "app/gui/workbench/panel.h"

class QCheckBox;

namespace farlook::gui {

class DocumentView;

/// The monsters of the place, the most dangerous to her first.
class ThreatsPanel : public Panel {
    Q_OBJECT

public:
    explicit ThreatsPanel(Session& session);

    std::vector<std::string> command_flags() const override;

protected:
    void compute() override;
    std::string_view own_command() const override { return "threats"; }

private:
    QCheckBox* all_;
    DocumentView* ranking_;
};

} // namespace farlook::gui
