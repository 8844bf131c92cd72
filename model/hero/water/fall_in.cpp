#include "model/hero/water/fall_in.h"

#include "model/document/cells.h"
#include "model/hero/water/drowning.h"
#include "model/hero/water/precautions.h"
#include "model/reading/notebook/noted_levels.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook {
namespace {

doc::Paragraph cited_paragraph(const Game& game, Phrase text, doc::Style style, const std::vector<std::string>& keys) {
    doc::Paragraph paragraph = doc::paragraph(std::move(text), style);
    std::set<Source> sources;
    for (const std::string& key : keys) {
        if (const Source* source = game.find_citation(key)) {
            sources.insert(*source);
        }
    }
    for (const Source& source : sources) {
        paragraph.content.emplace_back(doc::Citation{source});
    }
    return paragraph;
}

void add_outcome_rows(const Phrase& situation, const DrowningOdds& odds, doc::Table& table) {
    const auto add = [&](const Phrase& supposing, const auto& chances) {
        for (const Event& event : scenario_named("enter-water").events) {
            if (const auto found = chances.find(event.key); found != chances.end()) {
                const doc::Cell outcome{event.key, {doc::Text{event.title}}};
                table.rows.push_back({{doc::phrase_cell(situation), doc::phrase_cell(supposing), outcome,
                                       doc::chance_cell(found->second)}});
            }
        }
    };
    if (odds.best == odds.worst) {
        add(tr("any"), odds.best);
    } else {
        add(tr("best"), odds.best);
        add(tr("worst"), odds.worst);
    }
}

void add_drowning(const Game& game, const Hero& hero, const Site& site, doc::Document& document) {
    const Extremes extremes(game, hero);
    const DrowningOdds ashore = drowning_odds(extremes, site, true);
    const DrowningOdds adrift = drowning_odds(extremes, site, false);
    if (!ashore.unknown.empty()) {
        document.blocks.emplace_back(doc::paragraph(tr("You may drown: %1.").arg(ashore.unknown), doc::Style::Danger));
        return;
    }
    std::vector<std::string> keys = ashore.citation_keys;
    keys.insert(keys.end(), adrift.citation_keys.begin(), adrift.citation_keys.end());
    const Phrase verdict = tr("Your chance of drowning is %1 beside free land, and %2 with none in reach.")
                               .arg(ashore.of_drowning().as_chance())
                               .arg(adrift.of_drowning().as_chance());
    const bool deadly = ashore.of_drowning().high != 0;
    document.blocks.emplace_back(
        cited_paragraph(game, verdict, deadly ? doc::Style::Danger : doc::Style::Strong, keys));
    doc::Table table{.caption = tr("What becomes of you"),
                     .columns = {{"situation", tr("Situation")},
                                 {"case", tr("Case")},
                                 {"outcome", tr("Outcome")},
                                 {"chance", tr("Chance")}}};
    add_outcome_rows(tr("beside free land"), ashore, table);
    add_outcome_rows(tr("no land in reach"), adrift, table);
    document.blocks.emplace_back(std::move(table));
}

Phrase harm_phrase(WaterHarm harm) {
    switch (harm) {
    case WaterHarm::Blanked:
        return tr("it goes blank");
    case WaterHarm::Diluted:
        return tr("it is diluted");
    case WaterHarm::BecameWater:
        return tr("it turns to water");
    case WaterHarm::Rusted:
        return tr("it rusts");
    default:
        return tr("it is destroyed");
    }
}

void add_stack_rows(const std::vector<WetStack>& stacks, const HeroItem* container, doc::Table& table) {
    for (const WetStack& stack : stacks) {
        const auto add = [&](const Phrase& harm, const Range& chance) {
            table.rows.push_back({{{stack.item->line.text},
                                   {container == nullptr ? std::string() : container->line.text},
                                   doc::phrase_cell(harm),
                                   doc::chance_cell(chance.low),
                                   doc::chance_cell(chance.high)}});
        };
        if (stack.is_container) {
            add(tr("water gets in"), stack.leak);
        } else if (stack.harm.high != 0) {
            std::vector<Phrase> harms;
            std::transform(stack.harms.begin(), stack.harms.end(), std::back_inserter(harms), harm_phrase);
            add(Phrase::list(std::move(harms), " / "), stack.harm);
        }
        add_stack_rows(stack.contents, stack.item, table);
    }
}

void add_losses(const Game& game, const WetPack& pack, doc::Document& document) {
    const Phrase losses = pack.any_harm.high == 0
                              ? tr("If you go under, water harms nothing that is listed.")
                              : tr("If you go under, the chance that something is harmed is %1. Stacks harmed on "
                                   "average: %2.")
                                    .arg(pack.any_harm.as_chance())
                                    .arg(pack.expected.as_decimal());
    std::vector<std::string> keys = pack.citation_keys;
    keys.emplace_back("water-damage/rule");
    document.blocks.emplace_back(cited_paragraph(game, losses, doc::Style::Strong, keys));
    doc::Table table{.caption = tr("Containers and items at risk"),
                     .columns = {{"item", tr("Item")},
                                 {"container", tr("Container")},
                                 {"harm", tr("Harm")},
                                 {"lowest", tr("At least")},
                                 {"highest", tr("At most")}}};
    add_stack_rows(pack.stacks, nullptr, table);
    if (!table.rows.empty()) {
        document.blocks.emplace_back(std::move(table));
    }
}

void add_precautions(const Hero& hero, const WetPack& pack, doc::Document& document) {
    doc::Table table{.caption = tr("What would help most, in stacks saved on average"),
                     .columns = {{"precaution", tr("Precaution")},
                                 {"needs", tr("Needs")},
                                 {"lowest", tr("At least")},
                                 {"highest", tr("At most")}}};
    for (const Precaution& precaution : precautions(hero, pack)) {
        table.rows.push_back({{doc::phrase_cell(precaution.advice),
                               doc::phrase_cell(precaution.lacking),
                               {doc::Decimal{precaution.saved.low}},
                               {doc::Decimal{precaution.saved.high}}}});
    }
    if (!table.rows.empty()) {
        document.blocks.emplace_back(std::move(table));
    }
}

void note_unlisted_contents(const std::vector<HeroItem>& items, std::vector<Phrase>& notes) {
    for (const HeroItem& item : items) {
        if (has_unlisted_contents(item)) {
            notes.push_back(tr("What is in %1 is not listed, and so not counted.").arg(name_with_letter(item.line)));
        }
        note_unlisted_contents(item.contents, notes);
    }
}

std::vector<Phrase> fall_in_caveats(const Hero& hero) {
    std::vector<Phrase> notes{tr("Ranges and cases span whatever is unknown: curse status, identity and status.")};
    if (!hero.luck) {
        notes.push_back(tr("Your Luck is not known, so the ranges span -13 to 13. Give it to narrow them."));
    }
    if (!hero.intrinsics) {
        notes.push_back(tr("Your intrinsics are not known, so none is counted on."));
    }
    note_unlisted_contents(hero.inventory, notes);
    notes.push_back(tr("What is not shown as rustproof is taken to rust. Grease comes off in half of all dunkings."));
    notes.push_back(tr("The level allows teleporting unless the place or your branch forbids it. You are punished or "
                       "lame, and know a spell, only if your text shows it."));
    return notes;
}

} // namespace

bool knows_water(const Game& game) {
    return game.find_citation("ways-across/jump") != nullptr && game.support("enter-water") != Support::Unsupported;
}

Site hero_site(const Game& game, const Hero& hero, const std::string& terrain, const std::string& place) {
    const auto checked = [](const char* key, const Phrase& what, const std::string& typed,
                            const std::vector<std::string>& choices) {
        const std::string word = replaced(lower_case(simplified(typed)), " ", "-");
        if (std::find(choices.begin(), choices.end(), word) == choices.end()) {
            throw BadInput(tr("%1 (choices: %2)").arg(unknown_name(what, typed, choices)).arg(joined(choices, ", ")),
                           key);
        }
        return word;
    };
    const bool is_afloat =
        (terrain.empty() || lower_case(terrain) == "water") && rules::may_be_on_plane_of_water(hero.branch, hero.plane);
    const char* here = is_afloat ? "plane-of-water" : "ordinary";
    const std::string where =
        place.empty() ? here : checked("place", tr("place"), place, rules::place_parameter().choices);
    const char* usual = where == "plane-of-water" ? "water" : "moat";
    Site site = rules::checked_site(
        game, terrain.empty() ? usual : checked("terrain", tr("terrain"), terrain, {"pool", "moat", "water", "lava"}),
        where);
    site.no_teleport = place.empty() && noted_level_forbids_teleporting(hero);
    return site;
}

doc::Document fall_in_document(const Game& game, const Hero& as_read, const Site& site) {
    if (!knows_water(game)) {
        throw Unsupported(tr("Farlook does not know the water of %1; try an official release").arg(game.name()));
    }
    if (site.is("lava")) {
        throw BadInput(tr("lava is not water; ask enter-lava, or choose the terrain 'moat'"), "terrain");
    }
    const Hero hero = with_evident_curses(as_read);
    doc::Document document{.title = tr("If I fall in"), .games = {game.id()}};
    add_drowning(game, hero, site, document);
    const WetPack pack = wet_pack(game, hero);
    add_losses(game, pack, document);
    add_precautions(hero, pack, document);
    document.blocks.emplace_back(doc::bullet_list(fall_in_caveats(hero)));
    return document;
}

} // namespace farlook
