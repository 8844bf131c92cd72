#include "app/gui/tools/month_grid.h"

#include "app/gui/common/moon.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace farlook::gui {
namespace {

constexpr int moon_role = Qt::UserRole;
constexpr int note_role = Qt::UserRole + 1;
constexpr int today_role = Qt::UserRole + 2;

class DayDelegate : public QStyledItemDelegate {
public:
    DayDelegate(const Session& session, QObject* parent) : QStyledItemDelegate(parent), session_(session) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (!index.data(moon_role).isValid()) {
            return;
        }
        const Theme& theme = session_.theme();
        const QString note = index.data(note_role).toString();
        const bool today = index.data(today_role).toBool();
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        const QRectF area = QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(today || focused ? theme.accent : theme.border, today ? 2.5 : 1));
        painter->setBrush(focused ? theme.selection : note.isEmpty() ? theme.card : theme.marked);
        painter->drawRoundedRect(area, 7, 7);
        draw_moon(*painter, index.data(moon_role).toInt(), {area.right() - 23, area.top() + 6, 16, 16});
        QFont font = option.font;
        font.setBold(true);
        painter->setFont(font);
        painter->setPen(today ? theme.accent : theme.text);
        painter->drawText(area.adjusted(7, 6, 0, 0), index.data().toString());
        font.setBold(false);
        font.setPointSizeF(font.pointSizeF() * 0.82);
        painter->setFont(font);
        painter->setPen(theme.text);
        painter->drawText(area.adjusted(7, 22, -2, -4), Qt::AlignBottom | Qt::TextWordWrap, note);
        painter->restore();
    }

private:
    const Session& session_;
};

} // namespace

MonthGrid::MonthGrid(const Session& session) : session_(session) {
    setObjectName("month");
    setAccessibleName(QObject::tr("Calendar"));
    setStyleSheet(
        "QTableView { border: none; } QHeaderView, QHeaderView::section { background: transparent; border: none; }");
    setItemDelegate(new DayDelegate(session, this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setColumnCount(7);
    const QLocale locale;
    QStringList weekdays;
    for (int column = 0; column < 7; ++column) {
        weekdays << locale.dayName((locale.firstDayOfWeek() - 1 + column) % 7 + 1, QLocale::ShortFormat);
    }
    setHorizontalHeaderLabels(weekdays);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 36);
}

void MonthGrid::show_days(const std::vector<CalendarEntry>& days, const Date& today) {
    clearContents();
    int slot = days.empty() ? 0 : (days.front().moment.date.weekday() - QLocale().firstDayOfWeek() + 7) % 7;
    setRowCount((slot + static_cast<int>(days.size()) + 6) / 7);
    for (const CalendarEntry& day : days) {
        const Date& date = day.moment.date;
        QStringList notes;
        for (const Occasion occasion : day.occasions) {
            notes << session_.text(occasion_title(occasion));
        }
        if (day.base_luck != 0) {
            notes << QObject::tr("Luck %1").arg(QString::asprintf("%+d", day.base_luck));
        }
        const QStringList description = QStringList{QLocale().toString(QDate(date.year, date.month, date.day)),
                                                    session_.text(moon_phase_title(day.moon_phase))} +
                                        notes;
        auto* item = new QTableWidgetItem(QString::number(date.day));
        item->setData(moon_role, day.moon_phase);
        item->setData(note_role, notes.join(notes.size() > 2 ? ", " : "\n"));
        item->setData(today_role, date == today);
        item->setData(Qt::AccessibleTextRole, description.join(", "));
        item->setToolTip(description.join('\n'));
        setItem(slot / 7, slot % 7, item);
        ++slot;
    }
    setFixedHeight(horizontalHeader()->sizeHint().height() + rowCount() * verticalHeader()->defaultSectionSize() + 2);
}

} // namespace farlook::gui
