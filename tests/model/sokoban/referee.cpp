#include "tests/model/sokoban/referee.h"

#include "tests/support/paths/paths.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>
#include <set>

namespace farlook::test {

namespace {

template <class Rows>
auto& at(Rows& rows, int x, int y) {
    return rows.at(static_cast<std::size_t>(y)).at(static_cast<std::size_t>(x));
}

bool is_among(char symbol, std::string_view symbols) {
    return symbols.find(symbol) != std::string_view::npos;
}

char goal_of(const std::vector<std::string>& ground) {
    return std::ranges::any_of(ground, [](const std::string& row) { return is_among('<', row); }) ? '<' : '+';
}

} // namespace

Referee::Referee(std::vector<std::string> picture) : ground(picture), things(std::move(picture)) {
    for (int row = 0; row < std::ssize(ground); ++row) {
        for (int column = 0; column < std::ssize(ground.front()); ++column) {
            const char symbol = at(ground, column, row);
            if (symbol == '@' || (symbol == '>' && x == 0)) {
                x = column;
                y = row;
            }
            at(ground, column, row) = is_among(symbol, "0^@") ? '.' : symbol;
            at(things, column, row) = is_among(symbol, "0^") ? symbol : ' ';
        }
    }
}

bool Referee::move(char key) {
    const int dx = int{is_among(key, "lun")} - int{is_among(key, "hyb")};
    const int dy = int{is_among(key, "jbn")} - int{is_among(key, "kyu")};
    const auto is_wall = [&](int column, int row) { return is_among(at(ground, column, row), "-| "); };
    const auto is_solid = [&](int column, int row) { return is_wall(column, row) || at(things, column, row) == '0'; };
    char& ahead = at(things, x + dx, y + dy);
    if (is_wall(x + dx, y + dy) || ahead == '^') {
        return false;
    }
    if (dx != 0 && dy != 0 &&
        (ahead == '0' || (is_solid(x + dx, y) && is_solid(x, y + dy)) || at(ground, x, y) == '+' ||
         at(ground, x + dx, y + dy) == '+')) {
        return false;
    }
    if (ahead == '0') {
        int column = x + 2 * dx;
        int row = y + 2 * dy;
        if (is_wall(column, row)) {
            return false;
        }
        const bool rolls = at(ground, column, row) == '~';
        while (rolls && at(things, column, row) == ' ' && !is_wall(column + dx, row + dy)) {
            column += dx;
            row += dy;
        }
        char& landing = at(things, column, row);
        if (landing == '0' || at(ground, column, row) == '+') {
            return false;
        }
        landing = landing == '^' ? ' ' : '0';
        ahead = ' ';
    }
    x += dx;
    y += dy;
    return true;
}

bool Referee::wins_with(std::string_view keys) {
    return std::ranges::all_of(keys, [this](char key) { return move(key); }) && is_out();
}

bool Referee::is_out() const {
    return at(ground, x, y) == goal_of(ground);
}

bool Referee::can_win() const {
    const auto summary = [](const Referee& position) {
        std::string text{static_cast<char>(position.x), static_cast<char>(position.y)};
        for (const std::string& row : position.things) {
            text += row;
        }
        return text;
    };
    std::set<std::string> seen{summary(*this)};
    for (std::vector<Referee> open{*this}; !open.empty();) {
        const Referee position = open.back();
        open.pop_back();
        if (position.is_out()) {
            return true;
        }
        for (const char key : std::string_view("hjklyubn")) {
            if (Referee next = position; next.move(key) && seen.insert(summary(next)).second) {
                open.push_back(std::move(next));
            }
        }
    }
    return false;
}

std::vector<std::string> Referee::screen() const {
    std::vector<std::string> rows = ground;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            if (things[row][column] != ' ' || rows[row][column] == '~') {
                rows[row][column] = things[row][column] == '0' ? '0' : '^';
            }
        }
    }
    at(rows, x, y) = '@';
    return rows;
}

Referee Referee::mirrored(bool horizontally, bool vertically) const {
    Referee image = *this;
    for (auto* rows : {&image.ground, &image.things}) {
        if (vertically) {
            std::ranges::reverse(*rows);
        }
        if (horizontally) {
            for (std::string& row : *rows) {
                std::ranges::reverse(row);
            }
        }
    }
    image.x = horizontally ? static_cast<int>(ground.front().size()) - 1 - x : x;
    image.y = vertically ? static_cast<int>(ground.size()) - 1 - y : y;
    return image;
}

sokoban::Puzzle Referee::puzzle() const {
    using sokoban::Ground;
    sokoban::Puzzle puzzle{.position = {{y, x}}};
    const char goal = goal_of(ground);
    for (int row = 0; row < std::ssize(ground); ++row) {
        for (int column = 0; column < std::ssize(ground.front()); ++column) {
            const char symbol = at(ground, column, row);
            if (is_among(symbol, "-| ")) {
                continue;
            }
            puzzle.ground[{row, column}] = symbol == '+'   ? Ground::Door
                                           : symbol == '~' ? Ground::Roller
                                           : symbol == '>' ? Ground::StairsDown
                                                           : Ground::Floor;
            if (symbol == goal) {
                puzzle.exits.insert({row, column});
            }
            if (const char thing = at(things, column, row); thing != ' ') {
                (thing == '0' ? puzzle.position.boulders : puzzle.position.holes).insert({row, column});
            }
        }
    }
    return puzzle;
}

const std::vector<RealLevel>& real_levels() {
    static const std::vector<RealLevel> levels = [] {
        std::vector<RealLevel> read;
        std::ifstream file(source_path("tests/facts/sokoban.jsonl"));
        for (std::string line; std::getline(file, line);) {
            const auto level = nlohmann::json::parse(line);
            auto rows = level["rows"].get<std::vector<std::string>>();
            for (const auto& trap : level["other-traps"]) {
                at(rows, trap["at"][0].get<int>(), trap["at"][1].get<int>()) = '~';
            }
            read.push_back({level["game"].get<std::string>(), level["layout"].get<std::string>(), Referee(rows)});
        }
        return read;
    }();
    return levels;
}

const Referee& real_level(std::string_view game, std::string_view layout) {
    return std::ranges::find_if(real_levels(),
                                [&](const RealLevel& level) { return level.game == game && level.layout == layout; })
        ->start;
}

} // namespace farlook::test
