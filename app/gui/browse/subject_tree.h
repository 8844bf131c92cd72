#pragma once

#include "app/gui/common/session.h"
#include "model/pages/subjects.h"

#include <QTreeWidget>

namespace farlook::gui {

class Job;

/// Bookmarks, saved questions, tools, questions and every page of the current game.
class SubjectTree : public QTreeWidget {
public:
    explicit SubjectTree(Session& session);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void load();
    void show_subjects(std::vector<pages::Subject> subjects);
    void show_saved();
    void add(QTreeWidgetItem* parent, const std::vector<pages::Subject>& subjects);
    void fill(QTreeWidgetItem* branch);
    void activate(QTreeWidgetItem* item, bool new_tab);
    bool is_saved(const QTreeWidgetItem* item) const;

    Session& session_;
    Job* job_;
    QTreeWidgetItem* bookmarks_;
    QTreeWidgetItem* questions_;
    std::vector<pages::Subject> subjects_;
    /// A branch gets its items when it is first opened: making them all would delay the first paint.
    QHash<const QTreeWidgetItem*, const pages::Subject*> unfilled_;
};

} // namespace farlook::gui
