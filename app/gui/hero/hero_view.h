#pragma once

#include "app/gui/common/view.h"

class QComboBox;
class QLabel;
class QTabBar;
class QTabWidget;

namespace farlook::gui {

class CurrentHero;
class DocumentView;
class Job;
class PasteBox;

/// The current hero as pasted and edited, beside what water would do to them.
class HeroView : public View {
public:
    HeroView(Session& session, const Place& place, QWidget* parent);

    QString title() const override { return QObject::tr("My hero"); }
    doc::Document document() const override;
    Place state() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QTabWidget* make_input();
    QWidget* make_reports(const Place& place);
    void show_hero();
    void report();
    void make_room();

    CurrentHero& hero_;
    Job* job_;
    PasteBox* pasted_;
    QLabel* notice_;
    QTabBar* reports_;
    QWidget* site_;
    QComboBox* terrain_;
    QComboBox* place_;
    DocumentView* text_;
    QTabWidget* input_ = nullptr;
};

} // namespace farlook::gui
