#include "app/gui/dungeon/dungeon_view.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/session.h"
#include "app/gui/common/widgets.h"
#include "app/gui/dungeon/depth_chart.h"
#include "model/dungeon/levels.h"
#include "model/reading/notebook/noted_levels.h"
#include "model/text/strings.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace farlook::gui {

DungeonView::DungeonView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      job_(new Job(this)),
      found_(new QLineEdit(place["known"].toString())),
      chart_(new DepthChart(session)),
      text_(new DocumentView(session, DocumentView::Look::Embedded)) {
    for (const std::string& find : session.hero() ? split(noted_landmarks(*session.hero()), ',') : Words()) {
        if (!found_->text().contains(qt(find).section(' ', 0, 0, QString::SectionSkipEmpty))) {
            found_->setText((found_->text().isEmpty() ? QString() : found_->text() + ", ") + qt(simplified(find)));
        }
    }
    found_->setObjectName("known");
    found_->setClearButtonEnabled(true);
    found_->setPlaceholderText(QObject::tr("Click a depth in the chart, or type and press Enter: %1")
                                   .arg("oracle 7, medusa 23, big-room none"));

    auto* results = new QWidget;
    auto* stack = new QVBoxLayout(results);
    stack->setContentsMargins(0, 0, 8, 0);
    stack->addWidget(chart_);
    stack->addSpacing(16);
    stack->addWidget(text_);
    stack->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(results);

    QBoxLayout* column = make_view_layout(this, QObject::tr("Dungeon overview"));
    column->addWidget(labelled(QObject::tr("Found so far"), found_));
    column->addWidget(make_label(
        QObject::tr("The darker, the likelier. A branch, in bold, is shown at the depth of its entrance."), "muted"));
    column->addWidget(make_error_label(session, job_));
    column->addWidget(scroll, 1);
    setFocusProxy(found_);

    fade_while_busy(job_, results);
    connect(job_, &Job::failed, this, [this] {
        chart_->show_spots({});
        text_->set_document({});
    });
    connect(found_, &QLineEdit::returnPressed, this, &DungeonView::load);
    connect(found_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty() || text.endsWith(',')) {
            load();
        }
    });
    connect(chart_, &DepthChart::found, this, &DungeonView::toggle_find);
    connect(&session, &Session::game_changed, this, &DungeonView::load);
    load();
}

QString DungeonView::title() const {
    return QObject::tr("Dungeon overview");
}

doc::Document DungeonView::document() const {
    return job_->busy() ? doc::Document() : text_->shown();
}

Place DungeonView::state() const {
    return {{"view", "dungeon"}, {"known", found_->text()}};
}

void DungeonView::toggle_find(const QString& key, int depth) {
    QStringList finds;
    for (const QString& find : found_->text().split(',', Qt::SkipEmptyParts)) {
        finds << find.simplified();
    }
    if (const QString find = QString("%1 %2").arg(key).arg(depth); finds.removeAll(find) == 0) {
        finds << find;
    }
    found_->setText(finds.join(", "));
    load();
}

void DungeonView::load() {
    const Game* game = &session().game();
    job_->start(
        [game, known = found_->text().toStdString()](Job::Flag) {
            dungeon::require_dungeon(*game);
            return dungeon::branch_spots(*game, game->branches().front(), read_finds(*game, known));
        },
        [this, game](dungeon::Spot spots) {
            text_->set_document(dungeon::overview(*game, spots));
            chart_->show_spots(std::move(spots));
        });
}

} // namespace farlook::gui
