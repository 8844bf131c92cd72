#include "app/gui/dungeon/map_view.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/session.h"
#include "app/gui/common/widgets.h"
#include "model/dungeon/contents.h"
#include "model/dungeon/levels.h"

#include <QBoxLayout>
#include <QCollator>
#include <QComboBox>
#include <QLabel>

namespace farlook::gui {

MapView::MapView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      job_(new Job(this)),
      layout_(new QComboBox),
      flip_(new QComboBox),
      text_(new DocumentView(session, DocumentView::Look::Pane)) {
    layout_->setObjectName("layout");
    layout_->setMaxVisibleItems(24);
    flip_->setObjectName("flip");
    flip_->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    QBoxLayout* column = make_view_layout(this, QObject::tr("Maps"));
    column->addLayout(make_flow({labelled(QObject::tr("Level"), layout_), labelled(QObject::tr("Flipped"), flip_)}));
    column->addWidget(
        make_label(QObject::tr("Point at a square to name it, or press ; on the map and move the cursor."), "muted"));
    column->addWidget(make_error_label(session, job_));
    column->addWidget(text_, 1);
    setFocusProxy(text_);

    fade_while_busy(job_, text_);
    connect(job_, &Job::failed, this, [this] { text_->set_document({}); });
    connect(layout_, &QComboBox::activated, this, [this] { offer_flips({}); });
    connect(flip_, &QComboBox::activated, this, &MapView::load);
    connect(&session, &Session::game_changed, this,
            [this] { offer_layouts(layout_->currentData().toString(), flip_->currentData().toString()); });
    offer_layouts(place["name"].toString(), place["flip"].toString());
}

QString MapView::title() const {
    return layout_->count() == 0 ? QObject::tr("Maps") : layout_->currentText();
}

doc::Document MapView::document() const {
    return job_->busy() ? doc::Document() : text_->shown();
}

Place MapView::state() const {
    return {{"view", "map"}, {"name", layout_->currentData().toString()}, {"flip", flip_->currentData().toString()}};
}

void MapView::offer_layouts(const QString& layout, const QString& flip) {
    const Game& game = session().game();
    std::vector<std::pair<QString, QString>> choices;
    for (const LevelLayout& each : game.layouts()) {
        if (!each.rows.empty()) {
            choices.emplace_back(session().text(dungeon::layout_title(game, each)), qt(each.name));
        }
    }
    QCollator order{QLocale(qt(session().language().code))};
    order.setNumericMode(true);
    std::sort(choices.begin(), choices.end(),
              [&](const auto& left, const auto& right) { return order(left.first, right.first); });
    layout_->clear();
    for (const auto& [title, name] : choices) {
        layout_->addItem(title, name);
    }
    choose(layout_, "castle");
    choose(layout_, layout);
    offer_flips(flip);
}

void MapView::offer_flips(const QString& flip) {
    const std::map<std::string, QString> titles{{"none", QObject::tr("No")},
                                                {"horizontal", QObject::tr("Left to right")},
                                                {"vertical", QObject::tr("Top to bottom")},
                                                {"both", QObject::tr("Both ways")}};
    const std::string name = layout_->currentData().toString().toStdString();
    flip_->clear();
    for (const std::string& way :
         dungeon::possible_flips(name.empty() ? LevelLayout() : dungeon::layout_named(session().game(), name))) {
        flip_->addItem(titles.at(way), qt(way));
    }
    choose(flip_, flip);
    flip_->setEnabled(flip_->count() > 1);
    load();
}

void MapView::load() {
    job_->start(
        [game = &session().game(), name = layout_->currentData().toString().toStdString(),
         flip = flip_->currentData().toString().toStdString()](Job::Flag) {
            const LevelLayout& layout = dungeon::layout_named(*game, name);
            return dungeon::layout_document(*game, layout, dungeon::flips_named(*game, layout, flip));
        },
        [this](doc::Document map) { text_->set_document(std::move(map)); });
    emit title_changed();
}

} // namespace farlook::gui
