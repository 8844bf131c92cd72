#pragma once

#include "app/gui/common/view.h"
#include "model/sokoban/attempt.h"

#include <atomic>
#include <memory>
#include <optional>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSlider;
class QTimer;

namespace farlook::gui {

class DocumentView;
class Job;
class PasteBox;

/// Solves a Sokoban level from its start or from a pasted screen, and steps through the solution.
class SokobanView : public View {
public:
    SokobanView(Session& session, const Place& place, QWidget* parent);

    QString title() const override { return QObject::tr("Sokoban solver"); }
    doc::Document document() const override;
    Place state() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void list_levels(const QString& layout, const QString& flip);
    void solve();
    void show_attempt(std::optional<sokoban::Attempt> attempt);
    void show_step();
    void show_progress();

    Job* job_;
    QComboBox* layout_;
    QComboBox* flip_;
    PasteBox* paste_;
    QProgressBar* bar_;
    QPushButton* stop_;
    QLabel* status_;
    QPushButton* back_;
    QPushButton* next_;
    QSlider* step_;
    DocumentView* board_;
    QTimer* ticker_;
    std::shared_ptr<std::atomic<int>> percent_ = std::make_shared<std::atomic<int>>();
    std::optional<sokoban::Attempt> attempt_;
    int stored_step_;
    bool stopped_ = false;
};

} // namespace farlook::gui
