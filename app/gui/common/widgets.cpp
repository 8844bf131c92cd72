#include "app/gui/common/widgets.h"

#include <QApplication>
#include <QEvent>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

#include <map>
#include <tuple>

namespace farlook::gui {
namespace {

/// Nested layouts ask for a wrapped label's height dozens of times in one pass, and QLabel shapes its text for each.
class WrappedLabel : public QLabel {
public:
    int heightForWidth(int width) const override {
        const Look now{text(), font(), contentsMargins(), indent(), wordWrap()};
        constexpr std::size_t most_widths = 16;
        if (now != measured_ || heights_.size() > most_widths) {
            measured_ = now;
            heights_.clear();
        }
        const auto [height, is_new] = heights_.try_emplace(width);
        if (is_new) {
            height->second = QLabel::heightForWidth(width);
        }
        return height->second;
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::StyleChange) {
            heights_.clear();
        }
        return QLabel::event(event);
    }

private:
    using Look = std::tuple<QString, QFont, QMargins, int, bool>;

    mutable Look measured_;
    mutable std::map<int, int> heights_;
};

} // namespace

void set_role(QWidget* widget, const char* role) {
    if (widget->property("role").toString() == role) {
        return;
    }
    widget->setProperty("role", QString(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel* make_label(const QString& text, const char* role) {
    auto* label = new WrappedLabel;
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
