#include "model/pages/monsters/harm_lines.h"

#include "model/pages/cells.h"
#include "model/text/percent.h"
#include "model/threats/danger.h"
#include "model/threats/hazards.h"

#include <algorithm>

namespace farlook::pages {
namespace {

Phrase guarded_by(const Phrase& sentence, const std::vector<Property>& protections) {
    return protections.empty()
               ? sentence
               : tr("%1 You are safe from that with %2.").arg(sentence).arg(threats::any_of_these(protections));
}

doc::ListItem onslaught_line(const Game& game, const threats::Onslaught& onslaught, const Species& species) {
    using threats::Means;
    const Menace& menace = onslaught.menace;
    const Phrase means = onslaught.means == Means::Round    ? tr("One round next to it")
                         : onslaught.means == Means::Breath ? tr("One breath")
                                                            : tr("One try of its spell");
    // A death counts as all her hit points, which would pass for the size of its blows.
    std::vector<Phrase> sentences{
        menace.death == 1         ? tr("%1 kills you.").arg(means)
        : menace.most_damage == 0 ? tr("%1 does no damage.").arg(means)
        : menace.death > 0 ? tr("%1 does %2 damage on average.").arg(means).arg(Phrase::decimal(menace.mean_damage))
                           : tr("%1 does %2 damage on average, and at most %3.")
                                 .arg(means)
                                 .arg(Phrase::decimal(menace.mean_damage))
                                 .arg(menace.most_damage)};
    if (!onslaught.lessened_by.empty() && menace.death != 1) {
        sentences.push_back(tr("You take less with %1.").arg(threats::any_of_these(onslaught.lessened_by)));
    }
    if (onslaught.means == Means::Round && menace.death != 1 && species.has(AttackKind::Weapon)) {
        sentences.push_back(tr("A weapon in its hands adds to that."));
    }
    doc::ListItem line = cited_line(game, std::move(sentences),
                                    onslaught.means == Means::Round    ? "mauling/rule"
                                    : onslaught.means == Means::Breath ? "hit-by-ray/rule"
                                                                       : "monster-spell/rule");
    for (const threats::Peril& peril : onslaught.perils) {
        Phrase chance = tr("Chance that %1: %2.").arg(peril.clause()).arg(percent_phrase(peril.chance));
        if (!peril.eased_by.empty()) {
            chance = tr("%1 It is far less with %2.").arg(chance).arg(threats::any_of_these(peril.eased_by));
        }
        line.children.push_back({{doc::Text{guarded_by(chance, peril.stopped_by)}}});
    }
    return line;
}

} // namespace

doc::ListItem cited_line(const Game& game, std::vector<Phrase> sentences, std::string_view citation) {
    doc::ListItem line{{doc::Text{Phrase::list(std::move(sentences), " ")}}};
    if (const Source* source = game.find_citation(citation)) {
        add_citations(line.content, {*source});
    }
    return line;
}

std::vector<doc::ListItem> harm_lines(const Character& her, const Monster& foe, Hour hour) {
    const Game& game = her.game();
    const threats::Danger danger = threats::danger_of(her, foe, hour);
    std::vector<doc::ListItem> lines;
    lines.reserve(danger.onslaughts.size());
    for (const threats::Onslaught& onslaught : danger.onslaughts) {
        lines.push_back(onslaught_line(game, onslaught, *foe.species));
    }
    const auto can_kill = [](const threats::Onslaught& onslaught) { return onslaught.menace.death > 0; };
    if (her.has(Property::LifeSaving) && std::ranges::any_of(danger.onslaughts, can_kill)) {
        lines.push_back(
            cited_line(game, {tr("A death counts even if your amulet would undo it.")}, "fate/life-saving"));
    }
    for (const threats::Hazard& hazard : threats::hazards_of(*foe.species, foe.level.value_or(0))) {
        std::vector<Property> hers = hazard.stopped_by;
        std::erase_if(hers, [&](Property property) { return !her.has(property); });
        const Phrase sentence =
            hers.empty()
                ? guarded_by(tr("Beware: %1.").arg(hazard.what), hazard.stopped_by)
                : tr("You have %1; without that, %2.").arg(threats::any_of_these({hers.front()})).arg(hazard.what);
        lines.push_back(cited_line(game, {sentence}, hazard.citation));
    }
    if (!danger.is_whole) {
        lines.push_back({{doc::Text{tr("Farlook cannot work out all that its attacks do.")}}});
    } else if (lines.empty()) {
        lines.push_back(cited_line(game, {tr("It has no attack of its own that hurts you.")}, "mauling/rule"));
    }
    return lines;
}

} // namespace farlook::pages
