#include "app/gui/tools/export_view.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/export_button.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSplitter>

namespace farlook::gui {

ExportView::ExportView(Session& session, Place place, QWidget* parent)
    : View(session, parent),
      place_(std::move(place)),
      document_(std::make_shared<doc::Document>(session.exports().at(place_["document"].toString()))),
      job_(new Job(this)),
      format_(new QComboBox),
      choices_(session, this, [this] { write(); }),
      markup_(new QPlainTextEdit),
      preview_(new DocumentView(session, DocumentView::Look::Pane)) {
    format_->setObjectName("format");
    for (const Format format :
         {Format::MediaWiki, Format::Markdown, Format::Html, Format::Csv, Format::Json, Format::Text}) {
        format_->addItem(format_title(format), qt(format_name(format)));
    }
    choose(format_, place_.value("format").toString());
    markup_->setObjectName("markup");
    markup_->setReadOnly(true);
    markup_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    markup_->setFont(fixed_font());
    auto* copy = new QPushButton(QObject::tr("Copy"));
    copy->setObjectName("copy");
    set_role(copy, "primary");
    auto* save = new QPushButton(QObject::tr("Save as…"));
    preview_->set_document(*document_);

    QBoxLayout* column = make_view_layout(this, title());
    column->addLayout(
        make_flow({labelled(QObject::tr("Format"), format_), labelled(QObject::tr("Wiki"), choices_.dialect),
                   labelled(QObject::tr("Citations"), choices_.citations),
                   labelled(QObject::tr("Export language"), choices_.language), copy, save}));
    column->addWidget(make_error_label(session, job_));
    column->addWidget(
        make_side_by_side(labelled(QObject::tr("Markup"), markup_), labelled(QObject::tr("Preview"), preview_)), 1);
    setFocusProxy(copy);
    fade_while_busy(job_, markup_);
    connect(job_, &Job::failed, markup_, &QPlainTextEdit::clear);
    connect(job_, &Job::busy_changed, save, &QWidget::setDisabled);
    connect(job_, &Job::failed, save, [save] { save->setEnabled(false); });
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportView::write);
    connect(copy, &QPushButton::clicked, this, [this] { copy_document(this->session(), *document_, format()); });
    connect(save, &QPushButton::clicked, this, [this] {
        const QString name = qt(document_->title.english()).replace(QRegularExpression("[^\\w.]+"), "-").left(60);
        save_as(this->session(), this, name + '.' + qt(file_extension(format())), written_);
    });
    write();
}

QString ExportView::title() const {
    return QObject::tr("Export: %1").arg(session().text(document_->title));
}

Place ExportView::state() const {
    Place state = place_;
    state["format"] = format_->currentData().toString();
    return state;
}

Format ExportView::format() const {
    return parse_format(format_->currentData().toString().toStdString());
}

void ExportView::write() {
    const ExportOptions options = session().export_options(format());
    choices_.dialect->setEnabled(options.format == Format::MediaWiki);
    preview_->set_language(options.language);
    job_->start([document = document_, options](Job::Flag) { return write_document(*document, options); },
                [this](std::string markup) {
                    written_ = std::move(markup);
                    markup_->setPlainText(qt(written_));
                });
}

} // namespace farlook::gui
