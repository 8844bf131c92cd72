#pragma once

#include "app/gui/shell/last_state.h"

#include <QMainWindow>

class QTimer;

namespace farlook::gui {

class Workspace;

struct WindowOptions {
    /// These replace keys of the last state: "game", "language" and "theme".
    QJsonObject choices;
    /// Gives what to open beside the restored tabs, once the game is set. May be unset.
    std::function<Place()> first_place;
    bool remember = true;
};

class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Session& session, const WindowOptions& options = {});

    Workspace& workspace() const { return *workspace_; }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void build(const QJsonObject& state);
    void show_title();
    void remember();

    Session& session_;
    LastState last_state_;
    bool remembers_;
    QTimer* remember_soon_;
    Workspace* workspace_ = nullptr;
};

} // namespace farlook::gui
