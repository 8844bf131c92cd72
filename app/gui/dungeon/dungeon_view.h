#pragma once

#include "app/gui/common/view.h"

class QLineEdit;

namespace farlook::gui {

class DepthChart;
class DocumentView;
class Job;

/// The branches and special levels, narrowed by what she has found.
class DungeonView : public View {
public:
    DungeonView(Session& session, const Place& place, QWidget* parent);

    QString title() const override;
    doc::Document document() const override;
    Place state() const override;

private:
    void load();
    /// Takes the find back if it is already there.
    void toggle_find(const QString& key, int depth);

    Job* job_;
    QLineEdit* found_;
    DepthChart* chart_;
    DocumentView* text_;
};

} // namespace farlook::gui
