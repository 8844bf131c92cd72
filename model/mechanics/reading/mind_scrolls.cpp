#include "model/mechanics/reading/recital.h"
#include "model/mechanics/rolls.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> amnesia_takes_many_spells{"read-scroll/amnesia-takes-many-spells"};
constexpr Setting<bool> hands_glow_longer{"read-scroll/hands-glow-longer"};
constexpr Setting<bool> amnesia_takes_skills{"read-scroll/amnesia-takes-skills"};
constexpr Setting<bool> unknown_cursed_identify_fails{"read-scroll/unknown-cursed-identify-fails"};
constexpr Setting<bool> energy_follows_curse_status{"read-scroll/energy-follows-curse-status"};
} // namespace farlook::setting

namespace farlook {
namespace {

int spells_forgotten(Recital& on) {
    const Why why{tr("Spells that you forget"), "read-scroll/spells"};
    const int known = on.scroll.spells;
    if (known == 0 || !on.game()[setting::amnesia_takes_many_spells]) {
        on.dice.note({{}, why.source});
        return std::min(known, 1);
    }
    Dice& dice = on.dice;
    return dice.merge(why, [&] {
        const int lost = dice.merge(why, [&] {
            const int first = dice.uniform(0, known, why);
            return on.confused()
                       ? std::max(first,
                                  dice.uniform(0, known, {tr("Confused, you take the worse of two rolls"), why.source}))
                       : first;
        });
        const bool eased = lost > 1 && luck_roll_below(dice, on.game(), 7, on.her.luck(), 1,
                                                       {tr("Luck lessens the loss"), why.source});
        return eased ? dice.uniform(1, lost, why) : lost;
    });
}

} // namespace

void scroll_of_confuse_monster(Recital& on) {
    const Why why{tr("Hits that will confuse"), "read-scroll/confuse-monster"};
    const bool is_human = on.her.form() == nullptr || on.her.form()->symbol == '@';
    if (!is_human || on.cursed() || (on.confused() && !on.blessed())) {
        on.result.add(ScrollEffect::Confused);
        on.result.turns = on.dice.uniform(1, 100, {tr("Turns of confusion"), why.source});
    } else if (on.confused()) {
        on.dice.say("A red glow surrounds your head.", "cured-confusion");
        on.result.add(ScrollEffect::CuredConfusion);
    } else {
        const bool stronger = on.game()[setting::hands_glow_longer];
        on.result.add(ScrollEffect::HandsGlow);
        on.result.confusing_touches = (stronger ? 3 : 0) + (on.blessed() ? on.dice.uniform(2, 9, why)
                                                                         : on.dice.uniform(1, stronger ? 2 : 1, why));
    }
}

void scroll_of_amnesia(Recital& on) {
    on.result.add(ScrollEffect::Amnesia);
    on.result.spells_forgotten = on.blessed() ? 0 : spells_forgotten(on);
    if (on.game()[setting::amnesia_takes_skills]) {
        const int drained =
            on.dice.uniform(1, on.blessed() ? 3 : 5, {tr("Skill advances that it undoes"), "read-scroll/amnesia"});
        on.result.skills_lost = std::min(drained, on.scroll.skill_advances);
    } else {
        on.dice.note({tr("You may also forget maps and discoveries"), "read-scroll/amnesia"});
    }
}

void scroll_of_identify(Recital& on) {
    const Why why{tr("Things identified, with 0 for all"), "read-scroll/identify"};
    if (on.confused() || (on.cursed() && on.scroll.unidentified && on.game()[setting::unknown_cursed_identify_fails])) {
        on.dice.note({tr("The scroll identifies only itself"), why.source});
        return;
    }
    const bool rolls =
        on.blessed() || (!on.cursed() && on.dice.one_in(5, {tr("It works as a blessed one"), why.source}));
    const int count = rolls ? on.dice.uniform(0, 4, why) : 1;
    const bool lucky = count == 1 && on.blessed() && on.her.luck() > 0;
    on.result.identified = count == 0 ? ScrollResult::everything : lucky ? 2 : count;
    on.result.add(ScrollEffect::Identified);
}

void scroll_of_charging(Recital& on) {
    const Why why{tr("Energy gained"), "read-scroll/charging"};
    if (!on.confused()) {
        on.result.add(on.cursed() ? ScrollEffect::OffersDraining : ScrollEffect::OffersCharging);
        return;
    }
    const int energy = on.her.energy();
    const int lacking = on.her.maximum_energy() - energy;
    const bool graded = on.game()[setting::energy_follows_curse_status];
    if (graded && on.cursed()) {
        on.dice.say("You feel discharged.", "discharged");
        on.result.add(ScrollEffect::Discharged);
        on.result.energy_change = -energy;
        return;
    }
    const int rolled = graded         ? on.dice.total(on.blessed() ? 6 : 4, 4, why)
                       : lacking == 0 ? on.dice.total(5, 4, why)
                                      : 0;
    on.dice.say("You feel charged up!", "energized");
    on.result.add(ScrollEffect::Energized);
    on.result.energy_change = std::max(rolled, lacking);
    on.result.maximum_energy_change = on.result.energy_change - lacking;
}

} // namespace farlook
