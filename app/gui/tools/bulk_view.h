#pragma once

#include "app/gui/common/view.h"
#include "app/gui/tools/export_choices.h"

#include <atomic>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTimer;

namespace farlook::gui {

class Job;

/// Writes every page of the current game into a folder.
class BulkView : public View {
public:
    BulkView(Session& session, const Place& place, QWidget* parent);

    QString title() const override { return QObject::tr("Export everything"); }
    doc::Document document() const override { return {}; }
    bool has_document() const override { return false; }
    bool must_stay() const override;
    Place state() const override;

private:
    struct Progress {
        std::atomic<int> done;
        std::atomic<int> total;
    };

    void start_or_cancel();
    void show_state();

    Job* job_;
    QComboBox* format_;
    ExportChoices choices_;
    QLineEdit* folder_;
    QPushButton* start_;
    QProgressBar* bar_;
    QLabel* outcome_;
    QTimer* ticker_;
    std::shared_ptr<Progress> progress_;
};

} // namespace farlook::gui
