#pragma once

#include "app/gui/common/view.h"

class QComboBox;

namespace farlook::gui {

class DocumentView;
class Job;

/// One layout's map and contents, flipped as she found it.
class MapView : public View {
public:
    MapView(Session& session, const Place& place, QWidget* parent);

    QString title() const override;
    doc::Document document() const override;
    Place state() const override;

private:
    /// Each keeps the choice if the game has it.
    void offer_layouts(const QString& layout, const QString& flip);
    void offer_flips(const QString& flip);
    void load();

    Job* job_;
    QComboBox* layout_;
    QComboBox* flip_;
    DocumentView* text_;
};

} // namespace farlook::gui
