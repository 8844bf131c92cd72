#include "app/gui/audit/wiki_audit_view.h"

#include "app/commands/running/workbench.h"
#include "app/gui/audit/change_list.h"
#include "app/gui/common/document_view.h"
#include "app/gui/common/export_button.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "export/audit/report.h"
#include "export/audit/whole_wiki/outputs.h"
#include "export/save_file.h"
#include "model/document/cells.h"
#include "model/text/errors.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>
#include <QTimer>
#include <QTreeWidget>

#include <algorithm>

namespace farlook::gui {
namespace {

long accepted_in(const AuditedPage& page) {
    return std::count(page.accepted.begin(), page.accepted.end(), true);
}

QString accepted_text(const AuditedPage& page) {
    return page.accepted.empty() ? "–" : QObject::tr("%1 of %2").arg(accepted_in(page)).arg(page.accepted.size());
}

} // namespace

WikiAuditView::WikiAuditView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      path_(place["wiki"].toString()),
      job_(new Job(this)),
      ticker_(new QTimer(this)),
      bar_(new QProgressBar),
      summary_(make_label({})),
      cancel_(new QPushButton(QObject::tr("Cancel"))),
      copy_(new QPushButton(QObject::tr("Copy the fixed page"))),
      save_(new QPushButton(QObject::tr("Save the changed pages as a dump…"))),
      pages_(new QTreeWidget),
      changes_(new ChangeList(session, [this] { enable_buttons(); })),
      report_(new DocumentView(session, DocumentView::Look::Pane)) {
    summary_->setObjectName("summary");
    copy_->setObjectName("copy");
    set_role(save_, "primary");
    bar_->setAccessibleName(QObject::tr("Progress"));
    bar_->setTextVisible(false);
    pages_->setObjectName("pages");
    pages_->setRootIsDecorated(false);
    pages_->setUniformRowHeights(true);
    pages_->setHeaderLabels(
        {QObject::tr("Page"), QObject::tr("Wrong"), QObject::tr("Missing"), QObject::tr("Accepted")});
    pages_->header()->setStretchLastSection(false);
    pages_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    pages_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* results = new QTabWidget;
    results->addTab(changes_, QObject::tr("Changes"));
    results->addTab(report_, QObject::tr("Report"));

    QBoxLayout* column = make_view_layout(this, WikiAuditView::title());
    column->addLayout(make_flow({save_, copy_, cancel_}));
    column->addWidget(bar_);
    column->addWidget(summary_);
    column->addWidget(make_error_label(session, job_));
    column->addWidget(make_side_by_side(labelled(QObject::tr("Pages in need of work"), pages_), results, 45), 1);
    setFocusProxy(pages_);
    connect(pages_, &QTreeWidget::currentItemChanged, this, &WikiAuditView::show_page);
    connect(save_, &QPushButton::clicked, this, &WikiAuditView::save_dump);
    connect(copy_, &QPushButton::clicked, this, [this] {
        const AuditedPage& page = *selected();
        QApplication::clipboard()->setText(
            qt(changed_text(page.page.bytes, accepted_changes(page.result, page.accepted))));
        this->session().say(QObject::tr("Copied: %1").arg(format_title(Format::MediaWiki)));
    });
    connect(cancel_, &QPushButton::clicked, this, [this] {
        job_->cancel();
        summary_->setText(QObject::tr("Cancelled."));
    });
    connect(job_, &Job::failed, summary_, &QLabel::clear);
    connect(job_, &Job::busy_changed, this, &WikiAuditView::show_progress);
    connect(ticker_, &QTimer::timeout, this, &WikiAuditView::show_progress);
    connect(&session, &Session::game_changed, this, &WikiAuditView::start);
    start();
}

QString WikiAuditView::title() const {
    return QObject::tr("Audit of %1").arg(QFileInfo(path_).fileName());
}

bool WikiAuditView::must_stay() const {
    return job_->busy() || std::any_of(wiki_.pages.begin(), wiki_.pages.end(), [](const AuditedPage& page) {
               return accepted_in(page) < std::ssize(page.accepted);
           });
}

void WikiAuditView::start() {
    show_wiki({});
    progress_ = std::make_shared<AuditProgress>();
    job_->start(
        [knowledge = &session().knowledge(), game = &session().game(), progress = progress_,
         path = QFile::encodeName(path_).toStdString()](Job::Flag cancelled) {
            return audit_wiki(path, commands::audit_options(*knowledge, *game), *progress, *cancelled);
        },
        [this](AuditedWiki wiki) { show_wiki(std::move(wiki)); });
}

void WikiAuditView::show_progress() {
    bar_->setVisible(job_->busy());
    cancel_->setVisible(job_->busy());
    if (job_->busy()) {
        bar_->setValue(progress_->percent);
        summary_->setText(QObject::tr("Pages read: %1").arg(progress_->pages.load()));
        ticker_->start(100);
    } else {
        ticker_->stop();
    }
}

void WikiAuditView::show_wiki(AuditedWiki wiki) {
    pages_->clear();
    changes_->show_audit(nullptr, nullptr);
    wiki_ = std::move(wiki);
    summary_->setText(session().text(wiki_.summary));
    for (const AuditedPage& page : wiki_.pages) {
        const bool is_read = page.page.problem.empty();
        auto* item = new QTreeWidgetItem(
            pages_, {(is_read ? "" : "⚠ ") + qt(page.page.title), is_read ? QString::number(page.entry.wrong) : "–",
                     is_read ? QString::number(page.entry.missing) : "–", accepted_text(page)});
        for (int column = 1; column < item->columnCount(); ++column) {
            item->setTextAlignment(column, Qt::AlignCenter);
        }
    }
    pages_->setCurrentItem(pages_->topLevelItem(0));
    show_page();
}

AuditedPage* WikiAuditView::selected() {
    const int row = pages_->currentItem() == nullptr ? -1 : pages_->indexOfTopLevelItem(pages_->currentItem());
    return row < 0 ? nullptr : &wiki_.pages.at(static_cast<std::size_t>(row));
}

void WikiAuditView::show_page() {
    AuditedPage* page = selected();
    if (page == nullptr || !page->page.problem.empty()) {
        const QString problem =
            page == nullptr ? QString()
                            : QObject::tr("This page cannot be read: %1").arg(session().text(page->page.problem));
        changes_->show_audit(nullptr, nullptr);
        changes_->setPlainText(problem);
        report_->set_document({.blocks = {doc::paragraph(problem.toStdString())}});
    } else {
        changes_->show_audit(&page->result, &page->accepted);
        report_->set_document(audit_document(page->result));
    }
    enable_buttons();
}

void WikiAuditView::enable_buttons() {
    const AuditedPage* page = selected();
    if (page != nullptr) {
        pages_->currentItem()->setText(3, accepted_text(*page));
    }
    copy_->setEnabled(page != nullptr && accepted_in(*page) > 0);
    save_->setEnabled(
        std::any_of(wiki_.pages.begin(), wiki_.pages.end(), [](const auto& each) { return accepted_in(each) > 0; }));
}

void WikiAuditView::save_dump() {
    const QString name = QFileDialog::getSaveFileName(this, QObject::tr("Save as"), "fixed.xml");
    const std::string path = QFile::encodeName(name).toStdString();
    if (name.isEmpty()) {
        return;
    }
    if (would_replace(path, QFile::encodeName(path_).toStdString())) {
        session().warn(QObject::tr("The changed pages must not replace the whole dump. Choose another name."));
        return;
    }
    try {
        FixedDump dump;
        for (const AuditedPage& page : wiki_.pages) {
            if (!dump.add(page.page, page.result, accepted_changes(page.result, page.accepted))) {
                session().warn(
                    QObject::tr("%1 is left out: a dump cannot hold its control characters.").arg(qt(page.page.title)));
            }
        }
        save_blocks(path, dump.xml());
        session().say(QObject::tr("Saved: %1").arg(name));
    } catch (const BadInput& error) {
        session().warn(error);
    }
}

} // namespace farlook::gui
