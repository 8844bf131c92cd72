#include "app/gui/tools/calendar_view.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/export_button.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "app/gui/tools/month_grid.h"
#include "export/icalendar.h"
#include "model/calendar/calendar_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace farlook::gui {
namespace {

struct CalendarMonth {
    std::vector<CalendarEntry> days;
    Date today;
    doc::Document present;
    doc::Document page;
};

} // namespace

CalendarView::CalendarView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      job_(new Job(this)),
      saving_(new Job(this)),
      zone_(new QComboBox),
      month_title_(make_label({}, "heading")),
      grid_(new MonthGrid(session)),
      present_(new DocumentView(session, DocumentView::Look::Embedded)),
      month_(QDate::fromString(place["month"].toString(), Qt::ISODate)) {
    auto* content = new QWidget;
    QBoxLayout* column = make_view_layout(content, title());
    column->addWidget(make_controls());
    column->addWidget(make_error_label(session, job_));
    column->addWidget(grid_);
    column->addWidget(present_);
    column->addStretch(1);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    scroller->setFocusPolicy(Qt::NoFocus);
    (new QVBoxLayout(this))->addWidget(scroller);
    layout()->setContentsMargins({});
    setFocusProxy(grid_);
    fade_while_busy(job_, grid_);
    connect(job_, &Job::failed, this, [this] {
        page_ = {};
        grid_->show_days({}, {});
        present_->set_document({});
    });
    connect(saving_, &Job::failed, this,
            [this](const JobError& error) { this->session().warn(this->session().text(error.message)); });
    connect(&session, &Session::game_changed, this, &CalendarView::load);
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, &CalendarView::load);
    clock->start(30'000);
    load();
}

QWidget* CalendarView::make_controls() {
    zone_->setObjectName("zone");
    zone_->setEditable(true);
    zone_->setInsertPolicy(QComboBox::NoInsert);
    zone_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    zone_->setMinimumContentsLength(20);
    for (const std::string& name : Zone::names()) {
        zone_->addItem(qt(name));
    }
    zone_->completer()->setCompletionMode(QCompleter::PopupCompletion);
    zone_->completer()->setFilterMode(Qt::MatchContains);
    zone_->setCurrentText(session().preferences().value("zone").toString("local"));
    QToolButton* earlier = make_icon_button(Icon::Back, QObject::tr("Previous month"));
    QToolButton* later = make_icon_button(Icon::Forward, QObject::tr("Next month"));
    later->setObjectName("next-month");
    auto* today = new QPushButton(QObject::tr("Today"));
    auto* save = new QPushButton(QObject::tr("Save a year as .ics…"));
    month_title_->setObjectName("month-title");
    month_title_->setWordWrap(false);
    month_title_->setAlignment(Qt::AlignCenter);
    month_title_->setMinimumSize(170, today->sizeHint().height());
    connect(earlier, &QToolButton::clicked, this, [this] { turn(-1); });
    connect(later, &QToolButton::clicked, this, [this] { turn(1); });
    connect(today, &QPushButton::clicked, this, [this] {
        month_ = {};
        load();
    });
    connect(save, &QPushButton::clicked, this, &CalendarView::save_year);
    connect(zone_, &QComboBox::currentTextChanged, this, &CalendarView::load);
    auto* controls = new QWidget;
    controls->setLayout(make_flow(
        {earlier, month_title_, later, today, labelled(QObject::tr("Time zone of the game's machine"), zone_), save}));
    return controls;
}

doc::Document CalendarView::document() const {
    return job_->busy() ? doc::Document() : page_;
}

Place CalendarView::state() const {
    return {{"view", "calendar"}, {"month", month_.toString(Qt::ISODate)}};
}

QDate CalendarView::shown_month() const {
    const QDate day = month_.isValid() ? month_ : QDate::currentDate();
    return {day.year(), day.month(), 1};
}

void CalendarView::turn(int months) {
    month_ = std::clamp(shown_month().addMonths(months), QDate(first_year, 1, 1), QDate(last_year, 12, 1));
    load();
}

void CalendarView::load() {
    const QDate month = shown_month();
    const QString zone = zone_->currentText();
    month_title_->setText(
        QLocale().toString(month, QLocale().language() == QLocale::Japanese ? "yyyy年M月" : "MMMM yyyy"));
    job_->start(
        [game = &session().game(), zone, first = Date{month.year(), month.month(), 1}](Job::Flag) {
            const Calendar calendar(*game, Zone(zone.toStdString()));
            const Instant now = current_instant();
            const std::vector<CalendarEntry> days = calendar.days(first, first.days_in_month());
            return CalendarMonth{days,
                                 calendar.zone().moment(now).date,
                                 {{}, {game->id()}, present_blocks(calendar, {}, now)},
                                 calendar_page(calendar, days, {}, now)};
        },
        [this, zone](CalendarMonth result) {
            session().preferences()["zone"] = zone;
            grid_->show_days(result.days, result.today);
            present_->set_document(std::move(result.present));
            page_ = std::move(result.page);
        });
}

void CalendarView::save_year() {
    const QDate month = shown_month();
    const qint64 days = month.daysTo(std::min(month.addYears(1), QDate(last_year + 1, 1, 1)));
    saving_->start(
        [game = &session().game(), zone = zone_->currentText().toStdString(),
         first = Date{month.year(), month.month(), 1}, days, language = session().language()](Job::Flag) {
            const Calendar calendar(*game, Zone(zone));
            return write_icalendar(calendar_events(calendar, calendar.days(first, static_cast<long>(days)), language));
        },
        [this](const std::string& file) { save_as(session(), this, "nethack-moon.ics", file); });
}

} // namespace farlook::gui
