#include "app/gui/shell/main_window.h"

#include "app/gui/beside/beside_menu.h"
#include "app/gui/common/icons.h"
#include "app/gui/hero/current_hero.h"
#include "app/gui/shell/menus.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QScreen>
#include <QStatusBar>
#include <QTimer>
#include <QUuid>

namespace farlook::gui {
namespace {

/// Makes the tab that shows the place current, or adds one.
void show_among_tabs(QJsonObject& state, const Place& place) {
    QJsonArray tabs = state.value("tabs").toArray();
    for (int index = 0; index < tabs.size(); ++index) {
        const QJsonObject tab = tabs.at(index).toObject();
        Place shown = tab["history"].toArray().at(tab["position"].toInt()).toObject();
        shown.remove("scroll");
        if (shown == place) {
            state["current"] = index;
            return;
        }
    }
    state["current"] = static_cast<int>(tabs.size());
    tabs.append(Tab::state_for(place));
    state["tabs"] = tabs;
}

} // namespace

MainWindow::MainWindow(Session& session, const WindowOptions& options)
    : session_(session), last_state_(session), remembers_(options.remember), remember_soon_(new QTimer(this)) {
    QJsonObject state = last_state_.read();
    for (const QString& key : options.choices.keys()) {
        state[key] = options.choices[key];
    }
    restore_session(session, state);
    CurrentHero::of(session);
    if (options.first_place) {
        show_among_tabs(state, options.first_place());
    }
    setWindowIcon(application_icon());
    setMinimumSize(480, 360);
    if (!restoreGeometry(QByteArray::fromBase64(state.value("geometry").toString().toLatin1()))) {
        resize(QSize(1280, 800).boundedTo(QGuiApplication::primaryScreen()->availableSize()));
    }
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(make_following_label(session));
    // A crash or a logout then loses only the last moments.
    remember_soon_->setSingleShot(true);
    remember_soon_->setInterval(3000);
    build(state);

    connect(remember_soon_, &QTimer::timeout, this, &MainWindow::remember);
    connect(&session, &Session::open_requested, this,
            [this](const Place& place, bool new_tab) { workspace_->open(place, new_tab); });
    connect(&session, &Session::export_requested, this, [this](const doc::Document& document) {
        const QString key = QUuid::createUuid().toString(QUuid::WithoutBraces);
        session_.exports()[key] = document;
        workspace_->open({{"view", "export"}, {"document", key}, {"from", workspace_->tabs().current().place()}}, true);
    });
    connect(&session, &Session::said, this,
            [this](const QString& message) { statusBar()->showMessage(message, 8000); });
    connect(&session, &Session::warned, this, [this](const QString& message) { workspace_->warn(message); });
    connect(&session, &Session::zoom_changed, this,
            [this] { session_.say(QLocale().toString(session_.zoom()) + '%'); });
    connect(&session, &Session::game_changed, this, &MainWindow::show_title);
    connect(&session, &Session::hero_changed, remember_soon_, qOverload<>(&QTimer::start));
    connect(&session, &Session::language_changed, this, [this] { build(workspace_->state()); });
    if (!last_state_.problem().empty()) {
        session.warn(session.text(last_state_.problem()));
    }
    if (const QString notice = CurrentHero::of(session).why_unread(); !notice.isEmpty()) {
        session.warn(notice);
    }
    session.load_saved();
}

void MainWindow::build(const QJsonObject& state) {
    workspace_ = new Workspace(session_, state);
    setCentralWidget(workspace_);
    setMenuBar(make_menus(session_, *workspace_));
    connect(&workspace_->tabs(), &Tabs::changed, this, &MainWindow::show_title);
    show_title();
    workspace_->focus_search();
}

void MainWindow::show_title() {
    setWindowTitle(QString("%1 – %2 – Farlook").arg(workspace_->view().title(), qt(session_.game().name())));
    if (!remember_soon_->isActive()) {
        remember_soon_->start();
    }
}

void MainWindow::remember() {
    if (remembers_) {
        QJsonObject state = workspace_->state();
        state["geometry"] = QString::fromLatin1(saveGeometry().toBase64());
        last_state_.write(state);
    }
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && session_.theme_choice() == ThemeChoice::System) {
        QTimer::singleShot(0, this, [this] { session_.set_theme(session_.theme_choice()); });
    }
    return QMainWindow::event(event);
}

void MainWindow::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton) {
        workspace_->tabs().current().step(event->button() == Qt::BackButton ? -1 : 1);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    remember();
    QMainWindow::closeEvent(event);
}

} // namespace farlook::gui
