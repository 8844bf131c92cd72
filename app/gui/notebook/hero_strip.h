#pragma once

#include "app/gui/common/session.h"
#include "model/trouble/prayer_outlook.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace farlook::gui {

class Job;

/// One line over every page: the hero's turn, hit points and troubles, and what prayer would do. Hidden without a hero.
class HeroStrip : public QWidget {
public:
    explicit HeroStrip(Session& session);

private:
    void follow_hero();
    void render();
    void follow_link(const QString& link);
    void ask_for_game();
    void drop_down(QMenu* menu);
    void ask_for(const std::string& key);

    Session& session_;
    Job* job_;
    QLabel* text_;
    trouble::PrayerOutlook outlook_;
};

} // namespace farlook::gui
