#include "app/gui/common/map_cursor.h"

#include "app/gui/common/session.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolTip>

#include <map>

namespace farlook::gui {

MapCursor::MapCursor(Session& session, QTextBrowser* text) : QObject(text), session_(session), text_(text) {
    text->installEventFilter(this);
    text->viewport()->installEventFilter(this);
    connect(text, &QTextEdit::textChanged, this, [this] { position_ = -1; });
}

int MapCursor::position_at(const QPoint& point) const {
    const QPoint scrolled(text_->horizontalScrollBar()->value(), text_->verticalScrollBar()->value());
    return text_->document()->documentLayout()->hitTest(point + scrolled, Qt::ExactHit);
}

QString MapCursor::name_at(int position) const {
    QTextDocument* document = text_->document();
    if (position < 0 || position + 1 >= document->characterCount()) {
        return {};
    }
    QTextCursor after(document);
    after.setPosition(position + 1);
    return after.atBlockStart() ? QString() : after.charFormat().toolTip();
}

void MapCursor::put(int position) {
    position_ = position;
    if (position < 0) {
        text_->setExtraSelections({});
        return;
    }
    QTextEdit::ExtraSelection square{QTextCursor(text_->document()), {}};
    square.cursor.setPosition(position);
    text_->setTextCursor(square.cursor);
    square.cursor.setPosition(position + 1, QTextCursor::KeepAnchor);
    square.format.setBackground(Qt::white);
    square.format.setForeground(Qt::black);
    text_->setExtraSelections({square});
    session_.say(name_at(position));
}

void MapCursor::step(int right, int down) {
    const QTextBlock row = text_->document()->findBlock(position_);
    const QTextBlock target = down < 0 ? row.previous() : down > 0 ? row.next() : row;
    const int position = target.position() + position_ - row.position() + right;
    if (target.contains(position) && !name_at(position).isEmpty()) {
        put(position);
    }
}

bool MapCursor::press(const QKeyEvent& key) {
    static const std::map<int, QPoint> steps{{Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}},
                                             {Qt::Key_Down, {0, 1}},  {Qt::Key_H, {-1, 0}},    {Qt::Key_L, {1, 0}},
                                             {Qt::Key_K, {0, -1}},    {Qt::Key_J, {0, 1}},     {Qt::Key_Y, {-1, -1}},
                                             {Qt::Key_U, {1, -1}},    {Qt::Key_B, {-1, 1}},    {Qt::Key_N, {1, 1}}};
    if (key.text() == ";") {
        // The first map from the top of the view on.
        for (QTextBlock row = text_->cursorForPosition({0, 0}).block(); row.isValid(); row = row.next()) {
            if (const int middle = row.position() + row.length() / 2; !name_at(middle).isEmpty()) {
                put(middle);
                return true;
            }
        }
    }
    if (position_ < 0 || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    if (const auto found = steps.find(key.key()); found != steps.end()) {
        step(found->second.x(), found->second.y());
        return true;
    }
    if (key.key() == Qt::Key_Escape) {
        put(-1);
    }
    return key.key() == Qt::Key_Escape;
}

bool MapCursor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == text_) {
        return event->type() == QEvent::KeyPress && press(*static_cast<QKeyEvent*>(event));
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString name = name_at(position_at(help->pos()));
        if (!name.isEmpty()) {
            QToolTip::showText(help->globalPos(), "<nobr>" + name.toHtmlEscaped() + "</nobr>", text_->viewport());
        }
        return !name.isEmpty();
    }
    if (event->type() == QEvent::MouseButtonRelease && !text_->textCursor().hasSelection()) {
        const int position = position_at(static_cast<QMouseEvent*>(event)->position().toPoint());
        if (!name_at(position).isEmpty()) {
            put(position);
        } else if (position_ >= 0) {
            put(-1);
        }
    }
    return false;
}

} // namespace farlook::gui
