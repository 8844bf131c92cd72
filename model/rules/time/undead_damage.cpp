#include "model/mechanics/mauling/handlers.h"
#include "model/question/scenario.h"
#include "model/rules/time/game_time.h"

namespace farlook::setting {
constexpr Setting<bool> vampires_shift_shape{"undead-damage/vampires-shift-shape"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

/// The first blow that does only ordinary damage, or null.
const Attack* first_plain_blow(const Species& species) {
    for (const Attack& attack : species.attacks) {
        switch (attack.kind) {
        case AttackKind::Claw:
        case AttackKind::Bite:
        case AttackKind::Kick:
        case AttackKind::Butt:
        case AttackKind::Touch:
        case AttackKind::Sting:
        case AttackKind::Tentacle:
        case AttackKind::Weapon:
            if (attack.damage == DamageKind::Physical && attack.dice > 0) {
                return &attack;
            }
            break;
        default:
            break;
        }
    }
    return nullptr;
}

/// A were-creature's name stands for its animal shape, whose bite is no plain blow.
bool has_plain_blow(const Species& species) {
    return !species.has(Trait::Were) && first_plain_blow(species) != nullptr;
}

class UndeadDamage {
public:
    UndeadDamage(const Game& game, const Given& given) : time_(given), it_(given.her(), given.foe()) {
        const Species& monster = given.monster();
        blow_ = first_plain_blow(monster);
        undead_ = monster.has(Trait::Undead) || given.flag("shifted-vampire");
        if (!given.flag("shifted-vampire")) {
            return;
        }
        if (!game[setting::vampires_shift_shape]) {
            Given::refuse("shifted-vampire", tr("vampires keep their own shape in %1; use 'no'").arg(game.name()));
        }
        if (monster.name != "wolf" && monster.name != "vampire bat") {
            Given::refuse("shifted-vampire",
                          tr("a shifted vampire strikes only as 'monster=wolf' or 'monster=vampire bat'"));
        }
    }

    Outcome operator()(Dice& dice) const {
        Species striker = it_.species();
        if (undead_) {
            striker.traits.add(Trait::Undead);
        }
        Assailant it = it_;
        it.foe.species = &striker;
        it.hour.midnight = strikes_twice_as_hard(dice);
        Assault assault{dice, it, *blow_, Health(it.her)};
        return Outcome().set("damage", soften(assault, roll_attack_dice(assault)));
    }

private:
    bool strikes_twice_as_hard(Dice& dice) const {
        if (!undead_) {
            dice.note({tr("It is not undead, so the hour does not matter"), "undead-damage/rule"});
            return false;
        }
        if (!time_.midnight(dice)) {
            return false;
        }
        dice.note({tr("In the midnight hour the undead roll their damage dice twice"), "undead-damage/rule"});
        return true;
    }

    GameTime time_;
    Assailant it_;
    const Attack* blow_ = nullptr;
    bool undead_ = false;
};

} // namespace

Scenario undead_damage() {
    return {.name = "undead-damage",
            .activity = Activity::Fighting,
            .question = tr("How much damage does one plain hit do at this hour?"),
            .keywords = {"undead", "zombie", "mummy", "vampire", "midnight", "double damage"},
            .parameters = {parameter::when(),
                           parameter::monster("monster", tr("Monster"), has_plain_blow).by_default("human zombie"),
                           parameter::hero("armor-class").folded(),
                           parameter::flag("shifted-vampire", tr("It is really a vampire")).folded()},
            .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
            .assumptions = {tr("The monster's first attack that does ordinary damage hits, without a weapon.")},
            .supposes = ordinary_day_suppositions,
            .rule = make_rule<UndeadDamage>};
}

} // namespace farlook::rules
