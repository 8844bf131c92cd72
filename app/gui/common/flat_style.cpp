#include "app/gui/common/flat_style.h"

#include "app/gui/common/icons.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QWidget>

namespace farlook::gui {
namespace {

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;

    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        // The style sheet sizes these without asking the style.
        if (widget->inherits("QAbstractSpinBox")) {
            widget->setMinimumHeight(widget->fontMetrics().height() + 14);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        QSize wanted = QProxyStyle::sizeFromContents(type, option, size, widget);
        if (type == CT_ComboBox) {
            wanted = {wanted.width() + 10, option->fontMetrics.height() + 14};
        }
        return wanted;
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const QRect area = QProxyStyle::subControlRect(control, option, part, widget);
        const bool is_text = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                             (control == CC_SpinBox && part == SC_SpinBoxEditField);
        return is_text ? area.adjusted(4, 0, 0, 0) : area;
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        return hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (control != CC_ComboBox && control != CC_SpinBox) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        draw_box(*option, *painter, 6, option->palette.base().color());
        const auto arrow = [&](Icon icon, SubControl part) {
            const QPointF centre = QRectF(subControlRect(control, option, part, widget)).center();
            draw_icon(*painter, icon, {centre - QPointF(8, 6), QSizeF(12, 12)},
                      option->palette.placeholderText().color());
        };
        if (control == CC_ComboBox) {
            arrow(Icon::Down, SC_ComboBoxArrow);
        } else {
            arrow(Icon::Up, SC_SpinBoxUp);
            arrow(Icon::Down, SC_SpinBoxDown);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const QPalette& colors = option->palette;
        if (element == PE_IndicatorCheckBox) {
            const bool on = option->state.testFlag(State_On);
            draw_box(*option, *painter, 3, (on ? colors.link() : colors.base()).color(), true);
            if (on || option->state.testFlag(State_NoChange)) {
                draw_icon(*painter, on ? Icon::Tick : Icon::Minus, option->rect,
                          (on ? colors.base() : colors.text()).color());
            }
        } else if (element == PE_IndicatorTabClose) {
            draw_icon(*painter, Icon::Close, option->rect.adjusted(3, 3, -3, -3), colors.placeholderText().color());
        } else if (element == PE_IndicatorBranch && option->state.testFlag(State_Children)) {
            draw_icon(*painter, option->state.testFlag(State_Open) ? Icon::Down : Icon::Forward,
                      {QRectF(option->rect).center() - QPointF(8, 6), QSizeF(12, 12)},
                      colors.placeholderText().color());
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

private:
    static void draw_box(const QStyleOption& option, QPainter& painter, qreal radius, const QColor& fill,
                         bool strong = false) {
        const QBrush& edge = strong ? option.palette.placeholderText() : option.palette.mid();
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen((option.state.testFlag(State_HasFocus) ? option.palette.link() : edge).color());
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter.restore();
    }
};

} // namespace

QStyle* make_flat_style() {
    return new FlatStyle;
}

} // namespace farlook::gui
