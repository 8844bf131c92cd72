#include "model/rules/monsters/afflicted.h"

#include "model/game/dungeon.h"
#include "model/mechanics/mauling/mauling.h"
#include "model/question/answer.h"
#include "model/rules/time/game_time.h"
#include "model/rules/verdicts.h"

#include <algorithm>

namespace farlook::rules {
namespace {

Severity severity_of(Affliction affliction) {
    if (affliction == Affliction::Healed) {
        return Severity::Good;
    }
    if (affliction <= Affliction::Sick) {
        return Severity::Fatal;
    }
    return affliction == Affliction::Hit || affliction == Affliction::Spell ? Severity::Neutral : Severity::Bad;
}

} // namespace

std::vector<Event> affliction_events(const std::vector<Affliction>& afflictions) {
    std::vector<Event> events{{"died", tr("you die"), Severity::Fatal}};
    for (const AfflictionName& name : affliction_names()) {
        if (std::ranges::find(afflictions, name.affliction) != afflictions.end()) {
            events.push_back({.key = std::string(name.key),
                              .title = name.clause,
                              .severity = severity_of(name.affliction),
                              .only_if_possible = name.affliction == Affliction::IntrinsicStolen ||
                                                  name.affliction <= Affliction::OwnBodyAtRisk});
        }
    }
    return events;
}

Outcome afflicted(const Character& her, const Fate& fate, Afflictions got) {
    Outcome outcome;
    for (const AfflictionName& name : affliction_names()) {
        outcome.happen(name.key, got.has(name.affliction));
    }
    return outcome.record(fate).set("damage", damage_taken(her, fate));
}

Phrase damage_headline(const Answer& answer, const Given& /*given*/) {
    const Distribution<Amount>& damage = answer.value("damage");
    const long most = std::get<long>(damage.rbegin()->first);
    if (answer.seed) {
        return {};
    }
    if (most == 0) {
        return tr("It costs you no hit points.");
    }
    return tr("It takes %1 of your hit points on average, and at most %2.")
        .arg(Phrase::decimal(average_of(damage)))
        .arg(most);
}

Phrase weapon_left_out(const Given& given) {
    return given.monster().has(AttackKind::Weapon) && !given.has("monster-weapon")
               ? tr("It is taken to be unarmed; if it is not, give monster-weapon.")
               : Phrase();
}

Character placed_by_depth(const Given& given) {
    const Character& her = given.her();
    const bool is_below_castle = summons_demons(given.monster()) && given.question().hero && her.branch().empty() &&
                                 her.depth() > her.game().branches().front().most_levels;
    return is_below_castle ? her.with([](CharacterSheet& sheet) { sheet.branch = "gehennom"; }) : her;
}

void assume_its_footing(Dice& dice, const Character& her, const Species& species) {
    if (is_in_water(her, species)) {
        dice.assume(tr("It is in the water."));
    } else if (species.has(DamageKind::Wrap) && !species.has(AttackKind::Engulf)) {
        dice.assume(tr("It is not in or over water, where its hold would drown you."));
    }
}

Hour hour_of(const Given& given) {
    return GameTime(given).hour();
}

} // namespace farlook::rules
