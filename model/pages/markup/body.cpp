#include "model/pages/markup/markup.h"
#include "model/text/strings.h"

#include <algorithm>
#include <map>

namespace farlook::markup {
namespace {

/// A bar inside a link or braces, or after a backslash, does not end a cell.
std::vector<std::string_view> grid_cells(std::string_view row) {
    std::vector<std::string_view> cells;
    std::size_t start = 1;
    for (std::size_t place = 1; place < row.size(); ++place) {
        const std::string_view rest = row.substr(place);
        const bool is_brace = rest.size() > 1 && rest[0] == '{' && rest[1] >= 'a' && rest[1] <= 'z';
        if (is_brace || rest.starts_with("[[")) {
            const std::size_t end = rest.find(is_brace ? "}" : "]]");
            place += end == std::string_view::npos ? 0 : end;
        } else if (rest[0] == '\\') {
            ++place;
        } else if (rest[0] == '|') {
            cells.push_back(row.substr(start, place - start));
            start = place + 1;
        }
    }
    if (start < row.size()) {
        cells.push_back(row.substr(start));
    }
    return cells;
}

class BodyReader {
public:
    BodyReader(const GameFilter& shows, Faults& faults) : shows_(shows), faults_(faults) {}

    std::vector<Block> read(std::string_view body) {
        for (; !body.empty(); ++line_) {
            const std::size_t end = std::min(body.find('\n'), body.size());
            read_line(body.substr(0, end));
            body.remove_prefix(std::min(end + 1, body.size()));
        }
        end_prose();
        if (games_line_ >= 0) {
            faults_.push_back({games_line_, "@games has no @end"});
        }
        return std::move(blocks_);
    }

private:
    void read_line(std::string_view whole) {
        const std::string_view text = trimmed(whole);
        if (text.starts_with("@games") || text == "@end") {
            switch_games(text);
        } else if (!shown_) {
            return;
        } else if (text.empty()) {
            end_prose();
            is_open_ = false;
        } else if (text.starts_with("- ")) {
            end_prose();
            go_on_with(Block::Kind::List);
            add_prose(text.substr(2));
        } else if (whole.starts_with(' ') && !prose_lines_.empty()) {
            add_prose(text);
        } else if (text.starts_with("## ") || text.starts_with("### ")) {
            start(Block::Kind::Heading).level = static_cast<int>(text.find(' '));
            constexpr std::string_view aside = " {aside}";
            blocks_.back().is_aside = text.ends_with(aside);
            add_prose(text.substr(0, text.size() - (text.ends_with(aside) ? aside.size() : 0)).substr(text.find(' ')));
            end_prose();
        } else if (text.starts_with('|')) {
            add_grid_row(text);
        } else if (text.size() > 1 && text[0] == '@' && text[1] != ' ') {
            add_query(simplified(text));
        } else {
            go_on_with(Block::Kind::Paragraph);
            add_prose(text);
        }
    }

    void switch_games(std::string_view text) {
        const bool opens = text != "@end";
        if (opens == (games_line_ >= 0)) {
            faults_.push_back({line_, opens ? "@games does not nest; @end is missing" : "@end has no @games"});
        }
        const std::vector<std::string> games = split(text.substr(opens ? 6 : 4), ' ');
        if (opens && games.empty()) {
            faults_.push_back({line_, "@games names no game"});
        }
        games_line_ = opens ? line_ : -1;
        shown_ = !opens || shows_(games, line_);
    }

    Block& start(Block::Kind kind) {
        end_prose();
        is_open_ = true;
        blocks_.push_back({kind, line_});
        return blocks_.back();
    }

    Block& go_on_with(Block::Kind kind) {
        return is_open_ && blocks_.back().kind == kind ? blocks_.back() : start(kind);
    }

    void add_prose(std::string_view text) {
        prose_.append(prose_lines_.empty() ? "" : "\n").append(text);
        prose_lines_.push_back(line_);
    }

    void end_prose() {
        if (!prose_lines_.empty()) {
            blocks_.back().rows.push_back({parse_inline(prose_, faults_, prose_lines_)});
            prose_.clear();
            prose_lines_.clear();
        }
    }

    void add_grid_row(std::string_view text) {
        Block& grid = go_on_with(Block::Kind::Grid);
        const bool is_markdown_rule =
            text.find("---") != std::string_view::npos && text.find_first_not_of("|-: ") == std::string_view::npos;
        if (is_markdown_rule) {
            return;
        }
        std::vector<Spans> row;
        for (const std::string_view cell : grid_cells(text)) {
            row.push_back(parse_inline(cell, faults_, {line_}));
        }
        if (!grid.rows.empty() && row.size() != grid.rows.front().size()) {
            faults_.push_back({line_, "the row has " + std::to_string(row.size()) + " cells, and the header " +
                                          std::to_string(grid.rows.front().size())});
            return;
        }
        grid.rows.push_back(std::move(row));
    }

    void add_query(const std::string& text) {
        const std::vector<std::string> words = split(text, ' ');
        const std::string& word = words[0];
        static const std::map<std::string, Block::Kind> kinds{{"@odds", Block::Kind::Odds},
                                                              {"@sweep", Block::Kind::Sweep},
                                                              {"@table", Block::Kind::Table},
                                                              {"@maps", Block::Kind::Maps},
                                                              {"@branch", Block::Kind::Branch}};
        if (!kinds.contains(word)) {
            faults_.push_back(
                {line_, unknown_name_message("markup", word,
                                             {"@games", "@end", "@odds", "@sweep", "@table", "@maps", "@branch"})});
        } else if (words.size() < 2) {
            faults_.push_back({line_, word + " needs a name"});
        } else {
            Block& query = start(kinds.at(word));
            query.name = words[1];
            query.settings = parse_settings(text.substr(word.size() + 1 + words[1].size()), line_, faults_);
            query.written = text;
        }
    }

    const GameFilter& shows_;
    Faults& faults_;
    std::vector<Block> blocks_;
    std::string prose_;
    std::vector<int> prose_lines_;
    int line_ = 0;
    int games_line_ = -1; ///< Of the "@games" that is in force.
    bool shown_ = true;
    bool is_open_ = false; ///< No blank line has ended the last block.
};

} // namespace

std::vector<Block> parse_body(std::string_view body, const GameFilter& shows, Faults& faults) {
    return BodyReader(shows, faults).read(body);
}

bool lists_game(const std::vector<std::string>& games, std::string_view id, bool official) {
    return std::any_of(games.begin(), games.end(), [&](const std::string& word) {
        return word == id || word == "all" || word == (official ? "official" : "variants");
    });
}

} // namespace farlook::markup
