#pragma once

#include "app/gui/common/view.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace farlook::gui {

class DocumentView;
class Job;

/// Identifies an item by what shopkeepers ask and offer. Without a price, it shows the price tables.
class PricesView : public View {
public:
    PricesView(Session& session, const Place& place, QWidget* parent);

    QString title() const override { return QObject::tr("Price identification"); }
    doc::Document document() const override;
    Place state() const override;

private:
    QWidget* make_line(const Place& place, const char* key, const QString& label, const QString& example);
    void follow_hero();
    void identify();

    Job* job_;
    std::map<QString, QLineEdit*> lines_;
    QComboBox* class_;
    QSpinBox* charisma_;
    QSpinBox* count_;
    QCheckBox* tourist_;
    QCheckBox* angry_;
    DocumentView* text_;
};

} // namespace farlook::gui
