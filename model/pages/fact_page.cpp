#include "model/document/cells.h"
#include "model/game/shuffled_looks.h"
#include "model/pages/cells.h"
#include "model/pages/monsters/briefing.h"
#include "model/pages/offers/offered_odds.h"
#include "model/pages/page_parts.h"
#include "model/pages/plain_facts.h"
#include "model/wiki/facts_in_play.h"
#include "model/wiki/subject.h"

#include <algorithm>
#include <type_traits>

namespace farlook::pages {
namespace {

/// Links those members of a list that have a page.
void link_members(doc::Cell& cell, const Renderer& renderer) {
    const std::vector<std::string> members = members_of(cell.value);
    cell.shown = page_links(members);
    for (doc::Inline& part : cell.shown) {
        const auto* link = std::get_if<doc::Link>(&part);
        if (link && renderer.knowledge().pages_spelled(renderer.game(), link->target).empty()) {
            part = doc::Text{link->target};
        }
    }
}

template <class Fact>
void add_fact_box(doc::Document& page, Renderer& renderer, const Fact& fact, std::string kind) {
    // The box's heading shows the first two, and its traits the others.
    const std::vector<std::string_view> repeats = {"name", "symbol", "flies", "swims", "breathless", "limbless"};
    FactSheet sheet = renderer.sheets().of(fact);
    if constexpr (std::is_same_v<Fact, Species>) {
        put_in_plain_words(sheet, fact.attacks, renderer.game());
    } else {
        put_in_plain_words(sheet, {}, renderer.game());
    }
    doc::FactBox box{std::move(kind), fact.name, std::get<doc::Glyph>(sheet[1].cell.shown.front()), {}, {fact.source}};
    for (doc::Fact& entry : sheet) {
        if (entry.key == "properties" || entry.key == "wielded" || entry.key == "carried") {
            link_members(entry.cell, renderer);
        }
        if (std::count(repeats.begin(), repeats.end(), entry.key) == 0 && !doc::plain_text(entry.cell).empty()) {
            box.facts.push_back(std::move(entry));
        }
    }
    box.wiki_facts = wiki::facts_in_play(renderer.game(), fact);
    page.subject = page.subject.value_or(wiki::subject_of(renderer.game(), fact));
    page.blocks.emplace_back(std::move(box));
    if (doc::Inlines note = renderer.sheets().amendments().variation_note(fact.name); !note.empty()) {
        page.blocks.emplace_back(doc::Paragraph{std::move(note)});
    }
}

void add_description(doc::Document& page, Renderer& renderer, const std::string& name) {
    const std::optional<Description> description = renderer.knowledge().description(renderer.game(), name);
    if (!description) {
        page.blocks.emplace_back(doc::paragraph(
            tr("Farlook has only the figures from the tables of %1. The game's code may add damage or other effects.")
                .arg(renderer.game().name()),
            doc::Style::Muted));
        return;
    }
    doc::Paragraph text{renderer.inlines(description->text)};
    add_citations(text.content, description->sources);
    page.blocks.emplace_back(std::move(text));
    doc::List states;
    const auto add_state = [&](const Phrase& label, const std::string& effect) {
        if (!effect.empty()) {
            doc::Inlines line = renderer.inlines(effect);
            line.insert(line.begin(), {doc::Text{label, doc::Style::Strong}, doc::Text{": "}});
            states.items.push_back({std::move(line)});
        }
    };
    add_state(tr("Blessed"), description->blessed);
    add_state(tr("Uncursed"), description->uncursed);
    add_state(tr("Cursed"), description->cursed);
    add_state(tr("Confused"), description->confused);
    if (!states.items.empty()) {
        page.blocks.emplace_back(std::move(states));
    }
}

void add_links_section(doc::Document& page, Phrase heading, const std::vector<std::string>& names) {
    if (!names.empty()) {
        page.blocks.emplace_back(doc::Heading{std::move(heading)});
        page.blocks.emplace_back(doc::Paragraph{page_links(names)});
    }
}

} // namespace

void add_item(doc::Document& page, Renderer& renderer, const ItemKind& item) {
    add_fact_box(page, renderer, item, item.item_class.text());
    add_description(page, renderer, item.name);
    add_odds(page, renderer, offers_for(item));
    std::vector<std::string> artifacts;
    for (const Artifact& artifact : renderer.game().artifacts()) {
        if (artifact.base_item == item.name) {
            artifacts.push_back(artifact.name);
        }
    }
    add_links_section(page, tr("Artifacts"), artifacts);
}

void add_monster(doc::Document& page, Renderer& renderer, const std::string& name) {
    const Game& game = renderer.game();
    const doc::List briefing = briefing_on(renderer, game.monster(name));
    if (!briefing.items.empty()) {
        page.blocks.emplace_back(briefing);
    }
    if (briefing.items.empty() || renderer.knowledge().description(game, name)) {
        add_description(page, renderer, name);
    }
    bool conveys = false;
    for (const Species& species : game.monsters()) {
        if (species.name == name) {
            add_fact_box(page, renderer, species, "monster");
            conveys = conveys || !species.conveys.empty();
        }
    }
    if (conveys && briefing.items.empty()) {
        page.blocks.emplace_back(doc::paragraph(
            tr("The game lists what a corpse conveys, but eating it may give none of that, and may not be safe."),
            doc::Style::Muted));
    }
    add_odds(page, renderer, offers_for(game, game.monster(name)), renderer.hero());
}

void add_artifact(doc::Document& page, Renderer& renderer, const Artifact& artifact) {
    add_fact_box(page, renderer, artifact, "artifact");
    add_description(page, renderer, artifact.name);
    add_odds(page, renderer, offers_for(artifact));
}

void add_appearance(doc::Document& page, Renderer& renderer, const std::string& unidentified_name) {
    const std::vector<ItemKind>& items = renderer.game().items();
    const auto bearer = std::find_if(items.begin(), items.end(), [&](const ItemKind& item) {
        const std::vector<std::string> names = unidentified_names(item);
        return item.is_shuffled() && std::count(names.begin(), names.end(), unidentified_name) > 0;
    });
    doc::Table table{{}, {{"name", tr("Name")}, {"price", tr("Price")}}};
    for (const ItemKind& item : items) {
        if (bearer != items.end() && item.shuffle_group == bearer->shuffle_group) {
            table.rows.push_back(
                {{doc::link_cell(item.name), cell_in(renderer.sheets().of(item), "price")}, {item.source}});
        }
    }
    page.blocks.emplace_back(doc::paragraph(tr("This appearance is shuffled in each play. It may be any of these:")));
    page.blocks.emplace_back(std::move(table));
}

} // namespace farlook::pages
