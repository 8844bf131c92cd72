#include "app/gui/beside/set_aside.h"

#include <QFile>

namespace farlook::gui {

void set_aside(Session& session, StoredHero hero, const std::string& name) {
    const HeroStore store(QFile::encodeName(session.folder() + "/heroes.db").toStdString());
    if ((hero.pasted.empty() && hero.edits.empty()) || store.load(hero.name) == hero) {
        return;
    }
    const std::string stem = !hero.name.empty() ? hero.name
                             : !name.empty()    ? name
                                                : QObject::tr("My hero").toStdString();
    hero.name = stem;
    for (int number = 2; store.load(hero.name) != hero && !store.save(hero); ++number) {
        hero.name = stem + ' ' + std::to_string(number);
    }
    session.say(QObject::tr("The earlier hero is saved as %1.").arg(qt(hero.name)));
}

} // namespace farlook::gui
