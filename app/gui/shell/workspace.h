#pragma once

#include "app/gui/shell/tabs.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSplitter;
class QToolButton;

namespace farlook::gui {

class FindBar;
class SearchResults;
class SubjectTree;

/// All that is under the menus: the search bar, the sidebar and the tabs.
class Workspace : public QWidget {
public:
    Workspace(Session& session, const QJsonObject& state);

    QJsonObject state() const;
    Tabs& tabs() const { return *tabs_; }
    View& view() const { return tabs_->current().view(); }
    FindBar& find_bar() const { return *find_bar_; }

    void open(const Place& place, bool new_tab);
    void warn(const QString& message);
    void focus_search();
    void choose_game();
    /// From the search box to the sidebar, to the view, and round again.
    void focus_next_pane();
    void toggle_sidebar();
    void toggle_bookmark();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* make_top_bar();
    QWidget* make_warning();
    QWidget* make_panes();
    bool narrow() const { return width() < 860; }
    Place bookmark_place() const;
    bool bookmarked() const;
    void show_sidebar();
    void refresh();

    Session& session_;
    QLineEdit* search_;
    QComboBox* game_;
    QToolButton* back_;
    QToolButton* forward_;
    QToolButton* star_;
    QWidget* copy_;
    QWidget* warning_ = nullptr;
    QLabel* warning_text_;
    QSplitter* splitter_;
    QWidget* sidebar_;
    SubjectTree* tree_;
    SearchResults* results_;
    Tabs* tabs_;
    FindBar* find_bar_;
    bool sidebar_wanted_;
    int sidebar_width_;
    /// A narrow window shows the sidebar only until something is chosen from it.
    bool sidebar_called_ = false;
};

} // namespace farlook::gui
