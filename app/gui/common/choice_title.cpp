#include "app/gui/common/choice_title.h"

#include "app/gui/common/text.h"

#include <QObject>
#include <QRegularExpression>

#include <map>

namespace farlook::gui {

QString choice_title(const Game& game, const std::string& choice) {
    const std::map<std::string, QString> titles{
        {"blessed", QObject::tr("blessed")},
        {"uncursed", QObject::tr("uncursed")},
        {"cursed", QObject::tr("cursed")},
        {"lawful", QObject::tr("lawful")},
        {"neutral", QObject::tr("neutral")},
        {"chaotic", QObject::tr("chaotic")},
        {"male", QObject::tr("male")},
        {"female", QObject::tr("female")},
        {"none", QObject::tr("none")},
        {"yes", QObject::tr("yes")},
        {"no", QObject::tr("no")},
        {"moat", QObject::tr("moat")},
        {"pool", QObject::tr("pool")},
        {"water", QObject::tr("water")},
        {"lava", QObject::tr("lava")},
        {"ordinary", QObject::tr("ordinary")},
        {"restricted", QObject::tr("restricted")},
        {"unskilled", QObject::tr("unskilled")},
        {"basic", QObject::tr("basic")},
        {"skilled", QObject::tr("skilled")},
        {"expert", QObject::tr("expert")},
        {"prayer", QObject::tr("prayer")},
        {"unhurt", QObject::tr("unhurt")},
        {"over-3/4", QObject::tr("over three quarters")},
        {"over-1/2", QObject::tr("half to three quarters")},
        {"over-1/4", QObject::tr("a quarter to half")},
        {"up-to-1/4", QObject::tr("a quarter or less")},
        {"medusa", QObject::tr("Medusa's Island")},
        {"plane-of-water", QObject::tr("Plane of Water")},
        {"", QObject::tr("not set")},
    };
    if (const auto found = titles.find(choice); found != titles.end()) {
        return found->second;
    }
    static const QRegularExpression joined_words("^[a-z]+(-[a-z]+)+$");
    const bool is_id = joined_words.match(qt(choice)).hasMatch() && game.find_monster(choice) == nullptr &&
                       game.find_item(choice) == nullptr;
    return is_id ? qt(choice).replace('-', ' ') : qt(choice);
}

} // namespace farlook::gui
