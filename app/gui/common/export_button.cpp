#include "app/gui/common/export_button.h"

#include "app/gui/common/widgets.h"
#include "export/save_file.h"
#include "model/text/errors.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace farlook::gui {
namespace {

bool has_something_to_export(Session& session, const doc::Document& document) {
    if (document.blocks.empty()) {
        session.say(QObject::tr("There is nothing to copy here yet."));
    }
    return !document.blocks.empty();
}

} // namespace

QString format_title(Format format) {
    switch (format) {
    case Format::Text:
        return QObject::tr("Plain text");
    case Format::MediaWiki:
        return QObject::tr("Wiki markup");
    case Format::Markdown:
        return "Markdown";
    case Format::Html:
        return "HTML";
    case Format::Csv:
        return "CSV";
    case Format::Json:
        return "JSON";
    }
    return {};
}

void copy_document(Session& session, const doc::Document& document, Format format) {
    if (!has_something_to_export(session, document)) {
        return;
    }
    try {
        QApplication::clipboard()->setText(qt(write_document(document, session.export_options(format))));
        session.say(QObject::tr("Copied: %1").arg(format_title(format)));
    } catch (const BadInput& error) {
        session.warn(error);
    }
}

void save_as(Session& session, QWidget* parent, const QString& suggested_name, std::string_view content) {
    const QString path = QFileDialog::getSaveFileName(parent, QObject::tr("Save as"), suggested_name);
    if (path.isEmpty()) {
        return;
    }
    try {
        save_file(QFile::encodeName(path).toStdString(), content);
        session.say(QObject::tr("Saved: %1").arg(path));
    } catch (const BadInput& error) {
        session.warn(error);
    }
}

void add_export_actions(QMenu& menu, Session& session, const DocumentSource& source) {
    for (const Format format :
         {Format::MediaWiki, Format::Markdown, Format::Html, Format::Csv, Format::Json, Format::Text}) {
        QAction* copy = menu.addAction(format == Format::MediaWiki ? QObject::tr("Copy as wiki markup")
                                       : format == Format::Text    ? QObject::tr("Copy as plain text")
                                                                : QObject::tr("Copy as %1").arg(format_title(format)));
        copy->setObjectName("copy-" + qt(format_name(format)));
        QObject::connect(copy, &QAction::triggered, &session,
                         [&session, source, format] { copy_document(session, source(), format); });
    }
    menu.addSeparator();
    QAction* preview = menu.addAction(QObject::tr("Export with preview…"));
    preview->setObjectName("export");
    QObject::connect(preview, &QAction::triggered, &session, [&session, source] {
        if (const doc::Document document = source(); has_something_to_export(session, document)) {
            emit session.export_requested(document);
        }
    });
}

QWidget* make_export_button(Session& session, const DocumentSource& source) {
    auto* pair = new QWidget;
    auto* copy = new QToolButton;
    copy->setObjectName("copy-wiki");
    copy->setText(QObject::tr("Copy as wiki markup"));
    copy->setIcon(icon_of(Icon::Copy));
    copy->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(copy, &QToolButton::clicked, &session,
                     [&session, source] { copy_document(session, source(), Format::MediaWiki); });
    QToolButton* more = make_icon_button(Icon::Down, QObject::tr("Other formats"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    add_export_actions(*more->menu(), session, source);
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(copy);
    row->addWidget(more);
    pair->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return pair;
}

} // namespace farlook::gui
