#pragma once

#include "app/gui/common/view.h"

#include <QDate>

class QComboBox;
class QLabel;

namespace farlook::gui {

class DocumentView;
class Job;
class MonthGrid;

/// The game's moon month by month, on the clock of the machine that it runs on.
class CalendarView : public View {
public:
    CalendarView(Session& session, const Place& place, QWidget* parent);

    QString title() const override { return QObject::tr("Calendar"); }
    doc::Document document() const override;
    Place state() const override;

private:
    QWidget* make_controls();
    void turn(int months);
    QDate shown_month() const;
    void load();
    void save_year();

    Job* job_;
    Job* saving_;
    QComboBox* zone_;
    QLabel* month_title_;
    MonthGrid* grid_;
    DocumentView* present_;
    QDate month_; ///< Null for the present one.
    doc::Document page_;
};

} // namespace farlook::gui
