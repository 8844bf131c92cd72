#include "model/mechanics/mauling/affliction.h"
#include "model/mechanics/harm/reverting.h"

namespace farlook {

const std::vector<AfflictionName>& affliction_names() {
    static const std::vector<AfflictionName> names{
        {Affliction::DiedAgain, "died-after-saving", tr("it kills you again once your amulet is used up")},
        {Affliction::OwnBodyAtRisk, "own-body-at-risk", risk_to_own_body()},
        {Affliction::Stoning, "stoning", tr("you start turning to stone")},
        {Affliction::Slimed, "slimed", tr("you start turning into slime")},
        {Affliction::Sick, "sick", tr("you fall deathly ill")},
        {Affliction::Paralysed, "paralysed", tr("you are paralysed")},
        {Affliction::Slept, "slept", tr("you are put to sleep")},
        {Affliction::Engulfed, "engulfed", tr("you are engulfed")},
        {Affliction::Grabbed, "grabbed", tr("it takes hold of you")},
        {Affliction::LevelDrained, "level-drained", tr("you lose a level")},
        {Affliction::IntelligenceDrained, "intelligence-drained", tr("you lose Intelligence")},
        {Affliction::Poisoned, "poisoned", tr("you are poisoned")},
        {Affliction::Lycanthropy, "lycanthropy", tr("you catch lycanthropy")},
        {Affliction::Polymorphed, "polymorphed", tr("you are polymorphed")},
        {Affliction::Seduced, "seduced", tr("it seduces you, and tries to undress you")},
        {Affliction::StolenFrom, "stolen-from", tr("it steals from you")},
        {Affliction::IntrinsicStolen, "intrinsic-stolen", tr("you lose an intrinsic")},
        {Affliction::Disenchanted, "disenchanted", tr("an item is disenchanted")},
        {Affliction::ArmorDestroyed, "armor-destroyed", tr("a piece of armor is destroyed")},
        {Affliction::ArmorEroded, "armor-eroded", tr("your armor is damaged")},
        {Affliction::ItemLost, "item-lost", tr("something in your pack is destroyed")},
        {Affliction::ItemCursed, "item-cursed", tr("an item is cursed or loses its blessing")},
        {Affliction::StrengthLost, "strength-lost", tr("you lose Strength")},
        {Affliction::Slowed, "slowed", tr("you lose your speed")},
        {Affliction::Blinded, "blinded", tr("you are blinded")},
        {Affliction::Confused, "confused", tr("you are confused")},
        {Affliction::Stunned, "stunned", tr("you are stunned")},
        {Affliction::Hallucinating, "hallucinating", tr("you start to hallucinate")},
        {Affliction::LegsWounded, "legs-wounded", tr("your leg is wounded")},
        {Affliction::Teleported, "teleported", tr("you are teleported")},
        {Affliction::KnockedBack, "knocked-back", tr("you are knocked back")},
        {Affliction::CalledForHelp, "called-for-help", tr("it calls for help")},
        {Affliction::Spell, "spell", tr("it tries a spell too")},
        {Affliction::Healed, "healed", tr("you are healed")},
        {Affliction::Hit, "hit", tr("it hits you")},
    };
    return names;
}

} // namespace farlook
