#pragma once

#include "app/gui/hero/current_hero.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace farlook::gui {

/// Saves the current hero under a name, and brings saved ones back.
class HeroShelf : public QWidget {
public:
    /// The extra button goes at the end of the row.
    HeroShelf(Session& session, CurrentHero& hero, QWidget* extra);

private:
    /// Gives whether it worked. A file that cannot be used is warned of.
    bool with_store(const std::function<void(const HeroStore&)>& work);
    bool may_replace(const StoredHero& saved, const StoredHero& hero);
    bool may_leave_current();
    void list();
    void load(const std::string& name);
    void save();
    void remove();

    Session& session_;
    CurrentHero& hero_;
    QComboBox* names_;
    QPushButton* remove_;
};

} // namespace farlook::gui
