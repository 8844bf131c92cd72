#pragma once

#include "app/gui/common/session.h"
#include "model/calendar/calendar.h"

#include <QTableWidget>

namespace farlook::gui {

/// A month's days, each with its moon and what is in force.
class MonthGrid : public QTableWidget {
public:
    explicit MonthGrid(const Session& session);

    void show_days(const std::vector<CalendarEntry>& days, const Date& today);

private:
    const Session& session_;
};

} // namespace farlook::gui
