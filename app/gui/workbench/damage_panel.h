#pragma once

#include "app/gui/workbench/panel.h"

namespace farlook::gui {

/// One round of a fight each way, with a histogram of the damage that she deals and of the damage that she takes.
class DamagePanel : public Panel {
public:
    using Panel::Panel;

    std::vector<std::vector<std::string>> commands(const Question& asked) const override;

protected:
    void compute() override;

private:
    QWidget* shown_ = nullptr;
};

} // namespace farlook::gui
