#include "model/pages/fact_sheets.h"

#include "model/document/cells.h"
#include "model/game/experience.h"
#include "model/game/shuffled_looks.h"
#include "model/pages/cells.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <limits>

namespace farlook::pages {
namespace {

doc::Cell figure_cell(int number, bool applies = true) {
    return applies ? doc::number_cell(number) : doc::Cell{};
}

doc::Cell figure_cell(const std::optional<int>& number) {
    return figure_cell(number.value_or(0), number.has_value());
}

class SheetMaker {
public:
    explicit SheetMaker(const std::string& name) {
        constexpr std::size_t most_facts = 27;
        sheet.reserve(most_facts);
        add("name", tr("Name"), doc::link_cell(name));
        add("symbol", tr("Symbol"), {});
    }

    void add(const char* key, Phrase label, doc::Cell cell) {
        sheet.push_back({key, std::move(label), std::move(cell)});
    }

    FactSheet sheet;
};

doc::Glyph glyph_on(const FactSheet& sheet) {
    return std::get<doc::Glyph>(sheet[1].cell.shown.front());
}

} // namespace

FactSheet FactSheets::of(const ItemKind& item) const {
    const bool is_armor = item.item_class == ItemClass::Armor;
    const bool is_book = item.item_class == ItemClass::Spellbook;
    const bool is_food = item.item_class == ItemClass::Food;
    // The table has no one figure for these: it is the monster's.
    const bool follows_species = item.name == "corpse" || item.name == "statue";
    const doc::Cell by_species{{}, {doc::Text{tr("depends on the monster"), doc::Style::Muted}}};
    SheetMaker facts(item.name);
    facts.add("class", tr("Class"), text_cell(item.item_class.text()));
    facts.add("appearance", tr("Appearance"), item.is_shuffled() ? random_cell() : text_cell(item.appearance));
    facts.add("color", tr("Color"), has_fixed_color(game_, item) ? text_cell(item.color) : random_cell());
    facts.add("price", tr("Price"), figure_cell(item.price));
    facts.add("weight", tr("Weight"), {long{item.weight}, follows_species ? by_species.shown : doc::Inlines()});
    facts.add("material", tr("Material"),
              has_fixed_material(game_, item) ? text_cell(item.material.text()) : random_cell());
    facts.add("frequency", tr("Frequency"), figure_cell(item.frequency));
    facts.add("slot", tr("Slot"), text_cell(item.slot.text()));
    facts.add("base-ac", tr("Base AC"), figure_cell(item.base_ac, is_armor));
    facts.add("magic-cancellation", tr("Magic cancellation"), figure_cell(item.magic_cancellation, is_armor));
    const bool is_whole_damage = amendments_.knows_extra_damage();
    facts.add("small-damage", is_whole_damage ? tr("Damage (small)") : tr("Base die (small)"),
              dice_cell(item.small_damage));
    facts.add("large-damage", is_whole_damage ? tr("Damage (large)") : tr("Base die (large)"),
              dice_cell(item.large_damage));
    facts.add("to-hit", tr("To hit"), figure_cell(item.to_hit, !item.small_damage.empty()));
    facts.add("skill", tr("Skill"), text_cell(item.skill));
    facts.add("properties", tr("Properties"), {item.properties.texts()});
    facts.add("nutrition", tr("Nutrition"), figure_cell(item.nutrition, is_food));
    if (item.name == "corpse" || item.name == "tin") {
        facts.sheet.back().cell.shown = by_species.shown;
    }
    facts.add("delay", tr("Delay"), figure_cell(item.delay, is_armor || is_book || is_food));
    facts.add("spell-level", tr("Spell level"), figure_cell(item.spell_level, is_book));
    facts.add("spell-school", tr("Spell school"), text_cell(item.spell_school));
    facts.add("direction", tr("Direction"), text_cell(item.direction.text()));
    std::vector<std::string> flags = item.flags.texts();
    if (item.is_shuffled()) {
        std::erase(flags, spelling(ItemFlag::Tough));
    }
    facts.add("flags", tr("Flags"), {std::move(flags)});
    return finished(std::move(facts.sheet), item.name, {item.symbol});
}

FactSheet FactSheets::of(const Species& species) const {
    std::vector<std::string> attacks;
    attacks.reserve(species.attacks.size());
    for (const Attack& attack : species.attacks) {
        attacks.push_back(attack.text());
    }
    SheetMaker facts(species.name);
    facts.add("class", tr("Class"), text_cell(species.class_name));
    facts.add("color", tr("Color"), text_cell(species.color));
    facts.add("level", tr("Level"), figure_cell(species.level));
    facts.add("difficulty", tr("Difficulty"), figure_cell(species.difficulty));
    facts.add("experience", tr("Experience"),
              figure_cell(kill_experience(game_, species, level_in_play(game_, species).value_or(species.level))));
    if (const Source* formula = game_.find_citation(experience_citation)) {
        facts.sheet.back().cell.sources = {*formula};
    }
    facts.add("speed", tr("Speed"), figure_cell(species.speed));
    facts.add("ac", tr("AC"), figure_cell(species.ac));
    facts.add("magic-resistance", tr("Magic resistance"), figure_cell(species.magic_resistance));
    facts.add("alignment", tr("Alignment"), figure_cell(species.alignment));
    if (species.alignment == std::numeric_limits<signed char>::min()) {
        facts.sheet.back().cell.shown = {doc::Text{tr("unaligned")}};
    }
    facts.add("frequency", tr("Frequency"), figure_cell(species.frequency));
    facts.add("genocidable", tr("Genocidable"), {species.has(Generation::Genocidable)});
    facts.add("attacks", tr("Attacks"), {std::move(attacks)});
    facts.add("weight", tr("Weight"), figure_cell(species.weight));
    facts.add("nutrition", tr("Nutrition"), figure_cell(species.nutrition));
    facts.add("size", tr("Size"), text_cell(species.size.text()));
    facts.add("resistances", tr("Resistances"), {species.resistances.texts()});
    facts.add("conveys", tr("Listed as conveying"), {species.conveys.texts()});
    facts.add("traits", tr("Traits"), {species.traits.texts()});
    facts.add("generation", tr("Generation"), {species.generation.texts()});
    facts.add("sound", tr("Sound"), text_cell(species.sound.text()));
    facts.add("flies", tr("Flies"), {species.has(Trait::Flies)});
    facts.add("swims", tr("Swims"), {species.has(Trait::Swims)});
    facts.add("breathless", tr("Breathless"), {species.has(Trait::Breathless)});
    facts.add("limbless", tr("Limbless"), {species.has(Trait::Limbless)});
    return finished(std::move(facts.sheet), species.name, {species.symbol, {}, species.name});
}

FactSheet FactSheets::of(const Artifact& artifact) const {
    const ItemKind* base = game_.find_item(artifact.base_item);
    const bool attacks = artifact.attack != DamageKind::None;
    SheetMaker facts(artifact.name);
    facts.add("base-item", tr("Base item"), doc::link_cell(artifact.base_item));
    facts.add("alignment", tr("Alignment"), text_cell(artifact.alignment.text()));
    facts.add("role", tr("Role"), text_cell(artifact.role));
    facts.add("race", tr("Race"), text_cell(artifact.race));
    facts.add("quest", tr("Quest artifact"), {artifact.quest});
    facts.add("price", tr("Price"), figure_cell(artifact.price));
    facts.add("attack", tr("Attack"), text_cell(artifact.attack.text()));
    facts.add("to-hit-die", tr("To-hit die"), figure_cell(artifact.to_hit_die, attacks));
    facts.add("damage-die", tr("Damage die"), figure_cell(artifact.damage_die, attacks));
    if (attacks && artifact.damage_die == 0 && game_.info().official) {
        facts.sheet.back().cell.shown = {doc::Text{tr("double damage")}};
    }
    facts.add("targets", tr("Only against"), {artifact.targets});
    facts.add("wielded", tr("When wielded or worn"), {artifact.wielded.texts()});
    facts.add("carried", tr("When carried"), {artifact.carried.texts()});
    facts.add("invoke", tr("When invoked"), text_cell(artifact.invoke));
    facts.add("gift-value", tr("Least sacrifice for a gift"), figure_cell(artifact.gift_value));
    facts.add("flags", tr("Flags"), {artifact.flags.texts()});
    const doc::Glyph glyph{base ? base->symbol : ' ', base && has_fixed_color(game_, *base) ? base->color : ""};
    return finished(std::move(facts.sheet), artifact.name, glyph);
}

doc::Glyph FactSheets::glyph(const ItemKind& item) const {
    return amendments_.touch(item.name) ? glyph_on(of(item))
                                        : doc::Glyph{item.symbol, has_fixed_color(game_, item) ? item.color : ""};
}

doc::Glyph FactSheets::glyph(const Species& species) const {
    return amendments_.touch(species.name) ? glyph_on(of(species))
                                           : doc::Glyph{species.symbol, species.color, species.name};
}

doc::Glyph FactSheets::glyph(const Artifact& artifact) const {
    return glyph_on(of(artifact));
}

FactSheet FactSheets::finished(FactSheet sheet, const std::string& name, doc::Glyph glyph) const {
    amendments_.apply(name, sheet);
    for (const doc::Fact& fact : sheet) {
        if (fact.key == "color") {
            glyph.color = doc::plain_text(fact.cell.value);
        }
    }
    sheet[1].cell = {std::string(1, glyph.symbol), {std::move(glyph)}};
    return sheet;
}

std::vector<std::string> FactSheets::properties(const ItemKind& item) const {
    const doc::Cell* written = amendments_.replacement(item.name, "properties");
    return written ? members_of(written->value) : item.properties.texts();
}

const doc::Cell& cell_in(const FactSheet& sheet, std::string_view key) {
    std::vector<std::string> keys;
    for (const doc::Fact& fact : sheet) {
        if (fact.key == key) {
            return fact.cell;
        }
        keys.push_back(fact.key);
    }
    throw BadInput(unknown_name(tr("column"), key, keys));
}

} // namespace farlook::pages
