#pragma once

#include "app/gui/common/session.h"

class QMenu;
class QWidget;

namespace farlook::gui {

using DocumentSource = std::function<doc::Document()>;

/// "Wiki markup", "Markdown" and so on.
QString format_title(Format format);

/// Puts it on the clipboard, and says so.
void copy_document(Session& session, const doc::Document& document, Format format);
/// Asks for a file name, and saves atomically. A failure is warned of.
void save_as(Session& session, QWidget* parent, const QString& suggested_name, std::string_view content);

/// "Copy as" for each format, and the export view.
void add_export_actions(QMenu& menu, Session& session, const DocumentSource& source);
/// "Copy as wiki markup", named "copy-wiki", beside an arrow for the rest.
QWidget* make_export_button(Session& session, const DocumentSource& source);

} // namespace farlook::gui
