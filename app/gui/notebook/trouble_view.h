#pragma once

#include "app/gui/common/view.h"

class QComboBox;

namespace farlook::gui {

class DocumentView;
class Job;

/// How long the current hero has, and the cures in her pack.
class TroubleView : public View {
public:
    TroubleView(Session& session, QWidget* parent);

    QString title() const override;
    doc::Document document() const override;
    Place state() const override;
    void restore(const Place& state) override;

private:
    void answer();

    Job* job_;
    QComboBox* also_;
    DocumentView* text_;
};

} // namespace farlook::gui
