#include "model/threats/threats.h"

#include "model/document/cells.h"
#include "model/mechanics/fixtures/stylus.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/mechanics/whereabouts.h"
#include "model/question/given.h"
#include "model/rules/finds/monster_origin.h"
#include "model/rules/time/game_time.h"
#include "model/text/errors.h"
#include "model/text/lists.h"
#include "model/text/percent.h"
#include "model/threats/danger.h"
#include "model/threats/habits.h"
#include "model/threats/hazards.h"

#include <algorithm>

namespace farlook::threats {
namespace {

constexpr std::size_t worst_few = 20;
constexpr std::size_t most_reasons = 2;

/// One thing to fear, weighed in deaths a turn. The weights only order the list, and are never shown.
struct Reason {
    Fraction weight;
    Phrase what;
    std::vector<Property> protections;
};

Fraction weight_of(const Peril& peril) {
    const Affliction what = peril.affliction.value_or(Affliction::Stoning);
    return peril.chance / (what <= Affliction::Sick             ? 1
                           : what <= Affliction::Slept          ? 8
                           : what <= Affliction::ArmorDestroyed ? 60
                                                                : 600);
}

Fraction weight_of(const Hazard& hazard) {
    return fraction(1, hazard.gravity == Hazard::Gravity::Grave     ? 40
                       : hazard.gravity == Hazard::Gravity::Lasting ? 400
                                                                    : 4000);
}

Phrase by_means(Means means, const Phrase& what) {
    return means == Means::Round ? what
                                 : (means == Means::Breath ? tr("by its breath, %1") : tr("by a spell, %1")).arg(what);
}

struct Threat {
    const Species* species = nullptr;
    Fraction chance;
    Fraction damage; ///< In a turn.
    Fraction weight;
    std::vector<Reason> reasons; ///< The weightiest first.
    bool is_whole = true;
};

Threat assess(const Character& her, const Species& species, const Fraction& chance, int difficulty, Hour hour,
              bool seek_protections) {
    const int level = new_monster_level(species, difficulty, her.level());
    const Danger danger = danger_of(her, {.species = &species, .level = level}, hour, seek_protections);
    const Fraction moves = fraction(species.speed, 12);
    Threat threat{.species = &species, .chance = chance, .is_whole = danger.is_whole};
    for (const Onslaught& onslaught : danger.onslaughts) {
        // It must wait between breaths and between spells, however fast it is.
        const Fraction times = onslaught.means == Means::Round ? moves : std::min(moves, Fraction(1));
        const Fraction damage = onslaught.menace.mean_damage * times;
        const Fraction share = std::min(Fraction(damage / her.hit_points()), Fraction(1));
        if (onslaught.means == Means::Round) {
            threat.damage = damage;
        }
        if (damage > 0) {
            // Small wounds leave time to flee, so they count for less than their share.
            threat.reasons.push_back(
                {share * share,
                 onslaught.means == Means::Round
                     ? tr("its blows take %1 of your hit points a turn").arg(percent_phrase(share))
                     : by_means(onslaught.means, tr("%1 damage").arg(Phrase::decimal(onslaught.menace.mean_damage))),
                 onslaught.lessened_by});
        }
        for (const Peril& peril : onslaught.perils) {
            threat.reasons.push_back(
                {weight_of(peril) * times,
                 by_means(onslaught.means, tr("%1 (%2)").arg(peril.clause()).arg(percent_phrase(peril.chance))),
                 peril.stopped_by.empty() ? peril.eased_by : peril.stopped_by});
        }
    }
    for (const Hazard& hazard : hazards_of(species, level)) {
        if (!hazard.is_stopped_for(her)) {
            threat.reasons.push_back({weight_of(hazard), hazard.what, hazard.stopped_by});
        }
    }
    std::ranges::stable_sort(threat.reasons, std::greater<>(), &Reason::weight);
    for (const Reason& reason : threat.reasons) {
        threat.weight += reason.weight;
    }
    return threat;
}

doc::Row row_for(const Threat& threat, const Character& her, bool elbereth_works) {
    const Game& game = her.game();
    std::vector<Phrase> reasons;
    std::vector<Property> properties;
    for (const Reason& reason : threat.reasons) {
        if (reasons.size() < most_reasons) {
            reasons.push_back(reason.what);
            for (const Property property : reason.protections) {
                add_once(properties, property);
            }
        }
    }
    std::vector<Phrase> protections;
    protections.reserve(properties.size() + 1);
    for (const Property property : properties) {
        protections.push_back(any_of_these({property}));
    }
    if (const Possession* helmet = her.worn(Slot::Helmet);
        threat.species->has(DamageKind::DrainIntelligence) && (helmet == nullptr || !helmet->greased)) {
        protections.push_back(helmet == nullptr ? tr("a helmet") : tr("grease on your helmet"));
    }
    if (threat.damage > 0) {
        protections.push_back(elbereth_works && fears_elbereth(game, *threat.species) ? tr("Elbereth")
                                                                                      : tr("better armor"));
    } else if (protections.empty() && !reasons.empty()) {
        protections.push_back(tr("keeping your distance"));
    }
    if (!threat.is_whole) {
        reasons.push_back(tr("not all of its attacks are counted"));
    } else if (reasons.empty()) {
        reasons.push_back(tr("it cannot hurt you"));
    }
    doc::Row row{{doc::link_cell(threat.species->name),
                  {doc::Chance{threat.chance}, {doc::Text{percent_phrase(threat.chance)}}},
                  threat.is_whole ? doc::Cell{doc::Decimal{threat.damage}} : doc::Cell{},
                  doc::phrase_cell(Phrase::list(std::move(reasons), "; ")),
                  doc::phrase_cell(Phrase::list(std::move(protections)))}};
    for (const char* key : {"random-monster/rule", "mauling/rule"}) {
        row.sources.push_back(*game.find_citation(key));
    }
    return row;
}

/// An elemental is stronger on its own Plane, which `place` may name.
Character at_the_place_asked_about(const Given& given, const MonsterOrigin& origin) {
    if (!given.typed("place")) {
        return given.her();
    }
    const bool on_planes = origin.plane != MonsterOrigin::Plane::None || given.is("place", "astral");
    return given.her().with([&](CharacterSheet& sheet) {
        if (on_planes || sheet.branch == the_planes) {
            sheet.branch = on_planes ? the_planes : "";
            sheet.plane = on_planes ? given.text("place") : "";
        }
    });
}

} // namespace

doc::Document ranking(const Question& question, bool all, const std::atomic<bool>* cancelled) {
    const Game& game = *question.game;
    if (game.support("random-monster") == Support::Unsupported ||
        game.support("monster-attack") == Support::Unsupported) {
        throw Unsupported(tr("Farlook does not know how monsters are made, or how they fight, in %1").arg(game.name()));
    }
    const Given given(question);
    const MonsterOrigin origin = rules::monster_origin_of(game, given);
    const Character her = at_the_place_asked_about(given, origin);
    const Hour hour = rules::hour_told(question.hero.get());
    std::vector<Threat> threats;
    for (const auto& [species, chance] : monster_odds(game, origin)) {
        if (cancelled != nullptr && *cancelled) {
            throw Cancelled();
        }
        if (species != nullptr && !species->has(Trait::Peaceful)) {
            threats.push_back(assess(her, *species, chance, origin.difficulty, hour, all));
        }
    }
    std::ranges::stable_sort(threats, std::greater<>(), &Threat::weight);
    std::vector<Phrase> remarks{
        tr("For experience level %1, %2 hit points and armor class %3.")
            .arg(her.level())
            .arg(her.hit_points())
            .arg(her.armor_class()),
        tr("The order weighs death, lasting harm and damage against your hit points. A chance in a reason is for one "
           "round, breath or spell."),
        tr("Each monster is alone, hostile and in its own shape. Weapons and wands make it worse, and so does a "
           "group."),
        tr("Elbereth stops only blows, and only while the word is intact.")};
    if (!given.states(Part::HitPoints) || !given.states(Part::ArmorClass)) {
        remarks.front() =
            tr("%1 Give your own hit points and armor class, or a hero, for a truer order.").arg(remarks.front());
    }
    if (her.has(Property::LifeSaving)) {
        remarks.push_back(tr("A death counts even if your amulet would undo it."));
    }
    if (!all && threats.size() > worst_few) {
        remarks.push_back(tr("%1 lesser threats are left out.").arg(static_cast<long>(threats.size() - worst_few)));
        threats.resize(worst_few);
    }
    if (!all) {
        // Each protection is one more run of the rules, so they are sought only for those that are shown.
        for (Threat& threat : threats) {
            threat = assess(her, *threat.species, threat.chance, origin.difficulty, hour, true);
        }
    }
    const bool is_beyond = origin.gehennom || is_on_the_planes(her);
    doc::Table table{tr("Threats, the most dangerous to you first"),
                     {{"name", tr("Monster")},
                      {"chance", tr("Share")},
                      {"damage-a-turn", tr("Damage a turn")},
                      {"reason", tr("Why")},
                      {"protection", tr("What protects you")}}};
    for (const Threat& threat : threats) {
        table.rows.push_back(row_for(threat, her, !is_beyond || !elbereth_fails_in_gehennom(game)));
    }
    return {.games = {game.id()}, .blocks = {std::move(table), doc::bullet_list(remarks)}};
}

} // namespace farlook::threats
