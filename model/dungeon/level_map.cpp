#include "model/dungeon/level_map.h"

#include "model/document/map.h"
#include "model/dungeon/levels.h"
#include "model/dungeon/looks.h"
#include "model/game/terrain.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <map>

namespace farlook::dungeon {
namespace {

constexpr int most_numbered_squares = 10;
using LookGrid = std::vector<std::vector<doc::MapKey>>;

template <class Rows>
void flip_rows(Rows& rows, Flips flips) {
    if (flips.vertical) {
        std::reverse(rows.begin(), rows.end());
    }
    for (std::size_t row = 0; flips.horizontal && row < rows.size(); ++row) {
        std::reverse(rows[row].begin(), rows[row].end());
    }
}

template <class Rows>
auto& square_in(Rows& rows, int column, int row) {
    return rows[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
}

/// Terrains that the game tells apart only by colour get the level files' letters, so that plain text tells them apart.
std::map<char, doc::MapKey> square_looks(const LevelLayout& layout) {
    const std::string squares = joined(layout.rows, "");
    std::string drawn = squares;
    for (const std::string& mixture : layout.mixtures) {
        drawn += mixture[1];
    }
    std::map<char, doc::MapKey> looks{{random_square, terrain_look(random_square)}};
    std::string taken;
    for (const char terrain : terrain_symbols) {
        if (drawn.find(terrain) != std::string::npos) {
            char& symbol = (looks[terrain] = terrain_look(terrain)).glyph.symbol;
            symbol = taken.find(symbol) == std::string::npos ? symbol : terrain;
            taken += symbol;
        }
    }
    for (const std::string& mixture : layout.mixtures) {
        std::vector<Phrase> names;
        for (const char terrain : mixture.substr(1)) {
            if (const Phrase name = terrain_look(terrain).name;
                std::find(names.begin(), names.end(), name) == names.end()) {
                names.push_back(name);
            }
        }
        doc::MapKey look = looks.at(mixture[1]);
        if (names.size() > 1) {
            const bool is_gray = look.glyph.color == "gray";
            look = {{look.glyph.symbol, is_gray ? "black" : look.glyph.color}, Phrase::list(names, " / ")};
        }
        looks[mixture.front()] = look;
    }
    return looks;
}

/// What is drawn later covers what is drawn earlier.
int drawing_order(const LevelFeature& feature) {
    const std::string& kind = feature.kind;
    return feature.name == "boulder" ? 4 : kind == "engraving" ? 0 : kind == "object" ? 1 : kind == "monster" ? 2 : 3;
}

bool is_in_sight(const LevelFeature& feature) {
    return !feature.has("contained") && !feature.has("carried") && feature.kind != "room" &&
           feature.kind != "drawbridge";
}

void put_on_square(doc::MapKey& square, const LevelFeature& feature, doc::MapKey look) {
    const bool keeps_terrain = feature.kind == "door" && square.glyph.symbol == 'S';
    if (keeps_terrain || (look.glyph.symbol == '\0' && square.glyph.symbol != '.')) {
        return;
    }
    if (look.glyph.symbol == '\0' || look.glyph.symbol == ' ') {
        look.glyph = look.glyph.symbol == ' ' ? doc::Glyph{'8', "gray"} : doc::Glyph{'.', "yellow"};
    }
    // What is covered is still named.
    if (square.glyph.symbol != '.' && feature.kind == "monster" && !square.page.empty()) {
        look.name = Phrase::list({look.name, " (", square.name, ")"}, "");
    }
    square = std::move(look);
}

/// Numbers the squares of which one holds something that is named.
void number_choices(LookGrid& grid, const Game& game, const LevelLayout& layout,
                    const std::vector<LevelFeature>& features) {
    std::map<std::vector<MapArea>, std::vector<Phrase>> choices;
    for (const LevelFeature& feature : features) {
        int squares = 0;
        for (const MapArea& area : feature.places) {
            squares += area.width * area.height;
        }
        if (squares < 2 || squares > most_numbered_squares || !is_in_sight(feature) || feature.kind == "door") {
            continue;
        }
        const doc::MapKey look = feature_look(game, layout, feature);
        if (!look.page.empty() &&
            std::ranges::find(choices[feature.places], look.name) == choices[feature.places].end()) {
            choices[feature.places].push_back(look.name);
        }
    }
    char number = '1';
    for (auto choice = choices.begin(); choice != choices.end() && number < '8'; ++choice, ++number) {
        for (const MapArea& area : choice->first) {
            for (int square = 0; square < area.width * area.height; ++square) {
                square_in(grid, area.left + square % area.width, area.top + square / area.width) = {
                    {number, "bright-green"}, tr("may hold: %1").arg(Phrase::list(choice->second))};
            }
        }
    }
}

} // namespace

std::vector<std::string> possible_flips(const LevelLayout& layout) {
    std::vector<std::string> names{"none"};
    if (layout.has("flips-horizontally")) {
        names.emplace_back("horizontal");
    }
    if (layout.has("flips-vertically")) {
        names.emplace_back("vertical");
    }
    if (names.size() == 3) {
        names.emplace_back("both");
    }
    return names;
}

Flips flips_named(const Game& game, const LevelLayout& layout, std::string_view name) {
    const std::vector<std::string> all{"horizontal", "vertical", "both", "none"};
    if (std::find(all.begin(), all.end(), name) == all.end()) {
        throw BadInput(unknown_name(tr("flip"), name, all), "flip");
    }
    const std::vector<std::string> possible = possible_flips(layout);
    if (std::find(possible.begin(), possible.end(), name) == possible.end()) {
        throw BadInput(possible.size() == 1
                           ? tr("%1 never flips %2").arg(game.name()).arg(layout.name)
                           : tr("%1 gives %2 only a %3 flip").arg(game.name()).arg(layout.name).arg(possible[1]),
                       "flip");
    }
    return {name == "horizontal" || name == "both", name == "vertical" || name == "both"};
}

doc::Map level_map(const Game& game, const LevelLayout& layout, const std::vector<LevelFeature>& features,
                   Flips flips) {
    const std::map<char, doc::MapKey> looks = square_looks(layout);
    LookGrid grid;
    for (const std::string& row : layout.rows) {
        std::vector<doc::MapKey>& squares = grid.emplace_back();
        squares.reserve(row.size());
        for (const char square : row) {
            squares.push_back(looks.at(square));
        }
    }
    number_choices(grid, game, layout, features);
    for (int order = 0; order <= 4; ++order) {
        for (const LevelFeature& feature : features) {
            if (drawing_order(feature) == order && feature.is_certain() && feature.has_fixed_place() &&
                is_in_sight(feature)) {
                if (doc::MapKey look = feature_look(game, layout, feature); !look.name.empty()) {
                    put_on_square(square_in(grid, feature.places[0].left, feature.places[0].top), feature,
                                  std::move(look));
                }
            }
        }
    }
    for (const LevelFeature& feature : features) {
        if (feature.kind == "trap" && !feature.is_certain() && feature.has_fixed_place()) {
            square_in(grid, feature.places[0].left,
                      feature.places[0].top) = {{'^', "black"}, tr("sometimes a trap"), "traps"};
        }
    }
    doc::Map map{.caption = layout_title(game, layout), .sources = {layout.source}};
    for (const std::vector<doc::MapKey>& squares : grid) {
        std::vector<std::size_t>& row = map.rows.emplace_back();
        for (const doc::MapKey& square : squares) {
            row.push_back(doc::add_key(map, square));
        }
    }
    flip_rows(map.rows, flips);
    return map;
}

std::vector<std::string> terrain_rows(const Game& game, const LevelLayout& layout,
                                      const std::vector<LevelFeature>& features, Flips flips) {
    std::vector<std::string> rows = layout.rows;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            rows[row][column] = layout.terrains_at(column, row).front();
        }
    }
    for (const LevelFeature& feature : features) {
        const bool is_marked =
            feature.kind == "trap" || feature.kind == "branch" || feature.kind == "portal" || feature.name == "boulder";
        if (is_marked && feature.is_certain() && feature.has_fixed_place()) {
            const char symbol = feature.kind == "trap" ? '^' : feature_look(game, layout, feature).glyph.symbol;
            char& square = square_in(rows, feature.places[0].left, feature.places[0].top);
            square = symbol != '\0' && square == '.' ? symbol : square;
        }
    }
    flip_rows(rows, flips);
    return rows;
}

} // namespace farlook::dungeon
