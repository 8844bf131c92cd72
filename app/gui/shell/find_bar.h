#pragma once

#include "app/gui/common/view.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace farlook::gui {

/// Finds words in the current view.
class FindBar : public QFrame {
public:
    explicit FindBar(std::function<View&()> current_view);

    void begin();
    void find_again(bool backwards);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void end();

    std::function<View&()> current_view_;
    QLineEdit* words_;
    QLabel* outcome_;
};

} // namespace farlook::gui
