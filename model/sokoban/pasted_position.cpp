#include "model/sokoban/pasted_position.h"

#include "model/sokoban/solver/needs.h"
#include "model/text/errors.h"

#include <algorithm>
#include <string_view>

namespace farlook::sokoban {

namespace {

std::string place_on_map(Square square) {
    return "row " + std::to_string(square.row + 1) + ", column " + std::to_string(square.column + 1) + " of the map";
}

class PositionReader {
public:
    PositionReader(const Puzzle& level, const Screen& screen, const Placement& placement)
        : start_(flipped(level, placement.flips)), board_(start_), pasted_{start_, placement.flips} {
        for (const auto& [square, ground] : start_.ground) {
            shown_[square] = placement.symbol_at(screen, square);
        }
    }

    PastedPosition read() {
        Position& position = pasted_.puzzle.position;
        position.boulders = boulders();
        position.holes = visible_holes();
        settle_covered_holes();
        position.hero = hero();
        pasted_.surplus = surplus();
        pasted_.lacks_roller = std::ranges::any_of(start_.ground, [&](const auto& entry) {
            return entry.second == Ground::Roller && looks_like_floor(shown_.at(entry.first));
        });
        if (position.boulders.empty() && pasted_.surplus < 0 && !position.holes.empty()) {
            throw BadInput(tr("the paste shows no boulders; they must be drawn as 0, ` or 8"));
        }
        if (position.holes.contains(position.hero)) {
            throw BadInput(tr("by the number of boulders, you are in a pit; climb out, and paste the screen again"));
        }
        return pasted_;
    }

private:
    std::set<Square> showing(char32_t wanted) const {
        std::set<Square> squares;
        for (const auto& [square, symbol] : shown_) {
            if (symbol == wanted) {
                squares.insert(square);
            }
        }
        return squares;
    }

    /// Where boulders are 0, a ` is a statue.
    std::set<Square> boulders() const {
        for (const char32_t symbol : std::u32string_view(U"08`")) {
            if (std::set<Square> squares = showing(symbol); !squares.empty()) {
                return squares;
            }
        }
        return {};
    }

    std::set<Square> visible_holes() const {
        std::set<Square> holes = showing('^');
        std::erase_if(holes, [&](Square square) { return start_.ground.at(square) == Ground::Roller; });
        for (const Square hole : holes) {
            if (!start_.position.holes.contains(hole)) {
                throw BadInput(tr("the paste has a trap at %1, where this version's level has none; check the game, or "
                                  "type . there if it is harmless")
                                   .arg(place_on_map(hole)));
            }
        }
        return holes;
    }

    int surplus() const {
        const auto spare = [](const Position& at) { return std::ssize(at.boulders) - std::ssize(at.holes); };
        return static_cast<int>(spare(pasted_.puzzle.position) - spare(start_.position));
    }

    Cells cells_at(const std::set<Square>& squares) const {
        Cells cells;
        for (const Cell cell : board_.floor()) {
            if (squares.contains(board_.square(cell))) {
                cells.add(cell);
            }
        }
        return cells;
    }

    /// A monster or an item may hide whether a hole is filled. Its neighbours tell, or else the number of boulders.
    void settle_covered_holes() {
        Position& position = pasted_.puzzle.position;
        std::set<Square> filled;
        std::set<Square> covered;
        for (const Square hole : start_.position.holes) {
            if (!position.holes.contains(hole)) {
                (looks_like_floor(shown_.at(hole)) || position.boulders.contains(hole) ? filled : covered).insert(hole);
            }
        }

        const Cells fillable = range_of(board_, cells_at(position.holes)).boulders;
        std::set<Square> doubtful;
        for (const Cell cell : cells_at(covered)) {
            if (!fillable.has(cell)) {
                position.holes.insert(board_.square(cell));
            } else if ((cells_at(filled) - range_of(board_, Cells{}.with(cell)).boulders).empty() &&
                       (shown_.at(board_.square(cell)) != '@' || surplus() == 1)) {
                doubtful.insert(board_.square(cell));
            }
        }
        if (doubtful.empty()) {
            return;
        }

        pasted_.holes_counted = static_cast<int>(doubtful.size());
        if (surplus() == pasted_.holes_counted) {
            position.holes.merge(doubtful);
        } else if (surplus() != 0) {
            throw BadInput(
                tr("something hides whether the hole at %1 is filled; type ^ there if it is open, or . if it is filled")
                    .arg(place_on_map(*doubtful.begin())));
        }
    }

    Square hero() const {
        std::set<Square> people = showing('@');
        if (people.size() > 1) {
            const Cells her_side = board_.reach(board_.start().hero, {}, cells_at(pasted_.puzzle.position.holes));
            if (const Cells near = cells_at(people) & her_side; near.size() == 1) {
                return board_.square(near.first());
            }
            throw BadInput(
                tr("the paste shows %1 @; type . over those that are not you").arg(std::to_string(people.size())));
        }
        if (people.empty()) {
            throw BadInput(tr("the paste does not show where you stand; type @ on your square"));
        }
        return *people.begin();
    }

    Puzzle start_;
    Board board_;
    PastedPosition pasted_;
    std::map<Square, char32_t> shown_;
};

} // namespace

PastedPosition read_position(const Puzzle& level, const Screen& screen, const Placement& placement) {
    return PositionReader(level, screen, placement).read();
}

} // namespace farlook::sokoban
