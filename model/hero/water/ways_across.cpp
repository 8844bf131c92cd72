#include "model/hero/water/ways_across.h"

#include "model/document/cells.h"
#include "model/hero/water/fall_in.h"
#include "model/hero/water/way.h"
#include "model/text/errors.h"

namespace farlook {
namespace {

doc::Cell readiness_cell(Readiness readiness) {
    const auto cell = [](std::string key, Phrase shown) {
        return doc::Cell{std::move(key), {doc::Text{std::move(shown)}}};
    };
    switch (readiness) {
    case Readiness::Now:
        return cell("possible-now", tr("possible now"));
    case Readiness::Risky:
        return cell("risky", tr("risky"));
    case Readiness::Missing:
        return cell("missing-something", tr("missing something"));
    default:
        return cell("useless-here", tr("useless here"));
    }
}

doc::Row way_row(const Way& way) {
    const Readiness readiness = way.readiness();
    doc::Row row{{readiness_cell(readiness), {way.key, {doc::Text{way.title}}}, {}, {}, {}, {}}, way.sources};
    if (way.question) {
        row.cells[1].shown = {*way.question};
    }
    if (readiness == Readiness::Useless) {
        return row;
    }
    if (way.chance) {
        row.cells[2] = doc::chance_cell(way.chance->low);
        row.cells[3] = doc::chance_cell(way.chance->high);
    }
    const Means& means = way.means;
    std::vector<Phrase> notes;
    if (!means.using_what.empty()) {
        notes.push_back(tr("Use %1.").arg(Phrase::list(means.using_what, " + ")));
    }
    notes.insert(notes.end(), means.remarks.begin(), means.remarks.end());
    row.cells[4] = doc::phrase_cell(Phrase::list(means.lacking, " + "));
    row.cells[5] = doc::phrase_cell(Phrase::list(std::move(notes), " "));
    return row;
}

doc::Table ways_table(Phrase caption, std::vector<Way> ways) {
    std::stable_sort(ways.begin(), ways.end(),
                     [](const Way& left, const Way& right) { return left.readiness() < right.readiness(); });
    doc::Table table{.caption = std::move(caption),
                     .columns = {{"status", tr("Status")},
                                 {"way", tr("Way")},
                                 {"lowest", tr("At least")},
                                 {"highest", tr("At most")},
                                 {"needs", tr("Needs")},
                                 {"notes", tr("Notes")}}};
    std::transform(ways.begin(), ways.end(), std::back_inserter(table.rows), way_row);
    return table;
}

} // namespace

doc::Document ways_across_document(const Game& game, const Hero& hero, const Site& site) {
    if (!knows_water(game)) {
        throw Unsupported(tr("Farlook does not know the water of %1; try an official release").arg(game.name()));
    }
    const Hero understood = with_evident_curses(hero);
    const Shore shore(game, understood, site);
    doc::Document document{.title = tr("Ways across"), .games = {game.id()}};
    document.blocks.emplace_back(doc::paragraph(tr("Terrain: %1. Place: %2.").arg(site.terrain).arg(site.place)));
    document.blocks.emplace_back(ways_table(tr("To cross, with the chance that it works"), ways_to_cross(shore)));
    if (std::vector<Way> ways = ways_to_retrieve(shore); !ways.empty()) {
        document.blocks.emplace_back(
            ways_table(tr("To retrieve an item, with the chance that it works"), std::move(ways)));
    } else {
        document.blocks.emplace_back(
            doc::paragraph(tr("Farlook does not know how to retrieve items from this terrain.")));
    }
    document.blocks.emplace_back(doc::paragraph(tr("Spells count only if your text lists them. Pets are not known, and "
                                                   "sea monsters are left out: see eel-attack."),
                                                doc::Style::Muted));
    return document;
}

} // namespace farlook
