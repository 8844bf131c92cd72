#include "model/hero/hero_document.h"

#include "model/document/cells.h"
#include "model/game/word_title.h"
#include "model/reading/hero/hero_fields.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

doc::Value stated(const std::string& text) {
    return text.empty() ? doc::Value() : text;
}

template <class Number>
doc::Value stated(const std::optional<Number>& number) {
    return number ? doc::Value(long{*number}) : doc::Value();
}

doc::Value stated(const std::optional<CurseStatus>& status) {
    return status ? doc::Value(std::string(curse_status_name(*status))) : doc::Value();
}

doc::Value stated_end(const std::optional<PriceRange>& range, long PriceRange::* end) {
    return range ? doc::Value((*range).*end) : doc::Value();
}

doc::Value flagged(bool shown) {
    return shown ? doc::Value(true) : doc::Value();
}

doc::Cell kind_cell(const ItemLine& line) {
    if (line.kind() != nullptr) {
        return doc::link_cell(line.artifact != nullptr ? line.artifact->name : line.kind()->name);
    }
    return {{}, {doc::Text{tr("one of %1 kinds").arg(static_cast<long>(line.candidates.size())), doc::Style::Muted}}};
}

void add_inventory_rows(doc::Table& table, const Hero& hero, const std::vector<HeroItem>& items,
                        const std::string& container) {
    for (const HeroItem& item : items) {
        const ItemLine& line = item.line;
        const auto status =
            hero.role == "priest" ? line.curse_status.value_or(CurseStatus::Uncursed) : line.evident_curse_status();
        table.rows.push_back({{{line.text}, kind_cell(line), {stated(status)}, {stated(container)}}});
        const std::string name = line.kind() != nullptr ? line.kind()->name : line.appearance;
        add_inventory_rows(table, hero, item.contents, line.letter != '\0' ? line.letter + (" - " + name) : name);
    }
}

} // namespace

doc::Document hero_document(const Hero& hero) {
    doc::Document document{hero.name.empty() ? tr("My hero") : hero.name, {hero.game}};
    doc::FactBox box{.kind = "hero", .name = hero.name};
    std::vector<Phrase> unknown;
    for (const HeroField& field : hero_fields()) {
        if (const std::string text = field.text(hero); !text.empty()) {
            doc::Cell cell{text};
            if (field.key != "name" && field.key != "spells") {
                cell.shown = {doc::Text{field.list != nullptr ? word_titles(split(text, ',')) : word_title(text)}};
            }
            box.facts.push_back({std::string(field.key), field.title, std::move(cell)});
        } else if (field.key != "name" && field.key != "form" && !field.rarely_known) {
            unknown.emplace_back(std::string(field.key));
        }
    }
    if (!box.facts.empty()) {
        document.blocks.emplace_back(std::move(box));
    }
    if (!unknown.empty()) {
        document.blocks.emplace_back(
            doc::paragraph(tr("Not known: %1.").arg(Phrase::list(unknown)), doc::Style::Muted));
    }
    std::vector<Phrase> stale;
    for (const auto& [subject, turn] : hero.last_seen) {
        const auto fields = hero_fields();
        const auto field = std::find_if(fields.begin(), fields.end(),
                                        [&key = subject](const HeroField& one) { return one.key == key; });
        const Phrase title = field != fields.end() ? field->title : tr("Inventory");
        stale.push_back(turn > 0 ? tr("%1 (last seen on turn %2)").arg(title).arg(turn) : title);
    }
    if (!stale.empty()) {
        document.blocks.emplace_back(doc::paragraph(tr("May have changed unseen: %1.").arg(Phrase::list(stale, "; "))));
    }
    if (!hero.unread.empty()) {
        doc::Table table{tr("Lines that were not read"),
                         {{"number", tr("Line")}, {"text", tr("Text")}, {"why", tr("Why")}}};
        for (const UnreadLine& line : hero.unread) {
            table.rows.push_back({{doc::number_cell(line.number), {line.text}, doc::phrase_cell(line.reason)}});
        }
        document.blocks.emplace_back(std::move(table));
    }
    if (!hero.inventory.empty()) {
        doc::Table table{tr("Inventory"),
                         {{"line", tr("Item")},
                          {"name", tr("Kind")},
                          {"curse-status", tr("Curse status")},
                          {"container", tr("Container")}}};
        add_inventory_rows(table, hero, hero.inventory, {});
        document.blocks.emplace_back(std::move(table));
    }
    return document;
}

Phrase hero_summary(const Hero& hero) {
    std::vector<Phrase> parts{hero.name.empty() ? tr("My hero") : Phrase(hero.name)};
    if (hero.turn) {
        parts.push_back(tr("turn %1").arg(*hero.turn));
    }
    if (hero.hit_points && hero.maximum_hit_points) {
        parts.push_back(tr("%1 of %2 hit points").arg(*hero.hit_points).arg(*hero.maximum_hit_points));
    }
    for (const std::string& condition : hero.conditions.value_or(Words())) {
        parts.push_back(word_title(condition));
    }
    const auto count = static_cast<long>(hero.inventory.size());
    const auto seen = hero.last_seen.find("inventory");
    if (count == 0 || (seen != hero.last_seen.end() && seen->second == 0)) {
        parts.push_back(tr("show your inventory to bring it up to date"));
    } else {
        parts.push_back(seen == hero.last_seen.end()
                            ? tr("items: %1").arg(count)
                            : tr("items: %1 (last listed on turn %2)").arg(count).arg(seen->second));
    }
    if (hero.last_prayer > 0) {
        parts.push_back(tr("prayed on turn %1").arg(hero.last_prayer.value_or(0)));
    }
    return Phrase::list(std::move(parts));
}

std::vector<doc::Fact> item_line_facts(const ItemLine& line) {
    const auto erosion = [](int degree) { return degree > 0 ? doc::Value(long{degree}) : doc::Value(); };
    return {
        {"name", tr("Name"), {line.kind() != nullptr ? doc::Value(line.kind()->name) : doc::Value()}},
        {"appearance", tr("Appearance"), {stated(line.appearance)}},
        {"quantity", tr("Quantity"), {long{line.quantity}}},
        {"curse-status", tr("Curse status"), {stated(line.curse_status)}},
        {"enchantment", tr("Enchantment"), {stated(line.enchantment)}},
        {"charges", tr("Charges"), {stated(line.charges)}},
        {"worn", tr("Being worn"), {line.worn || line.letter != '\0' ? doc::Value(line.worn) : doc::Value()}},
        {"price", tr("Price"), {stated(line.price)}},
        {"letter", tr("Slot letter"), {stated(line.letter == '\0' ? std::string() : std::string{line.letter})}},
        {"recharges", tr("Recharges"), {stated(line.recharges)}},
        {"wielded", tr("Wielded"), {flagged(line.wielded)}},
        {"artifact", tr("Artifact"), {stated(line.artifact != nullptr ? line.artifact->name : std::string())}},
        {"monster", tr("Monster"), {stated(line.species != nullptr ? line.species->name : std::string())}},
        {"called", tr("Called"), {stated(line.called)}},
        {"named", tr("Named"), {stated(line.named)}},
        {"erosion", tr("Rusty, burnt or cracked"), {erosion(line.erosion)}},
        {"secondary-erosion", tr("Corroded or rotted"), {erosion(line.secondary_erosion)}},
        {"erodeproof", tr("Erodeproof"), {flagged(line.erodeproof)}},
        {"greased", tr("Greased"), {flagged(line.greased)}},
        {"diluted", tr("Diluted"), {flagged(line.diluted)}},
        {"poisoned", tr("Poisoned"), {flagged(line.poisoned)}},
        {"contents", tr("Stacks inside"), {stated(line.contained)}},
        {"buy-low", tr("Lowest price asked"), {stated_end(line.buy_quote, &PriceRange::low)}},
        {"buy-high", tr("Highest price asked"), {stated_end(line.buy_quote, &PriceRange::high)}},
        {"sell-low", tr("Lowest price offered"), {stated_end(line.sell_quote, &PriceRange::low)}},
        {"sell-high", tr("Highest price offered"), {stated_end(line.sell_quote, &PriceRange::high)}},
        {"material", tr("Material"), {stated(std::string(line.material))}},
        {"scales", tr("Melded scales"), {stated(line.scales != nullptr ? line.scales->name : std::string())}},
    };
}

doc::Document item_line_document(const Game& game, const ItemLine& line) {
    doc::FactBox box{.kind = "item line", .name = line.text, .facts = item_line_facts(line)};
    std::erase_if(box.facts,
                  [](const doc::Fact& fact) { return std::holds_alternative<std::monostate>(fact.cell.value); });
    doc::Document document{line.text, {game.id()}, {std::move(box)}};
    if (line.kind() == nullptr) {
        doc::Table table{tr("It may be"),
                         {{"name", tr("Name")}, {"price", tr("Base price")}, {"weight", tr("Weight")}}};
        for (const ItemKind* kind : line.candidates) {
            table.rows.push_back(
                {{doc::link_cell(kind->name), doc::number_cell(kind->price), doc::number_cell(kind->weight)},
                 {kind->source}});
        }
        document.blocks.emplace_back(std::move(table));
    }
    return document;
}

} // namespace farlook
