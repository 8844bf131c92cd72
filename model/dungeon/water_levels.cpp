#include "model/dungeon/water_levels.h"

#include "model/document/cells.h"
#include "model/dungeon/levels.h"
#include "model/dungeon/looks.h"

namespace farlook::dungeon {
namespace {

constexpr std::string_view tabled_liquids = "P}WLI";

doc::Row water_level_row(const Game& game, const LevelLayout& layout) {
    doc::Row row{{{layout.name}, doc::phrase_cell(layout_title(game, layout))}, {layout.source}};
    std::vector<std::string> possible;
    std::vector<Phrase> varying;
    std::vector<Phrase> notes;
    for (const char terrain : std::string(tabled_liquids) + 'Z') {
        const TerrainCount count = layout.count(terrain);
        const Phrase name = terrain_look(terrain).name;
        if (terrain != 'Z') {
            row.cells.push_back(doc::number_cell(count.drawn));
        }
        if (count.most > 0) {
            possible.push_back(name.english());
        }
        if (count.least != count.most) {
            varying.push_back(name);
        } else if (count.most == 0 && count.drawn > 0) {
            notes.push_back(tr("What is drawn as %1 is always replaced.").arg(name));
        }
    }
    if (!varying.empty()) {
        notes.push_back(tr("Varies from game to game: %1.").arg(Phrase::list(varying)));
    }
    // The flag does not reach ice with which a level is merely filled, so such a level may have both kinds.
    if (layout.count('I').most > 0 && (!layout.has("icedpools") || layout.surroundings == "cavern")) {
        notes.push_back(layout.has("icedpools") ? tr("The ice melts to pool.") : tr("The ice melts to moat."));
    }
    row.cells.push_back({possible});
    row.cells.push_back(notes.empty() ? doc::Cell() : doc::phrase_cell(Phrase::list(notes, " ")));
    return row;
}

} // namespace

doc::Table water_levels(const Game& game) {
    doc::Table table{{},
                     {{"level", tr("Level file")},
                      {"place", tr("Place")},
                      {"pool", tr("Pool")},
                      {"moat", tr("Moat")},
                      {"water", tr("Water")},
                      {"lava", tr("Lava")},
                      {"ice", tr("Ice")},
                      {"terrain", tr("Can have")},
                      {"note", tr("Note")}}};
    for (const LevelLayout& layout : game.layouts()) {
        table.rows.push_back(water_level_row(game, layout));
    }
    return table;
}

} // namespace farlook::dungeon
