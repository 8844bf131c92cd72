#include "model/question/activity.h"

namespace farlook {

Phrase activity_title(Activity activity) {
    switch (activity) {
    case Activity::Fighting:
        return tr("Fighting monsters");
    case Activity::Praying:
        return tr("Praying and offering");
    case Activity::Eating:
        return tr("Eating");
    case Activity::UsingItems:
        return tr("Drinking, reading and zapping");
    case Activity::Improving:
        return tr("Improving your gear");
    case Activity::Getting:
        return tr("Shopping, wishing and making");
    case Activity::Exploring:
        return tr("Facing traps, doors and locks");
    case Activity::Features:
        return tr("Trying fountains, thrones and sinks");
    case Activity::Water:
        return tr("Crossing water, ice and lava");
    case Activity::Pets:
        return tr("Taming and riding");
    case Activity::Descending:
        return tr("Going deeper");
    case Activity::Time:
        return tr("Watching the clock");
    }
    return {};
}

} // namespace farlook
