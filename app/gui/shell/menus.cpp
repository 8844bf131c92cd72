#include "app/gui/shell/menus.h"

#include "app/gui/beside/beside_menu.h"
#include "app/gui/browse/destinations.h"
#include "app/gui/common/document_view.h"
#include "app/gui/common/export_button.h"
#include "app/gui/common/forms.h"
#include "app/gui/shell/find_bar.h"
#include "model/document/cells.h"
#include "model/game/languages.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>

namespace farlook::gui {
namespace {

QAction* add_command(QMenu* menu, const char* name, const QString& title, const QString& keys,
                     const std::function<void()>& act) {
    QAction* action = menu->addAction(title);
    action->setObjectName(name);
    action->setShortcuts(QKeySequence::listFromString(keys));
    QObject::connect(action, &QAction::triggered, menu, act);
    return action;
}

void add_choice(QMenu* menu, QActionGroup* group, const std::string& name, const QString& title, bool chosen,
                const std::function<void()>& act) {
    QAction* action = group->addAction(add_command(menu, name.c_str(), title, {}, act));
    action->setCheckable(true);
    action->setChecked(chosen);
}

void fill_file_menu(QMenu* menu, Session& session, Workspace& workspace) {
    add_command(menu, "new-tab", QObject::tr("New tab"), "Ctrl+T", [&] {
        session.open(Place{{"view", "home"}}, true);
        workspace.focus_search();
    });
    add_command(menu, "close-tab", QObject::tr("Close tab"), "Ctrl+W", [&] { workspace.tabs().close_current(); });
    add_command(menu, "reopen-tab", QObject::tr("Reopen closed tab"), "Ctrl+Shift+T",
                [&] { workspace.tabs().reopen_closed(); });
    menu->addSeparator();
    add_export_actions(*menu, session, [&] { return workspace.view().selection(); });
    menu->findChild<QAction*>("copy-mediawiki")->setShortcut({"Ctrl+Shift+C"});
    menu->findChild<QAction*>("export")->setShortcut({"Ctrl+Shift+E"});
    menu->addSeparator();
    add_command(menu, "quit", QObject::tr("Quit"), "Ctrl+Q", [&] { workspace.window()->close(); });
}

void fill_go_menu(QMenu* menu, Session& session, Workspace& workspace) {
    add_command(menu, "focus-search", QObject::tr("Search"), "Ctrl+K; Ctrl+L", [&] { workspace.focus_search(); });
    add_command(menu, "choose-game", QObject::tr("Choose the game"), "Ctrl+G", [&] { workspace.choose_game(); });
    add_command(menu, "toggle-bookmark", QObject::tr("Bookmark"), "Ctrl+D", [&] { workspace.toggle_bookmark(); });
    menu->addSeparator();
    add_command(menu, "go-back", QObject::tr("Back"), "Alt+Left; Back", [&] { workspace.tabs().current().step(-1); });
    add_command(menu, "go-forward", QObject::tr("Forward"), "Alt+Right; Forward",
                [&] { workspace.tabs().current().step(1); });
    add_command(menu, "go-home", QObject::tr("Home"), "Alt+Home", [&] { session.open(Place{{"view", "home"}}); });
    menu->addSeparator();
    add_command(menu, "next-tab", QObject::tr("Next tab"), "Ctrl+Tab; Ctrl+PgDown", [&] { workspace.tabs().cycle(1); });
    add_command(menu, "previous-tab", QObject::tr("Previous tab"), "Ctrl+Shift+Tab; Ctrl+PgUp",
                [&] { workspace.tabs().cycle(-1); });
    add_command(menu, "next-pane", QObject::tr("Next pane"), "F6", [&] { workspace.focus_next_pane(); });
}

void fill_view_menu(QMenu* menu, Session& session, Workspace& workspace) {
    add_command(menu, "begin-find", QObject::tr("Find in page"), "Ctrl+F", [&] { workspace.find_bar().begin(); });
    add_command(menu, "next-match", QObject::tr("Next match"), "F3", [&] { workspace.find_bar().find_again(false); });
    add_command(menu, "previous-match", QObject::tr("Previous match"), "Shift+F3",
                [&] { workspace.find_bar().find_again(true); });
    menu->addSeparator();
    add_command(menu, "zoom-in", QObject::tr("Zoom in"),
                "Ctrl++; Ctrl+=", [&] { session.set_zoom(session.zoom() + 10); });
    add_command(menu, "zoom-out", QObject::tr("Zoom out"), "Ctrl+-", [&] { session.set_zoom(session.zoom() - 10); });
    add_command(menu, "zoom-reset", QObject::tr("Normal size"), "Ctrl+0", [&] { session.set_zoom(100); });
    menu->addSeparator();
    add_command(menu, "toggle-sidebar", QObject::tr("Sidebar"), "Ctrl+B", [&] { workspace.toggle_sidebar(); });
    QMenu* themes = menu->addMenu(QObject::tr("Theme"));
    auto* theme_group = new QActionGroup(themes);
    const auto add_theme = [&](const char* name, const QString& title, ThemeChoice choice) {
        add_choice(themes, theme_group, name, title, session.theme_choice() == choice,
                   [&session, choice] { session.set_theme(choice); });
    };
    add_theme("theme-system", QObject::tr("As the system"), ThemeChoice::System);
    add_theme("theme-light", QObject::tr("Light theme"), ThemeChoice::Light);
    add_theme("theme-dark", QObject::tr("Dark theme"), ThemeChoice::Dark);
    QMenu* languages = menu->addMenu(QObject::tr("Language"));
    auto* language_group = new QActionGroup(languages);
    for (const std::string& code : language_codes(session.knowledge())) {
        const QString title =
            code == "en" ? language_title(code) : QObject::tr("%1 (model-translated)").arg(language_title(code));
        add_choice(languages, language_group, "language-" + code, title, session.language().code == code,
                   [&session, code] { session.set_language(code); });
    }
}

/// Made from the menus themselves, so that it cannot fall behind them.
void show_shortcuts(Session& session, const QMenuBar& bar) {
    doc::Table table{{}, {{"command", tr("Command")}, {"keys", tr("Keys")}}};
    const auto add = [&](const QString& command, const QKeySequence& keys) {
        table.rows.push_back({{{command.toStdString()}, {keys.toString(QKeySequence::NativeText).toStdString()}}});
    };
    for (const QAction* action : bar.findChildren<QAction*>()) {
        if (!action->shortcut().isEmpty()) {
            add(action->iconText(), action->shortcut());
        }
    }
    add(QObject::tr("Open in a new tab"), {"Ctrl+Return"});
    add(QObject::tr("Next link or field"), {"Tab"});
    add(QObject::tr("Filter a table's column"), {"/"});
    add(QObject::tr("Remove the bookmark"), {"Del"});
    auto* dialog = new QDialog(bar.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Keyboard shortcuts"));
    auto* text = new DocumentView(session);
    text->set_document({tr("Keyboard shortcuts"), {}, {table}});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    dialog->resize(460, 680);
    dialog->open();
}

} // namespace

QMenuBar* make_menus(Session& session, Workspace& workspace) {
    auto* bar = new QMenuBar;
    fill_file_menu(bar->addMenu(QObject::tr("&File")), session, workspace);
    fill_go_menu(bar->addMenu(QObject::tr("&Go")), session, workspace);
    fill_view_menu(bar->addMenu(QObject::tr("&View")), session, workspace);
    QMenu* tools = bar->addMenu(QObject::tr("&Tools"));
    int number = 0;
    for (const Destination& tool : tool_destinations()) {
        if (tool.place["view"] == "trouble" || tool.place["view"] == "notebook") {
            continue; // The Playing menu has them.
        }
        add_command(tools, qPrintable("open-" + tool.place["view"].toString()), tool.title,
                    QString("Alt+%1").arg(++number % 10), [&session, place = tool.place] { session.open(place); });
    }
    fill_beside_menu(bar->addMenu(QObject::tr("&Playing")), session);
    QMenu* help = bar->addMenu(QObject::tr("&Help"));
    add_command(help, "shortcuts", QObject::tr("Keyboard shortcuts"), "F1",
                [&session, bar] { show_shortcuts(session, *bar); });
    add_command(help, "about", QObject::tr("About Farlook"), {}, [bar] {
        QMessageBox::about(bar->window(), QObject::tr("About Farlook"),
                           "<b>Farlook " FARLOOK_VERSION "</b><p>" +
                               QObject::tr("A NetHack spoiler reference that computes its answers."));
    });
    return bar;
}

} // namespace farlook::gui
