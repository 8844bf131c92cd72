#include "app/gui/tools/bulk_view.h"

#include "app/commands/running/workbench.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace farlook::gui {

BulkView::BulkView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      job_(new Job(this)),
      format_(new QComboBox),
      choices_(session, this, [] {}),
      folder_(new QLineEdit(place["folder"].toString())),
      start_(new QPushButton),
      bar_(new QProgressBar),
      outcome_(make_label({})),
      ticker_(new QTimer(this)) {
    format_->setObjectName("format");
    format_->addItem(QObject::tr("Web site"), "html");
    format_->addItem(QObject::tr("MediaWiki dump"), "mediawiki-xml");
    format_->addItem(QObject::tr("Lua modules"), "lua");
    choose(format_, place["format"].toString());
    folder_->setObjectName("folder");
    start_->setObjectName("start");
    set_role(start_, "primary");
    outcome_->setObjectName("outcome");
    outcome_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    bar_->setTextVisible(false);
    bar_->setAccessibleName(QObject::tr("Working…"));
    auto* browse = new QPushButton(QObject::tr("Choose…"));

    QBoxLayout* column = make_view_layout(this, title());
    column->addWidget(make_label(
        QObject::tr(
            "Writes every page and table of the chosen game. Files that Farlook did not make are never overwritten."),
        "muted"));
    column->addLayout(
        make_flow({labelled(QObject::tr("Format"), format_), labelled(QObject::tr("Wiki"), choices_.dialect),
                   labelled(QObject::tr("Citations"), choices_.citations),
                   labelled(QObject::tr("Export language"), choices_.language)}));
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(labelled(QObject::tr("Folder"), folder_), 1);
    row->addWidget(browse, 0, Qt::AlignBottom);
    column->addWidget(start_, 0, Qt::AlignLeft);
    column->addWidget(bar_);
    column->addWidget(outcome_);
    column->addWidget(make_error_label(session, job_));
    column->addStretch(1);
    setFocusProxy(folder_);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, QObject::tr("Folder"), folder_->text());
            !folder.isEmpty()) {
            folder_->setText(QDir::toNativeSeparators(folder));
        }
    });
    connect(start_, &QPushButton::clicked, this, &BulkView::start_or_cancel);
    connect(folder_, &QLineEdit::returnPressed, start_, &QPushButton::click);
    connect(folder_, &QLineEdit::textChanged, this, &BulkView::show_state);
    connect(ticker_, &QTimer::timeout, this, &BulkView::show_state);
    connect(job_, &Job::busy_changed, this, &BulkView::show_state);
    connect(job_, &Job::failed, outcome_, &QLabel::clear);
    connect(&session, &Session::game_changed, this, &BulkView::show_state);
    show_state();
}

bool BulkView::must_stay() const {
    return job_->busy();
}

Place BulkView::state() const {
    return {{"view", "bulk-export"}, {"format", format_->currentData().toString()}, {"folder", folder_->text()}};
}

void BulkView::start_or_cancel() {
    if (job_->busy()) {
        job_->cancel();
        outcome_->setText(QObject::tr("Cancelled."));
        return;
    }
    QString folder = folder_->text().trimmed();
    if (folder == "~" || folder.startsWith("~/")) {
        folder.replace(0, 1, QDir::homePath());
    }
    progress_ = std::make_shared<Progress>();
    job_->start(
        [knowledge = &session().knowledge(), game = &session().game(), progress = progress_,
         path = QFile::encodeName(QDir(folder).absolutePath()).toStdString(),
         format = parse_bulk_format(format_->currentData().toString().toStdString()),
         options = session().export_options(Format::Html)](Job::Flag cancelled) {
            return export_everything(path, format, commands::bulk_contents(*knowledge, *game), options,
                                     [&](std::size_t done, std::size_t total) {
                                         progress->total = static_cast<int>(total);
                                         progress->done = static_cast<int>(done);
                                         return !*cancelled;
                                     });
        },
        [this](const BulkResult& result) {
            outcome_->setText(QObject::tr("Files written: %1. Start with %2")
                                  .arg(QLocale().toString(qulonglong{result.files}), qt(result.main_file)));
        });
}

void BulkView::show_state() {
    const bool busy = job_->busy();
    start_->setText(busy ? QObject::tr("Cancel")
                         : without_mnemonic(QObject::tr("Export %1").arg(qt(session().game().name()))));
    start_->setEnabled(busy || !folder_->text().trimmed().isEmpty());
    bar_->setVisible(busy);
    if (busy) {
        bar_->setRange(0, progress_->total);
        bar_->setValue(progress_->done);
        outcome_->setText(QObject::tr("Pages: %1 of %2").arg(progress_->done.load()).arg(progress_->total.load()));
        ticker_->start(100);
    } else {
        ticker_->stop();
    }
}

} // namespace farlook::gui
