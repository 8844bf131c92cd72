#include "app/gui/browse/home_view.h"

#include "app/gui/beside/beside_menu.h"
#include "app/gui/beside/paster.h"
#include "app/gui/browse/tile.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "model/calendar/calendar_page.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QTimer>

namespace farlook::gui {
namespace {

std::optional<doc::Glyph> first_glyph(const pages::Subject& subject) {
    std::optional<doc::Glyph> glyph = subject.glyph && subject.glyph->symbol != ' ' ? subject.glyph : std::nullopt;
    for (auto child = subject.children.begin(); !glyph && child != subject.children.end(); ++child) {
        glyph = first_glyph(*child);
    }
    return glyph;
}

std::optional<CalendarEntry> entry_for_now(const Game& game, const std::string& zone) {
    try {
        return Calendar(game, Zone(zone)).at(current_instant());
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

} // namespace

HomeView::HomeView(Session& session, QWidget* parent)
    : View(session, parent), job_(new Job(this)), scroller_(new QScrollArea) {
    scroller_->setWidgetResizable(true);
    scroller_->setAccessibleName(title());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(make_error_label(session, job_));
    column->addWidget(scroller_);
    setFocusProxy(scroller_);
    connect(&session, &Session::game_changed, this, &HomeView::load);
    // The window stays open for days, and night falls meanwhile.
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, [this] {
        const auto now = entry_for_now(this->session().game(),
                                       this->session().preferences().value("zone").toString("local").toStdString());
        if (now && contents_ && contents_->now &&
            (now->moment.date != contents_->now->moment.date || now->occasions != contents_->now->occasions)) {
            load();
        }
    });
    clock->start(30'000);
    load();
}

void HomeView::load() {
    job_->start([knowledge = &session().knowledge(), game = &session().game(),
                 zone = session().preferences().value("zone").toString("local").toStdString()](
                    Job::Flag) { return Contents{entry_for_now(*game, zone), pages::subject_tree(*knowledge, *game)}; },
                [this](Contents contents) {
                    contents_ = std::move(contents);
                    lay_out();
                });
}

void HomeView::resizeEvent(QResizeEvent* event) {
    View::resizeEvent(event);
    const int columns = std::clamp((width() - 60) / 260, 1, 3);
    if (std::exchange(columns_, columns) != columns && contents_) {
        lay_out();
    }
}

void HomeView::lay_out() {
    auto* content = new QWidget;
    content->setMaximumWidth(1100);
    QBoxLayout* column = make_view_layout(content, "Farlook");
    column->setContentsMargins(28, 22, 28, 24);
    column->setSpacing(8);
    column->addWidget(make_label(
        QObject::tr("Spoilers for %1, worked out from the game's own rules.").arg(qt(session().game().name())),
        "muted"));
    add_section(*column, QObject::tr("Beside your game"), for_players());
    add_section(*column, QObject::tr("For a wiki"), for_editors());
    add_section(*column, QObject::tr("Common questions"), questions());
    add_section(*column, QObject::tr("More tools"),
                tools({"try", "sokoban-solver", "map", "dungeon", "diff", "calendar"}));
    column->addWidget(today());
    add_section(*column, QObject::tr("Subjects"), subjects());
    column->addStretch(1);
    scroller_->setAlignment(Qt::AlignHCenter);
    scroller_->setWidget(content);
}

std::vector<QWidget*> HomeView::tools(std::initializer_list<const char*> views) {
    std::vector<QWidget*> tiles;
    for (const char* view : views) {
        tiles.push_back(new Tile(session(), tool_destination(view)));
    }
    return tiles;
}

std::vector<QWidget*> HomeView::for_players() {
    auto* follow = new Tile(
        session(), {QObject::tr("Follow my game"), QObject::tr("Watch a tmux pane or a ttyrec"), Icon::Search});
    connect(follow, &Tile::clicked, this, [this, follow] {
        make_follow_menu(session(), window())->popup(follow->mapToGlobal(follow->rect().bottomLeft()));
    });
    auto* paste = new Tile(session(), {QObject::tr("Paste from the game"),
                                       QObject::tr("A message, a price or a screen (Ctrl+V)"), Icon::Copy});
    paste->setObjectName("paste-tile");
    connect(paste, &Tile::clicked, &Paster::of(session()), &Paster::paste_clipboard);
    std::vector<QWidget*> tiles = tools({"trouble", "hero", "prices", "notebook"});
    tiles.insert(tiles.begin(), {follow, paste});
    return tiles;
}

std::vector<QWidget*> HomeView::for_editors() {
    std::vector<QWidget*> tiles = tools({"audit", "bulk-export"});
    tiles.insert(tiles.begin(), new Tile(session(), {QObject::tr("Tables"),
                                                     QObject::tr("Copy one, or any page, as wiki markup"),
                                                     Icon::Table,
                                                     {{"view", "subject"}, {"name", "Tables"}}}));
    return tiles;
}

QWidget* HomeView::today() {
    if (!contents_->now) {
        return make_label(QObject::tr("Farlook does not know the calendar of %1.").arg(qt(session().game().name())),
                          "muted");
    }
    const CalendarEntry& now = *contents_->now;
    const QDate date(now.moment.date.year, now.moment.date.month, now.moment.date.day);
    QStringList lines{
        QObject::tr("%1. A game started now has base Luck %2.").arg(QLocale().toString(date)).arg(now.base_luck)};
    for (const Occasion occasion : now.occasions) {
        lines << session().text(occasion_effect(session().game(), occasion));
    }
    const QString moon = QObject::tr("Today: %1").arg(session().text(moon_phase_title(now.moon_phase)));
    auto* tile = new Tile(session(), {moon, lines.join('\n'), Icon::Calendar, {{"view", "calendar"}}});
    tile->setObjectName("today");
    tile->set_moon(now.moon_phase);
    return tile;
}

std::vector<QWidget*> HomeView::questions() {
    std::vector<QWidget*> tiles;
    for (const char* name :
         {"pray", "fight", "eat-corpse", "enchant-armor", "dip-fountain", "sacrifice", "wish", "enter-water"}) {
        const Scenario* scenario = find_scenario(name);
        if (scenario != nullptr && session().game().support(name) != Support::Unsupported) {
            tiles.push_back(new Tile(session(), {session().text(scenario->question),
                                                 {},
                                                 Icon::Question,
                                                 place_of({name, {}, doc::Link::To::Question})}));
        }
    }
    tiles.push_back(new Tile(session(), {QObject::tr("All questions"), {}, Icon::Forward, {{"view", "questions"}}}));
    return tiles;
}

std::vector<QWidget*> HomeView::subjects() {
    std::vector<QWidget*> tiles;
    for (const pages::Subject& subject : contents_->subjects) {
        const Place listing{{"view", "subject"}, {"name", qt(subject.title.english())}};
        auto* tile =
            new Tile(session(),
                     {session().text(subject.title), {}, Icon::Page, subject.link ? place_of(*subject.link) : listing});
        if (const auto glyph = first_glyph(subject)) {
            tile->set_glyph(*glyph);
        }
        tiles.push_back(tile);
    }
    return tiles;
}

void HomeView::add_section(QBoxLayout& column, const QString& heading, const std::vector<QWidget*>& tiles) const {
    column.addSpacing(10);
    column.addWidget(make_label(heading, "heading"));
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    column.addLayout(grid);
    int index = 0;
    for (QWidget* tile : tiles) {
        grid->addWidget(tile, index / columns_, index % columns_);
        ++index;
    }
    for (index = 0; index < columns_; ++index) {
        grid->setColumnStretch(index, 1);
    }
}

} // namespace farlook::gui
