#include "model/pages/monsters/briefing.h"

#include "model/game/experience.h"
#include "model/game/word_title.h"
#include "model/mechanics/eating/corpses.h"
#include "model/mechanics/fixtures/stylus.h"
#include "model/mechanics/monster_spells/spell_choice.h"
#include "model/mechanics/striking/monster_health.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/pages/monsters/harm_lines.h"
#include "model/question/pasted_sheet.h"
#include "model/rules/catalogue.h"
#include "model/rules/time/game_time.h"
#include "model/text/errors.h"
#include "model/text/percent.h"
#include "model/text/strings.h"
#include "model/threats/habits.h"

#include <algorithm>
#include <array>

namespace farlook::pages {
namespace {

Phrase speed_sentence(const Character& her, const Species& species) {
    if (species.speed == 0) {
        return tr("It never moves.");
    }
    if (her.is(Condition::Riding)) {
        return tr("Its speed is %1. You ride, so you travel at your steed's speed, whatever your own.")
            .arg(species.speed);
    }
    const Fraction hers = threats::mean_speed(her);
    return (hers < species.speed   ? tr("It outruns you: its speed is %1, and yours %2.")
            : hers > species.speed ? tr("It is slower than you: its speed is %1, and yours %2.")
                                   : tr("It keeps up with you: its speed is %1, and yours %2."))
        .arg(species.speed)
        .arg(Phrase::decimal(hers));
}

Phrase pursuit_sentence(const Character& her, const Species& species) {
    const bool is_covetous = std::ranges::any_of(std::array{Trait::WantsAmulet, Trait::WantsBell, Trait::WantsBook,
                                                            Trait::WantsCandelabrum, Trait::WantsArtifact},
                                                 [&](Trait trait) { return species.has(trait); });
    const Phrase speed = speed_sentence(her, species);
    return is_covetous ? tr("%1 But running is no escape, as it can teleport to your side.").arg(speed)
           : species.has(Trait::Teleports) ? tr("%1 It also teleports.").arg(speed)
                                           : speed;
}

Phrase spells_sentence(const Character& her, const Species& species, int level) {
    const Assailant it(her, {.species = &species, .level = level});
    Budget budget;
    Dice dice(budget);
    std::vector<std::string> spells;
    for (const auto& entry : dice.explore([&] { return choose_spell(dice, it, true); })) {
        if (entry.first != MonsterSpell::None) {
            spells.push_back(replaced(spell_key(entry.first), "-", " "));
        }
    }
    return spells.empty() ? tr("At level %1 it has no spell to use on you.").arg(level)
                          : tr("Its spells at level %1: %2.").arg(level).arg(joined(spells, ", "));
}

std::vector<Phrase> weakness_sentences(const Species& species) {
    std::vector<Phrase> sentences;
    if (hates_silver(species)) {
        sentences.push_back(hates_blessings(species) ? tr("Silver and blessed weapons do extra damage to it.")
                                                     : tr("Weapons of silver do extra damage to it."));
    } else if (hates_blessings(species)) {
        sentences.push_back(tr("Blessed weapons do extra damage to it."));
    }
    std::vector<std::string> resisted = species.resistances.texts();
    if (resists_magic(species)) {
        resisted.emplace_back("magic missiles");
    }
    if (resists_draining(species)) {
        resisted.emplace_back("level drain");
    }
    std::vector<std::string> felt;
    for (const Resistance element :
         {Resistance::Fire, Resistance::Cold, Resistance::Shock, Resistance::Sleep, Resistance::Poison}) {
        if (!species.resists(element)) {
            felt.emplace_back(spelling(element));
        }
    }
    if (!felt.empty()) {
        sentences.push_back(tr("It has no resistance to %1.").arg(word_titles(felt)));
    }
    if (!resisted.empty()) {
        sentences.push_back(tr("It resists %1.").arg(word_titles(resisted)));
    }
    return sentences;
}

Phrase elbereth_sentence(const Game& game, const Species& species) {
    if (!threats::fears_elbereth(game, species)) {
        return tr("It ignores Elbereth.");
    }
    const Phrase scares = elbereth_fails_in_gehennom(game)
                              ? tr("Elbereth scares it, unless it is blinded or you are in Gehennom or on the Planes.")
                              : tr("Elbereth scares it, unless it is blinded.");
    const bool changes = species.has(Trait::Were) || (species.has(Trait::Shapeshifter) && species.symbol != 'V') ||
                         species.name == "chameleon" || species.name == "sandestin";
    return changes ? tr("%1 In human form it ignores the word.").arg(scares) : scares;
}

std::vector<Phrase> corpse_sentences(const Renderer& renderer, const Species& species) {
    if (find_edible_remains(renderer.game(), species.name) == nullptr) {
        return {std::string_view("MVZ").find(species.symbol) == std::string_view::npos
                    ? tr("It leaves no corpse.")
                    : tr("Any corpse that it leaves is that of what it once was, and too old to be safe.")};
    }
    const Answer meal =
        ask({&scenario_named("eat-corpse"), &renderer.game(), {{"monster", species.name}}, renderer.hero()},
            {.cancelled = renderer.cancelled()});
    // Any corpse may be rotten, which brings these.
    const std::vector<std::string_view> of_any = {"rotten", "passed-out", "blinded", "confused", "mildly-ill"};
    std::vector<Phrase> effects;
    const auto add = [&](const Phrase& clause, const Fraction& chance) {
        effects.push_back(chance == 1 ? clause : tr("%1 (%2)").arg(clause).arg(percent_phrase(chance)));
    };
    for (const Event& event : meal.question.scenario->events) {
        const bool is_said = event.key == "died" && meal.chance("died") == meal.chance("stoned");
        if (meal.chance(event.key) > 0 && !is_said && event.severity != Severity::Good &&
            std::ranges::count(of_any, event.key) == 0) {
            add(event.title, meal.chance(event.key));
        }
    }
    std::vector<Phrase> sentences{effects.empty()
                                      ? tr("Its fresh corpse is as safe to eat as any.")
                                      : tr("If you eat its fresh corpse: %1.").arg(Phrase::list(effects, "; "))};
    if (!meal.headline.empty()) {
        sentences.push_back(meal.headline);
    }
    if (petrifies(species)) {
        sentences.push_back(tr("Touching the corpse without gloves turns you to stone."));
    }
    return sentences;
}

Phrase toughness_sentence(const Character& her, const Species& species, int level) {
    Distribution<int> hit_points;
    try {
        hit_points = new_hit_points(her, species, level);
    } catch (const Unsupported& refusal) {
        return tr("On its hit points: %1.").arg(refusal.phrase());
    }
    const int least = hit_points.begin()->first;
    const int most = hit_points.rbegin()->first;
    return tr("At level %1 it has %2 hit points, and is worth %3 experience.")
        .arg(level)
        .arg(least == most ? Phrase(std::to_string(most)) : tr("%1 to %2").arg(least).arg(most))
        .arg(kill_experience(her.game(), species, level, her.breathes_water()).value_or(0));
}

} // namespace

doc::List briefing_on(const Renderer& renderer, const Species& species) {
    const Game& game = renderer.game();
    doc::List list;
    if (game.support("monster-attack") == Support::Unsupported || species.name == "long worm tail") {
        return list;
    }
    const Character her = renderer.hero() ? character_of(game, *renderer.hero()) : Character(game, {});
    const int level =
        renderer.hero() ? level_of(her, {&species}) : level_in_play(game, species).value_or(species.level);
    const Phrase whom =
        renderer.hero()
            ? tr("Against you, with %1 hit points and armor class %2").arg(her.hit_points()).arg(her.armor_class())
            : tr("Against a level 1 hero with %1 hit points, no armor and no resistances").arg(her.hit_points());
    for (const Species& shape : game.monsters()) {
        if (shape.name == species.name) {
            const Phrase heading = !shape.has(Trait::Were)   ? tr("%1:")
                                   : shape.has(Trait::Human) ? tr("%1, in its human form:")
                                                             : tr("%1, in its animal form:");
            list.items.push_back(
                {{doc::Text{heading.arg(whom)}},
                 harm_lines(her, {.species = &shape, .level = level}, rules::hour_told(renderer.hero().get()))});
        }
    }
    // Depth and her experience raise its level.
    const int highest = renderer.hero() ? level : std::max(level, new_monster_level(species, 53, 30));
    if (spell_attack(species) != nullptr) {
        list.items.push_back(cited_line(game, {spells_sentence(her, species, highest)}, "monster-spell/rule"));
    }
    list.items.push_back(cited_line(game, {pursuit_sentence(her, species)}, "fight/its-speed"));
    list.items.push_back(cited_line(game, weakness_sentences(species), "blow/weapon-damage"));
    list.items.push_back(cited_line(game, {elbereth_sentence(game, species)}, "elbereth/rule"));
    try {
        list.items.push_back(cited_line(game, corpse_sentences(renderer, species), "eat-corpse/rule"));
    } catch (const BadInput& refusal) {
        list.items.push_back({{doc::Text{tr("On eating its corpse: %1.").arg(refusal.phrase())}}});
    }
    std::vector<Phrase> toughness{toughness_sentence(her, species, level)};
    if (highest > level) {
        toughness.push_back(tr("Deeper down, or against a more experienced hero, it may reach level %1.").arg(highest));
    }
    list.items.push_back(cited_line(game, std::move(toughness), "monster-health/hit-points"));
    return list;
}

} // namespace farlook::pages
