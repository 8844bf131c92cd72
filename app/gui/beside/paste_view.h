#pragma once

#include "app/gui/common/view.h"

namespace farlook::gui {

class DocumentView;
class Job;

/// What something copied off the game's screen is, answered for the current hero.
class PasteView : public View {
public:
    PasteView(Session& session, const Place& place, QWidget* parent);

    QString title() const override;
    doc::Document document() const override;
    Place state() const override { return {{"view", "paste"}, {"text", pasted_}}; }

private:
    void answer();
    void show_answer(doc::Document document);

    QString pasted_;
    Job* job_;
    DocumentView* text_;
};

} // namespace farlook::gui
