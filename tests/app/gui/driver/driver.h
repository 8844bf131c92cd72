#pragma once

#include "app/gui/shell/main_window.h"
#include "app/gui/shell/workspace.h"

#include <QTemporaryDir>

#include <stdexcept>

class QTextEdit;

namespace farlook::gui {

/// The real window, off the screen and with a folder of its own, worked as a user works it. Every call returns only
/// when all jobs have delivered, so no test waits on a clock.
class Driver {
public:
    /// Starts the application if need be, on the offscreen platform unless `on_screen` is set.
    explicit Driver(const Knowledge* knowledge = nullptr, bool on_screen = false);
    ~Driver();

    static void settle();
    /// Closes the window and opens it again with the same folder. `between` runs while it is closed.
    void restart(const std::function<void()>& between = {});

    Session& session() const { return *session_; }
    MainWindow& window() const { return *window_; }
    View& view() const { return window_->workspace().view(); }
    QString path(const QString& name) const { return folder_.filePath(name); }

    /// In the current view, or else anywhere in the window. Throws if there is none.
    template <class Widget>
    Widget& find(const QString& name = {}) const {
        auto* found = view().findChild<Widget*>(name);
        found = found != nullptr ? found : window_->findChild<Widget*>(name);
        if (found == nullptr) {
            throw std::runtime_error("the window has no " + name.toStdString());
        }
        return *found;
    }

    /// To whatever has the focus: "Ctrl+K".
    void press(const char* keys) const;
    void type(const QString& text) const;
    /// Replaces the text of a field.
    void fill(const QString& name, const QString& text) const;
    void click(const QString& name) const;
    void click(QWidget& widget, QPoint point = {}) const;
    /// Clicks the first link in the view's document that reads so.
    void click_link(const QString& words) const;
    QPoint link_position(const QString& words) const;
    void choose_item(const QString& name, const QString& text) const;
    void trigger(const QString& action) const;
    /// Searches, and takes the first result.
    void go(const QString& words) const;

    std::string title() const { return view().title().toStdString(); }
    /// What the view's visible documents and labels say.
    std::string text() const;
    /// Empty if that label is hidden.
    std::string label(const QString& name) const;
    static std::string clipboard();

private:
    void open_window();

    const Knowledge& knowledge_;
    QTemporaryDir folder_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<MainWindow> window_;
};

std::string file_content(const QString& path);
void write_file(const QString& path, std::string_view content);

} // namespace farlook::gui
