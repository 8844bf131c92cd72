#include "app/gui/common/confirm.h"

#include <QMessageBox>

namespace farlook::gui {

bool confirm(QWidget* parent, const QString& question) {
    QMessageBox box(QMessageBox::Question, "Farlook", question, QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

} // namespace farlook::gui
