#pragma once

#include <QObject>
#include <QTextCursor>

class QKeyEvent;
class QTextBrowser;

namespace farlook::gui {

class Session;

/// Names the squares of the maps in a text, as the game's own ';' does. A click or ';' puts the cursor on a map, the
/// arrow keys and hjklyubn move it, and Escape takes it away.
class MapCursor : public QObject {
    Q_OBJECT

public:
    MapCursor(Session& session, QTextBrowser* text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The character under a point of the viewport, or -1.
    int position_at(const QPoint& point) const;
    /// Empty outside a map.
    QString name_at(int position) const;
    bool press(const QKeyEvent& key);
    void step(int right, int down);
    void put(int position);

    Session& session_;
    QTextBrowser* text_;
    int position_ = -1;
};

} // namespace farlook::gui
