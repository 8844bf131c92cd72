#include "model/mechanics/potions/djinni.h"

namespace farlook {

DjinniMood roll_djinni_mood(Dice& dice, CurseStatus vessel) {
    constexpr long favored = 16;
    const long wish = vessel == CurseStatus::Blessed ? favored : 1;
    const long anger = vessel == CurseStatus::Cursed ? favored : 1;
    return dice.pick<DjinniMood>({{wish, {"wish", "I am in your debt.  I will grant one wish!"}, tr("you get a wish")},
                                  {1, {"tame", "Thank you for freeing me!"}, tr("the djinni is tame")},
                                  {1, {"peaceful", "You freed me!"}, tr("the djinni is peaceful")},
                                  {1, {"vanished", "It is about time!"}, tr("the djinni vanishes")},
                                  {anger, {"hostile", "You disturbed me, fool!"}, tr("the djinni speaks angrily")}},
                                 {tr("The djinni's mood"), "rub-lamp/mood"});
}

} // namespace farlook
