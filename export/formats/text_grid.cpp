#include "export/formats/text_grid.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace farlook {
namespace {

using ColumnWidths = std::vector<std::size_t>;

constexpr std::size_t column_gap = 2;

/// Narrows the widest columns first, never below their longest word.
std::optional<ColumnWidths> fitted_widths(const TextGrid& grid, std::size_t width) {
    constexpr std::size_t narrowest_prose = 18;
    ColumnWidths widths;
    ColumnWidths least;
    for (std::size_t column = 0; column < grid.columns.size(); ++column) {
        std::size_t widest = 0;
        std::size_t word = width == 0 ? 0 : grid.columns[column].title.widest_word();
        for (const auto& row : grid.rows) {
            widest = std::max(widest, row[column].width());
            word = width == 0 ? 0 : std::max(word, row[column].widest_word());
        }
        widths.push_back(std::max({widest, grid.columns[column].title.width(), std::size_t{1}}));
        least.push_back(std::max({word, std::min(widest, narrowest_prose), std::size_t{1}}));
    }
    std::size_t total = std::accumulate(widths.begin(), widths.end(), column_gap * (widths.size() - 1));
    for (; width != 0 && total > width; --total) {
        std::optional<std::size_t> widest;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            if (widths[column] > least[column] && (!widest || widths[column] > widths[*widest])) {
                widest = column;
            }
        }
        if (!widest) {
            return std::nullopt;
        }
        --widths[*widest];
    }
    return widths;
}

std::string aligned_row(const TextGrid& grid, const std::vector<StyledText>& cells, const ColumnWidths& widths,
                        bool color) {
    std::vector<std::vector<StyledText>> wrapped;
    std::size_t height = 0;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        height = std::max(height, wrapped.emplace_back(cells[column].wrapped(widths[column])).size());
    }
    std::string result;
    for (std::size_t line = 0; line < height; ++line) {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            wrapped[column].resize(height);
            const StyledText& part = wrapped[column][line];
            const std::string padding(widths[column] - std::min(widths[column], part.width()), ' ');
            result +=
                grid.columns[column].right_aligned ? padding + part.rendered(color) : part.rendered(color) + padding;
            result.append(column_gap, ' ');
        }
        result.erase(result.find_last_not_of(' ') + 1);
        result += '\n';
    }
    return result;
}

/// The first cell, then as many "Title: value" pairs on each line as fit.
std::string record_text(const TextGrid& grid, const std::vector<StyledText>& cells, std::size_t width, bool color) {
    const std::string indent = "  ";
    const std::string gap = "   ";
    std::string result;
    StyledText line;
    const auto end_line = [&] {
        result += hanging_lines(line, result.empty() ? "" : indent, indent.size(), width, color);
        line = {};
    };
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (cells[column].width() == 0) {
            continue;
        }
        StyledText pair = grid.columns[column].title;
        pair.add(": ");
        pair.add(cells[column]);
        if (line.width() > 0 && (result.empty() || indent.size() + line.width() + gap.size() + pair.width() > width)) {
            end_line();
        }
        line.add(line.width() > 0 ? gap : "");
        line.add(pair);
    }
    end_line();
    return result;
}

} // namespace

bool fits_in_columns(const TextGrid& grid, std::size_t width) {
    return width == 0 || grid.columns.empty() || fitted_widths(grid, width);
}

std::string grid_text(const TextGrid& grid, std::size_t width, bool color) {
    if (grid.columns.empty()) {
        return {};
    }
    std::string result;
    const auto widths = fitted_widths(grid, grid.rows.empty() ? 0 : width);
    if (!widths) {
        for (const auto& row : grid.rows) {
            result += (result.empty() ? "" : "\n") + record_text(grid, row, width, color);
        }
        return result;
    }
    std::vector<StyledText> titles;
    std::vector<StyledText> rules;
    for (std::size_t column = 0; column < grid.columns.size(); ++column) {
        titles.push_back(grid.columns[column].title);
        rules.emplace_back(std::string((*widths)[column], '-'), "2");
    }
    result = aligned_row(grid, titles, *widths, color) + aligned_row(grid, rules, *widths, color);
    for (const auto& row : grid.rows) {
        result += aligned_row(grid, row, *widths, color);
    }
    return result;
}

} // namespace farlook
