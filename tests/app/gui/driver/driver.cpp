#include "tests/app/gui/driver/driver.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/job.h"
#include "tests/support/knowledge/knowledge.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QTest>

#include <array>

namespace farlook::gui {
namespace {

void start_application(bool on_screen) {
    if (!on_screen) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    static int count = 1;
    static std::string name = "window-tests";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    // Never destroyed: Qt does not survive being torn down among static objects.
    [[maybe_unused]] static const auto* const application = new QApplication(count, arguments.data());
}

} // namespace

Driver::Driver(const Knowledge* knowledge, bool on_screen)
    : knowledge_(knowledge != nullptr ? *knowledge : test::knowledge()) {
    start_application(on_screen);
    open_window();
}

Driver::~Driver() {
    settle();
}

void Driver::open_window() {
    session_ = std::make_unique<Session>(knowledge_, folder_.path());
    window_ = std::make_unique<MainWindow>(*session_, WindowOptions{.choices = {{"language", "en"}}});
    window_->resize(1280, 800);
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get(), 120'000)) {
        throw std::runtime_error("the window did not become active");
    }
    settle();
}

void Driver::restart(const std::function<void()>& between) {
    window_->close();
    window_.reset();
    session_.reset();
    if (between) {
        between();
    }
    open_window();
}

void Driver::settle() {
    do {
        QApplication::processEvents(Job::any_busy() ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QApplication::processEvents();
    } while (Job::any_busy());
}

void Driver::press(const char* keys) const {
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(window_->focusWidget(), combination.key(), combination.keyboardModifiers());
    settle();
}

void Driver::type(const QString& text) const {
    QTest::keyClicks(window_->focusWidget(), text);
    settle();
}

void Driver::fill(const QString& name, const QString& text) const {
    find<QWidget>(name).setFocus();
    press("Ctrl+A");
    press("Del");
    type(text);
}

void Driver::click(const QString& name) const {
    click(find<QWidget>(name));
}

void Driver::click(QWidget& widget, QPoint point) const {
    QTest::mouseClick(&widget, Qt::LeftButton, {}, point);
    settle();
}

QPoint Driver::link_position(const QString& words) const {
    auto& text = find<DocumentView>();
    QTextCursor match = text.document()->find(words);
    while (!match.isNull() && !match.charFormat().isAnchor()) {
        match = text.document()->find(words, match);
    }
    if (match.isNull()) {
        throw std::runtime_error("the page has no link " + words.toStdString());
    }
    match.setPosition(match.selectionStart() + 1);
    text.setTextCursor(match);
    return text.cursorRect(match).center();
}

void Driver::click_link(const QString& words) const {
    click(*find<DocumentView>().viewport(), link_position(words));
}

void Driver::choose_item(const QString& name, const QString& text) const {
    auto& box = find<QComboBox>(name);
    const int index = box.findText(text);
    if (index < 0) {
        throw std::runtime_error(name.toStdString() + " does not offer " + text.toStdString());
    }
    box.setCurrentIndex(index);
    emit box.activated(index);
    emit box.textActivated(text);
    settle();
}

void Driver::trigger(const QString& action) const {
    find<QAction>(action).trigger();
    settle();
}

void Driver::go(const QString& words) const {
    press("Ctrl+K");
    type(words);
    press("Return");
}

std::string Driver::text() const {
    QStringList parts;
    for (const QWidget* widget : view().findChildren<QWidget*>()) {
        if (const auto* label = qobject_cast<const QLabel*>(widget); label != nullptr && label->isVisible()) {
            parts << label->text();
        } else if (const auto* page = qobject_cast<const QTextEdit*>(widget); page != nullptr && page->isVisible()) {
            parts << page->toPlainText();
        }
    }
    return parts.join('\n').toStdString();
}

std::string Driver::label(const QString& name) const {
    const auto& found = find<QLabel>(name);
    return found.isVisible() ? found.text().toStdString() : std::string();
}

std::string Driver::clipboard() {
    return QApplication::clipboard()->text().toStdString();
}

std::string file_content(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

void write_file(const QString& path, std::string_view content) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), static_cast<qint64>(content.size())) < 0) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
}

} // namespace farlook::gui
