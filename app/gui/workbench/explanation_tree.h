#pragma once

#include "app/gui/common/session.h"

#include <QTreeWidget>

namespace farlook::gui {

/// An explanation whose branches fold. It is as tall as its open rows, and activating a row opens its source line.
class ExplanationTree : public QTreeWidget {
public:
    explicit ExplanationTree(Session& session);

    void show_list(const doc::List& list);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void add(QTreeWidgetItem* parent, const std::vector<doc::ListItem>& items);
    void fit_height();

    Session& session_;
};

} // namespace farlook::gui
