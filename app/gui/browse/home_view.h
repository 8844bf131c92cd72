#pragma once

#include "app/gui/common/view.h"
#include "model/calendar/calendar.h"
#include "model/pages/subjects.h"

class QBoxLayout;
class QScrollArea;

namespace farlook::gui {

class Job;

/// What a player and an editor need most, and then the common questions, the other tools and the subjects.
class HomeView : public View {
public:
    HomeView(Session& session, QWidget* parent);

    QString title() const override { return QObject::tr("Home"); }
    doc::Document document() const override { return {}; }
    bool has_document() const override { return false; }
    Place state() const override { return {{"view", "home"}}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Contents {
        std::optional<CalendarEntry> now; ///< Empty if the game's calendar is not known.
        std::vector<pages::Subject> subjects;
    };

    void load();
    void lay_out();
    std::vector<QWidget*> tools(std::initializer_list<const char*> views);
    std::vector<QWidget*> for_players();
    std::vector<QWidget*> for_editors();
    QWidget* today();
    std::vector<QWidget*> questions();
    std::vector<QWidget*> subjects();
    void add_section(QBoxLayout& column, const QString& heading, const std::vector<QWidget*>& tiles) const;

    Job* job_;
    QScrollArea* scroller_;
    std::optional<Contents> contents_;
    int columns_ = 3;
};

} // namespace farlook::gui
