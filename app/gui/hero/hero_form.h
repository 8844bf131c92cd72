#pragma once

#include "app/gui/hero/current_hero.h"

#include <QScrollArea>

class QLabel;
class QLineEdit;

namespace farlook::gui {

/// The hero's fields. What was read shows in gray, and what is typed replaces it.
class HeroForm : public QScrollArea {
public:
    HeroForm(Session& session, CurrentHero& hero);

private:
    struct Line {
        QLineEdit* box;
        QLabel* error;
    };

    void offer_choices();
    void refresh();

    Session& session_;
    CurrentHero& hero_;
    std::map<std::string, Line> lines_;
};

} // namespace farlook::gui
