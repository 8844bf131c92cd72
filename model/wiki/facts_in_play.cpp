#include "model/wiki/facts_in_play.h"

#include "model/game/experience.h"
#include "model/mechanics/eating/corpse_gifts.h"
#include "model/mechanics/scrolls/ink.h"
#include "model/text/strings.h"

namespace farlook {

namespace setting {
constexpr Setting<int> most_wishes{"new-wand/most-wishes"};
}

namespace wiki {
namespace {

doc::Cell known_figure(const std::optional<int>& number) {
    return number ? doc::Cell{long{*number}} : doc::Cell{};
}

doc::Cell cited(doc::Cell cell, const Game& game, std::string_view citation) {
    if (const Source* source = game.find_citation(citation)) {
        cell.sources.push_back(*source);
    }
    return cell;
}

doc::Cell all_resistances(const Game& game, const Species& species) {
    if (game.find_citation("innate/magic") == nullptr) {
        return {};
    }
    std::vector<std::string> all = species.resistances.texts();
    if (species.has(Trait::Undead) || species.has(Trait::Demon) || species.has(Trait::Were) ||
        species.name == "Death") {
        all.emplace_back("drain");
    }
    if (species.has(DamageKind::MagicMissile) || species.has(DamageKind::RandomBreath) ||
        species.name == "baby gray dragon") {
        all.emplace_back("magic");
    }
    return {std::move(all)};
}

doc::Cell gifts_cell(const Game& game, const Species& species) {
    const auto gifts = corpse_gifts(game, species);
    if (!gifts) {
        return {};
    }
    std::vector<std::string> names;
    doc::Inlines shown;
    for (const auto& [name, chance] : *gifts) {
        names.push_back(name);
        shown.insert(shown.end(), {doc::Text{name}, doc::Chance{chance}});
    }
    return cited({std::move(names), std::move(shown)}, game, "eat-corpse/gain");
}

doc::Cell share_of_class(const Game& game, const ItemKind& item) {
    long total = 0;
    for (const ItemKind& other : game.items()) {
        total += other.item_class == item.item_class ? other.frequency : 0;
    }
    // The game sets the chances of gems anew for each level.
    if (total == 0 || item.item_class == ItemClass::Gem) {
        return {};
    }
    return {doc::Chance{fraction(item.frequency, total)}};
}

std::optional<int> ink_for(const Game& game, const ItemKind& item) {
    if (game.find_citation("ink/rule") == nullptr || item.bare_name == "blank paper" || item.bare_name == "mail") {
        return std::nullopt;
    }
    if (item.item_class == ItemClass::Scroll) {
        return scroll_ink(item);
    }
    const bool is_spell = item.item_class == ItemClass::Spellbook && !item.spell_school.empty();
    return is_spell ? std::optional(10 * item.spell_level) : std::nullopt;
}

std::optional<std::pair<long, long>> charges_when_made(const Game& game, const ItemKind& item) {
    if (item.item_class != ItemClass::Wand || game.find_citation("new-wand/charges") == nullptr) {
        return std::nullopt;
    }
    if (item.bare_name == "wishing") {
        return {{1, game[setting::most_wishes]}};
    }
    if (item.bare_name == "stasis") {
        return {{3, 6}};
    }
    return item.direction == Direction::NonDirectional ? std::pair(11L, 15L) : std::pair(4L, 8L);
}

} // namespace

pages::FactSheet facts_in_play(const Game& game, const Species& species) {
    const std::optional<int> level = level_in_play(game, species);
    const bool is_random = !species.has(Generation::NotRandom) && !species.has(Generation::Unique);
    return {{"level-in-play", tr("Level"), known_figure(level)},
            {"frequency-in-play", tr("Frequency"), known_figure(is_random ? species.frequency : 0)},
            {"all-resistances", tr("Resistances"), all_resistances(game, species)},
            {"corpse-gives", tr("Resistances conveyed"), gifts_cell(game, species)},
            {"least-experience", tr("Experience"),
             known_figure(kill_experience(game, species, level.value_or(species.level), true))}};
}

pages::FactSheet facts_in_play(const Game& game, const ItemKind& item) {
    doc::Cell least;
    doc::Cell most;
    doc::Cell range;
    if (const auto charges = charges_when_made(game, item)) {
        const auto [low, high] = *charges;
        least = cited({low}, game, "new-wand/charges");
        most = cited({high}, game, "new-wand/charges");
        range =
            cited({std::to_string(low) + (low == high ? "" : '-' + std::to_string(high))}, game, "new-wand/charges");
    }
    const std::string hands = item.has(ItemFlag::TwoHanded) ? "two-handed" : "one-handed";
    return {{"share", tr("Relative probability"), share_of_class(game, item)},
            {"ink", tr("Ink"), cited(known_figure(ink_for(game, item)), game, "ink/rule")},
            {"least-charges", tr("Fewest charges"), least},
            {"most-charges", tr("Most charges"), most},
            {"charges", tr("Charges"), range},
            {"hands", tr("Hands"), item.small_damage.empty() ? doc::Cell{} : doc::Cell{hands}},
            {"table-appearance", tr("Appearance in the table"), {item.appearance}},
            {"first-property", tr("First property"), {item.properties.texts()}}};
}

pages::FactSheet facts_in_play(const Game& game, const Artifact& artifact) {
    // Several variants give artifacts weights and materials of their own.
    const ItemKind* base = game.info().official ? game.find_item(artifact.base_item) : nullptr;
    if (base == nullptr) {
        return {{"base-weight", tr("Weight"), {}}, {"base-material", tr("Material"), {}}};
    }
    return {{"base-weight", tr("Weight"), {long{base->weight}, {}, {base->source}}},
            {"base-material", tr("Material"),
             base->material_shuffled ? doc::Cell{} : doc::Cell{base->material.text(), {}, {base->source}}}};
}

} // namespace wiki
} // namespace farlook
