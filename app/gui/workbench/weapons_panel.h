#pragma once

#include "app/gui/workbench/panel.h"

class QCheckBox;

namespace farlook::gui {

class DocumentView;

/// Her weapons ranked against the monster, each beside what she wields now.
class WeaponsPanel : public Panel {
    Q_OBJECT

public:
    explicit WeaponsPanel(Session& session);

    std::vector<std::string> command_flags() const override;

protected:
    void compute() override;
    std::string_view own_command() const override { return "weapons"; }

private:
    QCheckBox* all_;
    DocumentView* ranking_;
};

} // namespace farlook::gui
