#include "app/gui/shell/find_bar.h"

#include "app/gui/common/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace farlook::gui {

FindBar::FindBar(std::function<View&()> current_view)
    : current_view_(std::move(current_view)), words_(new QLineEdit), outcome_(make_label({}, "error")) {
    set_role(this, "frame");
    words_->setObjectName("find");
    words_->setPlaceholderText(QObject::tr("Find in page"));
    words_->setAccessibleName(QObject::tr("Find in page"));
    words_->setMaximumWidth(320);
    outcome_->setObjectName("find-outcome");
    QToolButton* previous = make_icon_button(Icon::Up, QObject::tr("Previous match"));
    QToolButton* next = make_icon_button(Icon::Down, QObject::tr("Next match"));
    QToolButton* close = make_icon_button(Icon::Close, QObject::tr("Close"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 8, 6);
    row->addWidget(words_, 2);
    row->addWidget(previous);
    row->addWidget(next);
    row->addWidget(outcome_, 1);
    row->addWidget(close);
    connect(words_, &QLineEdit::textChanged, this, [this] { find_again(false); });
    connect(previous, &QToolButton::clicked, this, [this] { find_again(true); });
    connect(next, &QToolButton::clicked, this, [this] { find_again(false); });
    connect(close, &QToolButton::clicked, this, &FindBar::end);
    hide();
}

void FindBar::begin() {
    show();
    words_->setFocus();
    words_->selectAll();
}

void FindBar::find_again(bool backwards) {
    const bool found = current_view_().find_text(words_->text(), backwards);
    outcome_->setText(found || words_->text().isEmpty() ? QString() : QObject::tr("Not on this page"));
}

void FindBar::end() {
    current_view_().find_text({}, false);
    current_view_().setFocus();
    hide();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        end();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        find_again(event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace farlook::gui
