#pragma once

#include "app/gui/common/view.h"

class QLabel;

namespace farlook::gui {

class DocumentView;
class Job;

/// An article, a subject or the list of questions. After a change of game it marks what differs from the one before.
class PageView : public View {
public:
    PageView(Session& session, Place place, QWidget* parent);

    QString title() const override;
    doc::Document document() const override;
    Place state() const override;

private:
    void load();
    void show_page(doc::Document page, bool found);
    void tell_differences();

    Place place_;
    Job* job_;
    QWidget* notice_;
    QLabel* notice_text_;
    DocumentView* text_;
    const Game* shown_game_ = nullptr; ///< Null unless a page was found.
};

} // namespace farlook::gui
