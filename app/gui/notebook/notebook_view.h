#pragma once

#include "app/gui/common/view.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace farlook::gui {

class DocumentView;
class Job;

/// The current hero's notes, to add to, change and remove, beside what follows from them.
class NotebookView : public View {
public:
    NotebookView(Session& session, QWidget* parent);

    QString title() const override;
    doc::Document document() const override;
    Place state() const override;
    void restore(const Place& state) override;

private:
    QWidget* make_editor();
    Hero hero() const;
    /// Gives whether it could.
    bool replace(const std::string& old_note, const std::string& typed);
    void undo();
    void refresh();

    Job* job_;
    QLineEdit* entry_;
    QLabel* error_;
    QListWidget* notes_;
    QPushButton* undo_;
    DocumentView* text_;
    std::string listed_;
};

} // namespace farlook::gui
