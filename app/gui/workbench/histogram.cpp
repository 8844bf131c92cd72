#include "app/gui/workbench/histogram.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace farlook::gui {

Histogram::Histogram(const Session& session, const Distribution<Amount>& value, const Distribution<Amount>& pinned)
    : session_(session) {
    constexpr long most_columns = 100;
    Distribution<Amount> both = value;
    both.insert(pinned.begin(), pinned.end());
    lowest_ = std::get<long>(both.begin()->first);
    highest_ = std::get<long>(both.rbegin()->first);
    amounts_per_column_ = (highest_ - lowest_) / most_columns + 1;
    const auto column_of = [&](const Amount& amount) {
        return static_cast<std::size_t>((std::get<long>(amount) - lowest_) / amounts_per_column_);
    };
    columns_.resize(column_of(highest_) + 1);
    for (const auto& [amount, chance] : value) {
        columns_[column_of(amount)].chance += chance;
    }
    for (const auto& [amount, chance] : pinned) {
        columns_[column_of(amount)].pinned += chance;
    }
    QStringList spoken;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        spoken << describe(column);
    }
    setObjectName("histogram");
    setAccessibleName(QObject::tr("Histogram"));
    setAccessibleDescription(spoken.join("; "));
    setFixedHeight(140);
}

QString Histogram::describe(std::size_t column) const {
    const long first = lowest_ + static_cast<long>(column) * amounts_per_column_;
    const QString amounts = amounts_per_column_ == 1
                                ? QString::number(first)
                                : QObject::tr("%1 to %2").arg(first).arg(first + amounts_per_column_ - 1);
    return amounts + ": " + session_.text(Phrase::chance(columns_[column].chance));
}

void Histogram::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = session_.theme();
    const double line = fontMetrics().height();
    const double floor = height() - line - 2;
    const double step = width() / static_cast<double>(columns_.size());
    Fraction tallest;
    for (const Column& column : columns_) {
        tallest = std::max({tallest, column.chance, column.pinned});
    }
    const auto bar = [&](std::size_t index, const Fraction& chance) {
        const double size = chance == 0 ? 0 : std::max(2.0, (chance / tallest).approximately() * (floor - line));
        return QRectF(static_cast<double>(index) * step + 1, floor - size, std::max(1.0, step - 2), size);
    };
    QPainter painter(this);
    const std::size_t label_every = 1 + static_cast<std::size_t>(3 * line / step);
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        painter.fillRect(bar(index, columns_[index].chance), theme.accent);
        if (columns_[index].pinned > 0) {
            painter.setPen(theme.text);
            painter.drawRect(bar(index, columns_[index].pinned));
        }
        if (index % label_every == 0) {
            painter.setPen(theme.muted);
            const QString amount = QString::number(lowest_ + static_cast<long>(index) * amounts_per_column_);
            const double size = fontMetrics().horizontalAdvance(amount);
            const double left = (static_cast<double>(index) + 0.5) * step - size / 2;
            painter.drawText(QPointF(std::clamp(left, 0.0, std::max(0.0, width() - size)), floor + line), amount);
        }
    }
    painter.setPen(theme.muted);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop,
                     QObject::tr("tallest: %1").arg(qt(percent_text(tallest, session_.language().decimal_point))));
    painter.setPen(theme.border);
    painter.drawLine(QLineF(0, floor, width(), floor));
}

bool Histogram::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto across = static_cast<std::size_t>(std::clamp(help->x(), 0, width() - 1));
    QToolTip::showText(help->globalPos(), describe(across * columns_.size() / static_cast<std::size_t>(width())), this);
    return true;
}

} // namespace farlook::gui
