#pragma once

#include "app/gui/common/view.h"

namespace farlook::gui {

class DocumentView;
class Job;
class QuestionForm;

/// The odds of drinking, reading or putting on an unidentified item, for the current hero.
class TryView : public View {
public:
    TryView(Session& session, const Place& place, QWidget* parent);

    QString title() const override;
    doc::Document document() const override;
    Place state() const override;

private:
    void use_hero();
    void answer();

    Job* job_;
    QuestionForm* form_;
    DocumentView* text_;
    std::shared_ptr<const Hero> hero_;
};

} // namespace farlook::gui
