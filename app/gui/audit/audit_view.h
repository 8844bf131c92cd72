#pragma once

#include "app/gui/common/view.h"
#include "export/audit/audit.h"

class QLabel;
class QPushButton;

namespace farlook::gui {

class ChangeList;
class DocumentView;
class Job;
class PasteBox;

/// Holds a wiki page against the current game, and shows the fix as a diff.
class AuditView : public View {
public:
    AuditView(Session& session, const Place& place, QWidget* parent);

    QString title() const override { return QObject::tr("Wiki audit"); }
    doc::Document document() const override;
    Place state() const override;

private:
    void check();
    void show_result(std::optional<AuditResult> result);
    void enable_buttons();
    std::string fixed_page() const;
    void open_wiki(const QString& path);

    Job* job_;
    PasteBox* page_;
    QLabel* summary_;
    QPushButton* copy_;
    QPushButton* save_;
    ChangeList* changes_;
    DocumentView* report_;
    std::optional<AuditResult> result_;
    std::vector<bool> accepted_;
};

} // namespace farlook::gui
