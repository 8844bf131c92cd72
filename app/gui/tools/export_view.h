#pragma once

#include "app/gui/common/view.h"
#include "app/gui/tools/export_choices.h"

class QPlainTextEdit;

namespace farlook::gui {

class DocumentView;
class Job;

/// A document's markup beside its preview.
class ExportView : public View {
public:
    /// The place's "document" must be among the session's exports.
    ExportView(Session& session, Place place, QWidget* parent);

    QString title() const override;
    doc::Document document() const override { return *document_; }
    Place state() const override;

private:
    Format format() const;
    void write();

    Place place_;
    std::shared_ptr<const doc::Document> document_;
    Job* job_;
    QComboBox* format_;
    ExportChoices choices_;
    QPlainTextEdit* markup_;
    DocumentView* preview_;
    std::string written_;
};

} // namespace farlook::gui
