#include "app/gui/tools/audit_view.h"

#include "app/commands/running/workbench.h"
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
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

#include <algorithm>

namespace farlook::gui {
namespace {

/// One side of a change, with what the other side lacks in bold.
QString diff_row(const QString& number, const QString& text, const QString& other, const QString& sign,
                 const QColor& tint) {
    auto start = std::mismatch(text.begin(), text.end(), other.begin(), other.end()).first - text.begin();
    const auto shared_end =
        std::mismatch(text.rbegin(), text.rend(), other.rbegin(), other.rend()).first - text.rbegin();
    auto end = text.size() - std::min<qsizetype>(shared_end, std::min(text.size(), other.size()) - start);
    while (start > 0 && text[start - 1].isLetterOrNumber()) {
        --start;
    }
    while (end < text.size() && text[end].isLetterOrNumber()) {
        ++end;
    }
    const QString line = text.left(start).toHtmlEscaped() + "<b><u>" + text.mid(start, end - start).toHtmlEscaped() +
                         "</u></b>" + text.mid(end).toHtmlEscaped();
    return QString("<tr bgcolor='%1'><td style='white-space:pre'>%2</td><td><b>%3</b></td><td width=100% "
                   "style='white-space:pre-wrap'>%4</td></tr>")
        .arg(tint.name(), number.rightJustified(4), sign, line);
}

} // namespace

AuditView::AuditView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      job_(new Job(this)),
      page_(new PasteBox(session, largest_wiki_page, [](std::string_view bytes) { return PageText(bytes).text(); })),
      summary_(make_label({})),
      copy_(new QPushButton(QObject::tr("Copy the fixed page"))),
      save_(new QPushButton(QObject::tr("Save as…"))),
      changes_(new QTextBrowser),
      report_(new DocumentView(session, DocumentView::Look::Pane)) {
    page_->setPlaceholderText(QObject::tr("Paste a page's wikitext here."));
    page_->setPlainText(place["draft"].toString());
    summary_->setObjectName("summary");
    copy_->setObjectName("copy");
    set_role(copy_, "primary");
    changes_->setObjectName("changes");
    changes_->setAccessibleName(QObject::tr("Changes"));
    changes_->setFont(fixed_font());
    changes_->setStyleSheet("QTextBrowser { background: transparent; }");
    auto* open = new QPushButton(QObject::tr("Open a file…"));
    auto* results = new QTabWidget;
    results->addTab(changes_, QObject::tr("Changes"));
    results->addTab(report_, QObject::tr("Report"));

    QBoxLayout* column = make_view_layout(this, title());
    column->addLayout(make_flow({open, copy_, save_}));
    column->addWidget(summary_);
    column->addWidget(make_error_label(job_));
    column->addWidget(make_side_by_side(labelled(QObject::tr("Wikitext"), page_), results), 1);
    setFocusProxy(page_);
    fade_while_busy(job_, results);
    connect(open, &QPushButton::clicked, page_, &PasteBox::open_file);
    connect(copy_, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(qt(PageText(result_->fixed_page).text()));
        this->session().say(QObject::tr("Copied: %1").arg(format_title(Format::MediaWiki)));
    });
    connect(save_, &QPushButton::clicked, this,
            [this] { save_as(this->session(), this, "fixed.wiki", std::string(result_->fixed_page)); });
    connect(job_, &Job::failed, this, [this] {
        show_result({});
        summary_->clear();
    });
    connect(page_, &QPlainTextEdit::textChanged, this, &AuditView::check);
    connect(&session, &Session::game_changed, this, &AuditView::check);
    connect(&session, &Session::theme_changed, this, &AuditView::show_changes);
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
    copy_->setEnabled(result_ && !result_->changes.empty());
    save_->setEnabled(copy_->isEnabled());
    report_->set_document(result_ ? audit_document(*result_) : doc::Document());
    show_changes();
}

void AuditView::show_changes() {
    if (!result_) {
        changes_->clear();
        return;
    }
    const Theme& theme = session().theme();
    QString html;
    for (const PageChange& change : result_->changes) {
        html += "<table width=100% cellspacing=0 cellpadding=4 style='margin-top:8px'>" +
                diff_row(QString::number(change.line), qt(change.before), qt(change.after), "−", theme.fatal_tint) +
                diff_row({}, qt(change.after), qt(change.before), "+", theme.good_tint) + "</table>";
    }
    if (result_->changes.empty()) {
        html = "<p>" + QObject::tr("Farlook has nothing to change.") + "</p>";
    }
    if (!result_->skipped.empty() || std::any_of(result_->findings.begin(), result_->findings.end(),
                                                 [](const AuditFinding& finding) { return !finding.fixable; })) {
        html += "<p>⚠ " + QObject::tr("The report lists what you still need to check yourself.") + "</p>";
    }
    changes_->setHtml(html);
}

} // namespace farlook::gui
