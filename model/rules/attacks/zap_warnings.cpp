#include "model/rules/attacks/zap_warnings.h"

#include "model/mechanics/casting.h"
#include "model/mechanics/harm/pack_shield.h"
#include "model/mechanics/harm/worst_bursting.h"
#include "model/mechanics/rays/ray.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/reading/hero/hero.h"
#include "model/rules/attacks/attacker.h"
#include "model/text/errors.h"
#include "model/text/percent.h"

#include <algorithm>

namespace farlook::rules {
namespace {

/// With what it bursts in her pack, which may hurt her though she resists the ray.
int worst_of_a_ray(const Character& her, DamageKind kind, int strength) {
    if (kind == DamageKind::MagicMissile) {
        return her.has(Property::MagicResistance) ? 0 : strength;
    }
    const int own = her.has(resistance_against(kind)) ? 0 : strength;
    if (own >= her.hit_points() || !bursting_hurts(her, kind)) {
        return own;
    }
    Budget budget;
    Dice dice(budget);
    const WorstBursting bursting(her);
    try {
        return own + dice.explore([&] { return bursting(dice, Exposure::to_ray(kind, strength)); }).rbegin()->first;
    } catch (const OverBudget&) {
        return her.hit_points();
    }
}

} // namespace

Phrase chance_to_cast(const Given& given, const ItemKind& book) {
    const Hero* hero = given.question().hero.get();
    if (hero == nullptr || !given.has("spell")) {
        return {};
    }
    const Character her = with_skill(given.her(), given, "skill", book.spell_school);
    if (const Phrase bar = bar_to_casting(her, book); !bar.empty()) {
        return tr("But you cannot cast it now: %1.").arg(bar);
    }
    int percent = casting_of(her, book, skill_in(her, book.spell_school)).percent;
    if (hero->spells && hero->last_seen.empty() && !given.typed("skill")) {
        const auto listed = std::ranges::find(*hero->spells, book.bare_name, &KnownSpell::name);
        percent = listed != hero->spells->end() && listed->failure ? 100 - *listed->failure : percent;
    }
    return percent == 100 ? Phrase()
                          : tr("That is once it is cast, and your chance to cast it is %1.")
                                .arg(percent_phrase(fraction(percent, 100)));
}

Phrase peril_of_a_bounce(const Given& given, const ItemKind& kind, Magic magic) {
    const Character& her = given.her();
    const bool wand = given.has("item");
    if (magic < Magic::Missile || magic == Magic::Fireball || magic == Magic::ChainLightning ||
        her.has(Property::Reflection) || is_inside(her, given.monster()) ||
        (!wand && magic == Magic::Cold &&
         skill_in(with_skill(her, given, "skill", kind.spell_school), kind.spell_school) >= SkillLevel::Skilled)) {
        return {};
    }
    if (magic == Magic::Sleep) {
        return her.has(Property::SleepResistance) ? Phrase()
                                                  : tr("If a wall sends the ray back, it can put you to sleep.");
    }
    // From further off, it has not the range to strike her, bounce again behind her, and strike once more.
    const int hits = given.integer("distance") <= 2 ? 2 : 1;
    const int dice = dice_of_ray(her, magic, !wand);
    const bool deadly = magic == Magic::Death
                            ? !resists_death_ray(her)
                            : hits * worst_of_a_ray(her, kind_of_ray(magic), 6 * dice) >= her.hit_points();
    return deadly ? tr("If a wall sends the ray back, it can kill you.") : Phrase();
}

} // namespace farlook::rules
