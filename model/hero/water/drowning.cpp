#include "model/hero/water/drowning.h"

#include "model/rules/water/plunge.h"

namespace farlook {
namespace {

/// The kind and curse status that make the item the least of a burden, or the greatest.
rules::Swimmer::Slot supposed_slot(const Game& game, const HeroItem& held, Outlook outlook) {
    long contents = 0;
    for (const HeroItem& inner : held.contents) {
        contents += supposed_slot(game, inner, outlook).weight;
    }
    std::optional<rules::Swimmer::Slot> chosen;
    std::pair<long, long> chosen_burden;
    const std::vector<CurseStatus> statuses = possible_curse_statuses(held.line);
    const ItemKind* previous = nullptr;
    for (const ItemKind* kind : held.line.candidates) {
        // Only among tools and stones does the kind count for more than its weight.
        const bool alike =
            previous != nullptr && previous->weight == kind->weight && kind->item_class != ItemClass::Tool;
        previous = kind;
        if (alike) {
            continue;
        }
        Item item = held.line.as(*kind);
        for (const CurseStatus status : statuses) {
            item.curse_status = status;
            const long weight = stack_weight(game, item, contents);
            const std::pair burden{rules::can_be_shed(item) ? 0 : weight, weight};
            if (!chosen || (outlook == Outlook::Best ? burden < chosen_burden : burden > chosen_burden)) {
                chosen = {item, weight};
                chosen_burden = burden;
            }
        }
    }
    return *chosen;
}

/// The least and greatest load that fit what the status lines show.
long load_for_encumbrance(std::optional<int> level, long capacity, Outlook outlook) {
    if (outlook == Outlook::Worst) {
        return level == 0 ? capacity : capacity + (level.value_or(5) * capacity - 1) / 2;
    }
    return level.value_or(0) == 0 ? 0 : capacity + std::max(1L, ((*level - 1) * capacity + 1) / 2);
}

rules::Swimmer supposed_swimmer(const Game& game, const Hero& hero, Outlook outlook) {
    const bool best = outlook == Outlook::Best;
    const Species* form = hero_form(game, hero);
    rules::Swimmer swimmer{
        .abilities = rules::Abilities(game, {.intrinsics = hero_properties(game, hero, outlook), .form = form}),
        .luck = hero.luck.value_or(best ? 13 : -13),
        .experience_level = hero.experience_level.value_or(best ? 30 : 1),
        .wizard = hero.role.empty() ? best : hero.role == "wizard",
        .energy = !best && is_hungry(hero) ? 0 : hero.energy.value_or(best ? 9999 : 0),
        .strength = hero_carrying_strength(hero).value_or(best ? 25 : 3),
        .constitution = hero.constitution.value_or(best ? 25 : 3),
        .punished = is_punished(hero)};
    if (shows_condition(hero, "wounded legs")) {
        swimmer.wounded_legs = best ? 1 : 2;
    }
    std::optional<std::size_t> unweighed;
    long load = 0;
    bool has_gold = false;
    for (const HeroItem& held : hero.inventory) {
        auto [item, weight] = supposed_slot(game, held, outlook);
        if (item.worn && item.is("gauntlets of power") && held.line.kind() != nullptr) {
            swimmer.strength = 25;
        }
        // The status lines hide the Constitution that would be left once it is dropped.
        if (!best && item.wielded && item.artifact != nullptr && item.artifact->name == "Ogresmasher" &&
            game.flag("load/ogresmasher-gives-constitution")) {
            swimmer.constitution = 3;
        }
        item.artifact = nullptr;
        weight = item.is("boulder") && form != nullptr && form->has(Trait::ThrowsRocks) ? 0 : weight;
        has_gold = has_gold || item.kind->item_class == ItemClass::Coin;
        unweighed = has_unlisted_contents(held) ? swimmer.pack.size() : unweighed;
        load += weight;
        swimmer.pack.push_back({item, weight});
    }
    if (!has_gold && hero.gold > 0) {
        const Item gold{.kind = &game.item("gold piece"), .quantity = *hero.gold};
        swimmer.pack.push_back({gold, stack_weight(game, gold)});
        load += swimmer.pack.back().weight;
    }
    if (unweighed) {
        const long capacity =
            rules::carrying_capacity(game, swimmer.strength, swimmer.constitution, form, swimmer.wounded_legs);
        swimmer.pack[*unweighed].weight +=
            std::max(0L, load_for_encumbrance(shown_encumbrance(hero), capacity, outlook) - load);
    }
    return swimmer;
}

} // namespace

std::optional<int> hero_carrying_strength(const Hero& hero) {
    if (!hero.strength) {
        return std::nullopt;
    }
    const int stored = *hero.strength;
    return stored > 118 ? rules::carrying_strength(stored - 100, 0)
                        : rules::carrying_strength(std::min(stored, 18), std::max(stored - 18, 0));
}

Range DrowningOdds::of_drowning() const {
    const auto drowning = [](const auto& events) { return events.contains("drowned") ? events.at("drowned") : 0; };
    return Range::between(drowning(best), drowning(worst));
}

DrowningOdds drowning_odds(const Game& game, const Hero& hero, const rules::Site& site, bool has_shore) {
    DrowningOdds odds;
    Budget budget;
    Dice dice(budget);
    for (const Outlook outlook : {Outlook::Worst, Outlook::Best}) {
        const rules::Plunge plunge(game, supposed_swimmer(game, hero, outlook), {site, has_shore}, false);
        auto& events = outlook == Outlook::Best ? odds.best : odds.worst;
        dice.each_branch([&] {
            for (const std::string_view event : plunge(dice).events) {
                dice.accumulate(events[event]);
            }
        });
    }
    odds.citation_keys = dice.take_record().sources;
    return odds;
}

} // namespace farlook
