#include "model/question/sign_title.h"

#include "model/text/strings.h"

#include <map>

namespace farlook {

Phrase sign_title(const std::string& keys) {
    static const std::map<std::string, Phrase> titles{
        {"none", tr("nothing")},
        {"light", tr("the place lights up")},
        {"enlightenment", tr("you feel self-knowledgeable")},
        {"finds-nothing", tr("you find nothing")},
        {"monster", tr("a monster appears")},
        {"no-wish", tr("a wish fails")},
        {"wish", tr("you are asked for a wish")},
        {"fights", tr("the wand fights your writing")},
        {"bugs-slow", tr("the bugs slow down")},
        {"bugs-fast", tr("the bugs speed up")},
        {"bugs-stop", tr("the bugs stop moving")},
        {"bullet-holes", tr("bullet holes riddle the floor")},
        {"ice-cubes", tr("ice cubes drop")},
        {"vanishes", tr("the engraving vanishes")},
        {"changes", tr("the engraving changes")},
        {"digging", tr("the wand digs")},
        {"fire", tr("flames fly from the wand")},
        {"lightning", tr("lightning arcs from the wand")},
        {"worn-out", tr("the wand is too worn out")},
        {"explodes", tr("the wand explodes")},
    };
    std::vector<Phrase> parts;
    for (const std::string& key : split(keys, '+')) {
        const auto found = titles.find(key);
        parts.push_back(found != titles.end() ? found->second : Phrase(replaced(key, "-", " ")));
    }
    return Phrase::list(std::move(parts));
}

} // namespace farlook
