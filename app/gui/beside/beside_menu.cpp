#include "app/gui/beside/beside_menu.h"

#include "app/gui/beside/followed_game.h"
#include "app/gui/beside/paster.h"
#include "app/gui/browse/destinations.h"
#include "app/gui/common/widgets.h"
#include "model/text/errors.h"

#include <QFileDialog>
#include <QLabel>
#include <QMenu>

namespace farlook::gui {
namespace {

void list_panes(QMenu* menu, Session& session) {
    menu->clear();
    try {
        for (const commands::TmuxPane& pane : commands::tmux_panes()) {
            const QString title = QString("%1 (%2)").arg(qt(pane.target), qt(pane.command)).replace('&', "&&");
            QObject::connect(menu->addAction(title), &QAction::triggered, menu,
                             [&session, target = qt(pane.target)] { FollowedGame::of(session).follow_pane(target); });
        }
    } catch (const BadInput& error) {
        menu->addAction(session.text(error.phrase()))->setEnabled(false);
    }
    if (menu->isEmpty()) {
        menu->addAction(QObject::tr("Start the game inside tmux first"))->setEnabled(false);
    }
}

void add_follow_recording(QMenu* menu, Session& session) {
    QObject::connect(menu->addAction(QObject::tr("Follow a ttyrec…")), &QAction::triggered, &session,
                     [parent = menu->parentWidget(), &session] {
                         const QString path = QFileDialog::getOpenFileName(parent, QObject::tr("Follow a ttyrec…"));
                         if (!path.isEmpty()) {
                             FollowedGame::of(session).follow_recording(path);
                         }
                     });
}

} // namespace

QMenu* make_follow_menu(Session& session, QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    list_panes(menu, session);
    menu->addSeparator();
    add_follow_recording(menu, session);
    return menu;
}

void fill_beside_menu(QMenu* menu, Session& session) {
    for (const auto& [view, key] : {std::pair{"trouble", Qt::Key_F2}, {"notebook", Qt::Key_F4}}) {
        const Destination tool = tool_destination(view);
        QAction* open = menu->addAction(tool.title);
        open->setObjectName(QString("open-") + view);
        open->setShortcut(key);
        QObject::connect(open, &QAction::triggered, menu, [&session, place = tool.place] { session.open(place); });
    }
    menu->addSeparator();

    Paster& paster = Paster::of(session);
    QAction* paste = menu->addAction(QObject::tr("Paste from the game"));
    paste->setObjectName("paste-anything");
    paste->setShortcuts(QKeySequence::Paste);
    QObject::connect(paste, &QAction::triggered, &paster, &Paster::paste_clipboard);
    QAction* clipboard = menu->addAction(QObject::tr("Answer whatever I copy from the game"));
    clipboard->setObjectName("follow-clipboard");
    clipboard->setCheckable(true);
    clipboard->setChecked(paster.follows_clipboard());
    QObject::connect(clipboard, &QAction::toggled, &paster, &Paster::set_follows_clipboard);
    menu->addSeparator();

    FollowedGame& followed = FollowedGame::of(session);
    QMenu* panes = menu->addMenu(QObject::tr("Follow a tmux pane"));
    QObject::connect(panes, &QMenu::aboutToShow, panes, [panes, &session] { list_panes(panes, session); });
    add_follow_recording(menu, session);
    QAction* stop = menu->addAction(QObject::tr("Stop following"));
    stop->setObjectName("stop-following");
    stop->setEnabled(!followed.source().isEmpty());
    QObject::connect(stop, &QAction::triggered, &followed, &FollowedGame::stop);
    QObject::connect(&followed, &FollowedGame::source_changed, stop,
                     [stop, &followed] { stop->setEnabled(!followed.source().isEmpty()); });
}

QWidget* make_following_label(Session& session) {
    QLabel* label = make_label({}, "muted");
    label->setObjectName("following");
    label->setWordWrap(false);
    label->setContentsMargins(0, 0, 8, 0);
    label->hide();
    const FollowedGame& followed = FollowedGame::of(session);
    QObject::connect(&followed, &FollowedGame::source_changed, label, [label, &followed] {
        label->setText(QObject::tr("Following %1").arg(followed.source()));
        label->setVisible(!followed.source().isEmpty());
    });
    return label;
}

} // namespace farlook::gui
