#include "export/wiki/table_reader.h"

#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr std::size_t most_table_columns = 1000;
constexpr std::size_t most_table_places = 1'000'000;
constexpr std::size_t no_cell = std::string::npos;

class TableReader {
public:
    explicit TableReader(const WikiOutline& outline) : outline_(outline), skeleton_(outline.skeleton()) {}

    std::vector<WikiTable> read() {
        for (std::size_t begin = 0; begin < skeleton_.size();) {
            const std::size_t end = std::min(skeleton_.find('\n', begin), skeleton_.size());
            read_line(without_blanks({begin, end}));
            begin = end + 1;
        }
        if (!open_.empty()) {
            outline_.page().refuse(table().range.begin, tr("this table's '{|' is never closed by '|}'"));
        }
        return std::move(tables_);
    }

private:
    struct Span {
        std::size_t cell = no_cell;
        std::size_t last_row = 0;
    };

    struct OpenTable {
        std::size_t index = 0;
        std::vector<Span> spans; ///< By column: the latest cell there.
        std::size_t next_column = 0;
        bool in_row = false;
        bool in_cell = false;
    };

    WikiTable& table() { return tables_[open_.back().index]; }

    TextRange without_blanks(TextRange range) const {
        const std::string_view text = trimmed(range.in(skeleton_));
        const auto begin = text.empty() ? range.end : static_cast<std::size_t>(text.data() - skeleton_.data());
        return {begin, begin + text.size()};
    }

    void read_line(TextRange line) {
        const std::string_view text = line.in(skeleton_);
        const std::size_t indent = std::min(text.find_first_not_of(": "), text.size());
        if (text.substr(indent).starts_with("{|")) {
            open_table(line.begin + indent);
        } else if (open_.empty()) {
            return;
        } else if (text.starts_with("|}")) {
            table().range.end = line.begin + 2;
            open_.pop_back();
            continue_cell({line.begin, line.begin + 2});
        } else if (text.starts_with("|-")) {
            open_.back().in_row = open_.back().in_cell = false;
        } else if (text.starts_with("|+")) {
            table().caption = split_cell({line.begin + 2, line.end}).content;
            open_.back().in_cell = false;
        } else if (text.starts_with('|') || text.starts_with('!')) {
            read_cells({line.begin + 1, line.end}, text.starts_with('!'));
        } else {
            continue_cell(line);
        }
    }

    void open_table(std::size_t begin) {
        if (open_.size() == deepest_wiki_nesting) {
            outline_.page().refuse(begin, tr("tables nest more than 100 deep, the limit for an audit"));
        }
        count_places(1, begin);
        continue_cell({begin, begin + 2});
        open_.push_back({tables_.size()});
        tables_.push_back({.range = {begin}, .comment = comment_before(begin)});
    }

    std::optional<TextRange> comment_before(std::size_t offset) const {
        const auto& nodes = outline_.nodes();
        auto next = std::partition_point(nodes.begin(), nodes.end(),
                                         [&](const WikiNode& node) { return node.range.begin < offset; });
        if (next != nodes.begin() && next[-1].kind == WikiNode::Kind::Transparent && next[-1].range.end + 1 >= offset) {
            offset = (--next)->range.begin;
        }
        if (next == nodes.begin() || next[-1].kind != WikiNode::Kind::Comment) {
            return std::nullopt;
        }
        const TextRange comment = next[-1].range;
        const std::size_t last_mark = outline_.page().text().find_last_not_of(" \t\r\n", offset - 1);
        return last_mark + 1 == comment.end ? std::optional(comment) : std::nullopt;
    }

    void continue_cell(TextRange more) {
        if (!open_.empty() && open_.back().in_cell && more.size() > 0) {
            TextRange& content = table().cells.back().content;
            content = {content.size() == 0 ? more.begin : content.begin, more.end};
        }
    }

    void read_cells(TextRange line, bool are_headers) {
        std::size_t begin = line.begin;
        for (std::size_t offset = begin; offset + 1 < line.end; ++offset) {
            const char mark = skeleton_[offset];
            if ((mark == '|' || (mark == '!' && are_headers)) && skeleton_[offset + 1] == mark) {
                add_cell({begin, offset}, are_headers);
                begin = ++offset + 1;
            }
        }
        add_cell({begin, line.end}, are_headers);
    }

    WikiCell split_cell(TextRange range) const {
        const std::size_t bar = range.in(skeleton_).find('|');
        if (bar == std::string_view::npos) {
            return {{range.begin, range.begin}, without_blanks(range)};
        }
        return {{range.begin, range.begin + bar}, without_blanks({range.begin + bar + 1, range.end})};
    }

    std::size_t span_of(const WikiCell& cell, std::string_view attribute) const {
        const auto value = attribute_value(skeleton_, cell.attributes, attribute);
        const long span = value ? parse_integer(trimmed(value->in(skeleton_))).value_or(1) : 1;
        return static_cast<std::size_t>(std::max(span, 1L));
    }

    void count_places(std::size_t more, std::size_t offset) {
        places_ += more;
        if (places_ > most_table_places) {
            outline_.page().refuse(offset, tr("the tables have more than 1,000,000 cells, the limit for an audit"));
        }
    }

    void start_row(std::size_t offset) {
        OpenTable& open = open_.back();
        const std::size_t row = table().grid.size();
        while (!open.spans.empty() && open.spans.back().last_row < row) {
            open.spans.pop_back();
        }
        count_places(open.spans.size(), offset);
        std::vector<std::size_t>& places = table().grid.emplace_back();
        for (const Span& span : open.spans) {
            places.push_back(span.last_row >= row ? span.cell : no_cell);
        }
        open.next_column = 0;
        open.in_row = true;
    }

    void add_cell(TextRange range, bool is_header) {
        OpenTable& open = open_.back();
        if (!open.in_row) {
            start_row(range.begin);
        }
        WikiCell cell = split_cell(range);
        cell.is_header = is_header;
        cell.first_row = table().grid.size() - 1;
        cell.column_span = span_of(cell, "colspan");
        std::vector<std::size_t>& places = table().grid.back();
        while (open.next_column < places.size() && places[open.next_column] != no_cell) {
            ++open.next_column;
        }
        const std::size_t end = open.next_column + cell.column_span;
        if (end > most_table_columns) {
            outline_.page().refuse(range.begin, tr("this table has more than 1,000 columns, the limit for an audit"));
        }
        count_places(end - std::min(end, places.size()), range.begin);
        places.resize(std::max(places.size(), end), no_cell);
        open.spans.resize(places.size());
        const Span span{table().cells.size(), cell.first_row + span_of(cell, "rowspan") - 1};
        for (; open.next_column < end; ++open.next_column) {
            places[open.next_column] = span.cell;
            open.spans[open.next_column] = span;
        }
        table().cells.push_back(cell);
        open.in_cell = true;
    }

    const WikiOutline& outline_;
    std::string_view skeleton_;
    std::vector<WikiTable> tables_;
    std::vector<OpenTable> open_;
    std::size_t places_ = 0;
};

} // namespace

const WikiCell* WikiTable::cell(std::size_t row, std::size_t column) const {
    return column < grid[row].size() && grid[row][column] != no_cell ? &cells[grid[row][column]] : nullptr;
}

std::vector<WikiTable> read_wiki_tables(const WikiOutline& outline) {
    return TableReader(outline).read();
}

std::optional<TextRange> attribute_value(std::string_view text, TextRange attributes, std::string_view name) {
    const std::string all = lower_case(attributes.in(text));
    const std::size_t found = all.find(name);
    const std::size_t equals = found == std::string::npos ? found : all.find_first_not_of(' ', found + name.size());
    if (equals == std::string::npos || all[equals] != '=') {
        return std::nullopt;
    }
    std::size_t begin = std::min(all.find_first_not_of(' ', equals + 1), all.size());
    const char closing = all[begin] == '"' || all[begin] == '\'' ? all[begin++] : ' ';
    return TextRange{attributes.begin + begin, attributes.begin + std::min(all.find(closing, begin), all.size())};
}

} // namespace farlook
