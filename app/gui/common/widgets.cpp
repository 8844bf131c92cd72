#include "app/gui/common/widgets.h"

#include <QApplication>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace farlook::gui {

void set_role(QWidget* widget, const char* role) {
    widget->setProperty("role", QString(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel* make_label(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    set_role(label, role);
    const std::string_view look = role;
    if (look == "title" || look == "heading" || look == "section") {
        QFont font = label->font();
        font.setPointSizeF(font.pointSizeF() * (look == "title" ? 1.7 : look == "heading" ? 1.2 : 0.95));
        font.setBold(true);
        label->setFont(font);
    }
    return label;
}

QFrame* make_card() {
    auto* card = new QFrame;
    set_role(card, "card");
    return card;
}

QWidget* make_rule() {
    auto* rule = new QFrame;
    set_role(rule, "rule");
    rule->setFixedHeight(1);
    return rule;
}

QToolButton* make_icon_button(Icon icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon_of(icon));
    button->setIconSize({18, 18});
    button->setToolTip(name);
    button->setAccessibleName(name);
    set_role(button, "flat");
    return button;
}

QFont fixed_font() {
    QFont font = QApplication::font();
    font.setFamilies({"DejaVu Sans Mono", "Menlo", "Consolas", "monospace"});
    font.setStyleHint(QFont::Monospace);
    return font;
}

} // namespace farlook::gui
