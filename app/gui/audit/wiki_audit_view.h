#pragma once

#include "app/gui/audit/audited_wiki.h"
#include "app/gui/common/view.h"

class QLabel;
class QProgressBar;
class QPushButton;
class QTimer;
class QTreeWidget;

namespace farlook::gui {

class ChangeList;
class DocumentView;
class Job;

/// Holds a dump or a folder of pages against the current game: the worklist, and each page's fix as a diff.
class WikiAuditView : public View {
public:
    WikiAuditView(Session& session, const Place& place, QWidget* parent);

    QString title() const override;
    doc::Document document() const override { return wiki_.worklist; }
    Place state() const override { return {{"view", "audit"}, {"wiki", path_}}; }
    bool must_stay() const override;

private:
    void start();
    void show_progress();
    void show_wiki(AuditedWiki wiki);
    void show_page();
    void enable_buttons();
    /// Null if none is selected.
    AuditedPage* selected();
    void save_dump();

    QString path_;
    Job* job_;
    QTimer* ticker_;
    QProgressBar* bar_;
    QLabel* summary_;
    QPushButton* cancel_;
    QPushButton* copy_;
    QPushButton* save_;
    QTreeWidget* pages_;
    ChangeList* changes_;
    DocumentView* report_;
    std::shared_ptr<AuditProgress> progress_;
    AuditedWiki wiki_;
};

} // namespace farlook::gui
