#include "model/rules/attacks/zap_warnings.h"

#include "model/mechanics/casting.h"
#include "model/mechanics/rays/ray.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/reading/hero/hero.h"
#include "model/rules/attacks/attacker.h"
#include "model/text/percent.h"

#include <algorithm>

namespace farlook::rules {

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
    const int most = 6 * (!wand ? her.level() / 2 + 1 : magic == Magic::Missile ? 2 : 6);
    const bool deadly = magic == Magic::Death ? !resists_death_ray(her)
                                              : !her.has(magic == Magic::Missile ? Property::MagicResistance
                                                         : magic == Magic::Fire  ? Property::FireResistance
                                                         : magic == Magic::Cold  ? Property::ColdResistance
                                                                                 : Property::ShockResistance) &&
                                                    most >= her.hit_points();
    return deadly ? tr("If a wall sends the ray back, it can kill you.") : Phrase();
}

} // namespace farlook::rules
