#include "app/gui/audit/audit_view.h"

#include "app/commands/running/workbench.h"
#include "app/gui/audit/change_list.h"
#include "app/gui/common/document_view.h"
#include "app/gui/common/export_button.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "app/gui/tools/paste_box.h"
#include "export/audit/report.h"
#include "export/wiki/page_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

#include <algorithm>

namespace farlook::gui {

AuditView::AuditView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      job_(new Job(this)),
      page_(new PasteBox(session, largest_wiki_page, [](std::string_view bytes) { return PageText(bytes).text(); })),
      summary_(make_label({})),
      copy_(new QPushButton(QObject::tr("Copy the fixed page"))),
      save_(new QPushButton(QObject::tr("Save as…"))),
      changes_(new ChangeList(session, [this] { enable_buttons(); })),
      report_(new DocumentView(session, DocumentView::Look::Pane)) {
    page_->setPlaceholderText(QObject::tr("Paste a page's wikitext here."));
    page_->setPlainText(place["draft"].toString());
    summary_->setObjectName("summary");
    copy_->setObjectName("copy");
    set_role(copy_, "primary");
    auto* open_dump = new QPushButton(QObject::tr("Audit a wiki's dump…"));
    auto* open_folder = new QPushButton(QObject::tr("Audit a folder…"));
    auto* open = new QPushButton(QObject::tr("Open a file…"));
    auto* results = new QTabWidget;
    results->addTab(changes_, QObject::tr("Changes"));
    results->addTab(report_, QObject::tr("Report"));

    QBoxLayout* column = make_view_layout(this, title());
    column->addLayout(make_flow({open, copy_, save_, open_dump, open_folder}));
    column->addWidget(summary_);
    column->addWidget(make_error_label(session, job_));
    column->addWidget(make_side_by_side(labelled(QObject::tr("Wikitext"), page_), results), 1);
    setFocusProxy(page_);
    fade_while_busy(job_, results);
    connect(open, &QPushButton::clicked, page_, &PasteBox::open_file);
    connect(open_dump, &QPushButton::clicked, this, [this] {
        open_wiki(
            QFileDialog::getOpenFileName(this, QObject::tr("Open a file"), {}, QObject::tr("MediaWiki dumps (*.xml)")));
    });
    connect(open_folder, &QPushButton::clicked, this, [this] { open_wiki(QFileDialog::getExistingDirectory(this)); });
    connect(copy_, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(qt(PageText(fixed_page()).text()));
        this->session().say(QObject::tr("Copied: %1").arg(format_title(Format::MediaWiki)));
    });
    connect(save_, &QPushButton::clicked, this, [this] { save_as(this->session(), this, "fixed.wiki", fixed_page()); });
    connect(job_, &Job::failed, this, [this] {
        show_result({});
        summary_->clear();
    });
    connect(page_, &QPlainTextEdit::textChanged, this, &AuditView::check);
    connect(&session, &Session::game_changed, this, &AuditView::check);
    check();
}

doc::Document AuditView::document() const {
    return job_->busy() ? doc::Document() : report_->shown();
}

Place AuditView::state() const {
    return {{"view", "audit"}, {"draft", page_->document()->toRawText().replace(QChar::ParagraphSeparator, '\n')}};
}

void AuditView::check() {
    if (page_->document()->isEmpty()) {
        job_->cancel();
        show_result({});
        return;
    }
    copy_->setEnabled(false);
    save_->setEnabled(false);
    job_->start([knowledge = &session().knowledge(), game = &session().game(), page = page_->bytes()](
                    Job::Flag) { return audit_page(page, commands::audit_options(*knowledge, *game)); },
                [this](AuditResult result) { show_result(std::move(result)); });
}

void AuditView::show_result(std::optional<AuditResult> result) {
    result_ = std::move(result);
    const QString game = qt(session().game().name());
    summary_->setText(result_ ? QObject::tr("Cells checked against %1: %2. Wrong: %3. Places skipped: %4.")
                                    .arg(game)
                                    .arg(result_->checked)
                                    .arg(result_->findings.size())
                                    .arg(result_->skipped.size())
                              : QObject::tr("Item and monster tables and boxes are checked against %1.").arg(game));
    accepted_.assign(result_ ? result_->changes.size() : 0, true);
    enable_buttons();
    report_->set_document(result_ ? audit_document(*result_) : doc::Document());
    changes_->show_audit(result_ ? &*result_ : nullptr, &accepted_);
}

void AuditView::enable_buttons() {
    copy_->setEnabled(result_ && !job_->busy() && std::count(accepted_.begin(), accepted_.end(), true) > 0);
    save_->setEnabled(copy_->isEnabled());
}

std::string AuditView::fixed_page() const {
    return changed_page(page_->bytes(), result_ ? accepted_changes(*result_, accepted_) : std::vector<PageChange>());
}

void AuditView::open_wiki(const QString& path) {
    if (!path.isEmpty()) {
        session().open(Place{{"view", "audit"}, {"wiki", path}}, !page_->document()->isEmpty());
    }
}

} // namespace farlook::gui
