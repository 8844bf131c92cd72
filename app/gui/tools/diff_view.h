#pragma once

#include "app/gui/common/view.h"

class QComboBox;
class QLabel;

namespace farlook::gui {

class DocumentView;
class Job;

/// What changed between another game and the current one.
class DiffView : public View {
public:
    DiffView(Session& session, const Place& place, QWidget* parent);

    QString title() const override;
    doc::Document document() const override;
    Place state() const override;

private:
    void load();

    Job* job_;
    QComboBox* from_;
    QComboBox* to_;
    DocumentView* text_;
};

} // namespace farlook::gui
