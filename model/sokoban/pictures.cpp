#include "model/sokoban/pictures.h"

#include "model/document/map.h"

namespace farlook::sokoban {

std::map<Square, char> letters_after(const Attempt& attempt, std::size_t steps) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklnopqrstuvwxyz0";
    std::map<Square, char> letters;
    for (const Square boulder : attempt.problem.puzzle.position.boulders) {
        letters.emplace(boulder, alphabet[std::min(letters.size(), alphabet.size() - 1)]);
    }
    for (std::size_t step = 0; step < steps; ++step) {
        if (const auto& push = attempt.steps[step].push) {
            const char letter = letters.at(push->from);
            letters.erase(push->from);
            if (!push->fills) {
                letters[push->to] = letter;
            }
        }
    }
    return letters;
}

doc::Map picture_after(const Attempt& attempt, std::size_t steps, bool marks_next) {
    const Problem& problem = attempt.problem;
    const Level& level = problem.level;
    const Position& position = steps == 0 ? problem.puzzle.position : attempt.steps[steps - 1].after;
    const bool is_lost = attempt.outcome.kind == Outcome::Kind::Unsolvable;

    std::map<Square, doc::MapKey> things;
    for (const Square hole : position.holes) {
        things[hole] = level.has_pits ? doc::MapKey{{'^', "gray"}, tr("pit")} : doc::MapKey{{'^', "brown"}, tr("hole")};
    }
    for (const Square mimic : problem.mimics) {
        things[mimic] = {{'m', "magenta"}, tr("a mimic posing as a boulder"), "giant mimic"};
    }
    for (const auto& [square, letter] : letters_after(attempt, steps)) {
        things[square] = is_lost && attempt.outcome.lost_among.contains(square)
                             ? doc::MapKey{{letter, "red"}, tr("boulder in trouble")}
                             : doc::MapKey{{letter, "white"}, tr("boulder")};
    }
    if (const auto push = marks_next && steps < attempt.steps.size() ? attempt.steps[steps].push : std::nullopt) {
        things[push->from] = {{things[push->from].glyph.symbol, "yellow"}, tr("the boulder to push")};
        things[push->to] = {{'*', "yellow"}, tr("where it goes")};
    }
    things[position.hero] = {{'@', "bright-green"}, tr("you")};

    const doc::Map ground = dungeon::level_map(*level.game, *level.layout, level.fixtures, problem.flips);
    doc::Map picture{.caption = ground.caption, .sources = ground.sources};
    for (std::size_t row = 0; row < ground.rows.size(); ++row) {
        std::vector<std::size_t>& squares = picture.rows.emplace_back();
        for (std::size_t column = 0; column < ground.rows[row].size(); ++column) {
            const Square square{static_cast<int>(row), static_cast<int>(column)};
            const auto thing = things.find(square);
            doc::MapKey look = thing != things.end() ? thing->second : ground.keys[ground.rows[row][column]];
            // Without colour, the game's own symbol would pass for one more hole.
            if (thing == things.end() && look.glyph.symbol == '^') {
                look.glyph.symbol = '~';
            }
            squares.push_back(doc::add_key(picture, look));
        }
    }
    return picture;
}

Phrase direction_of(const Step& step) {
    switch (step.keys.back()) {
    case 'h':
        return tr("left");
    case 'l':
        return tr("right");
    case 'k':
        return tr("up");
    default:
        return tr("down");
    }
}

} // namespace farlook::sokoban
