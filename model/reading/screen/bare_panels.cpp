#include "model/reading/screen/bare_panels.h"

#include "model/reading/screen/menu_lines.h"
#include "model/reading/screen/screen_text.h"

#include <algorithm>

namespace farlook {
namespace {

using Rows = std::vector<std::u32string>;

constexpr std::size_t map_width = 80;
constexpr std::size_t status_panel_width = 26;
constexpr std::size_t farthest_panel = 500;

std::u32string_view cells_of(const std::u32string& row, std::size_t from, std::size_t width = std::u32string::npos) {
    return std::u32string_view(row).substr(std::min(from, row.size()), width);
}

std::vector<ScreenLine> cut_panel(Rows& rows, std::size_t column, std::size_t width) {
    std::vector<ScreenLine> lines;
    for (std::u32string& row : rows) {
        const std::u32string_view cells = cells_of(row, column, width);
        lines.push_back({.number = static_cast<int>(lines.size()) + 1,
                         .text = tidied_row(cells),
                         .framed = true,
                         .at_edge = cells.size() == width && cells.back() != U' ',
                         .bare = true});
        row.erase(std::min(column, row.size()), width);
    }
    lines.back().ends_window = true;
    return lines;
}

std::vector<ScreenLine> take_status_panel(Rows& rows) {
    constexpr std::size_t hit_points_row = 2;
    const std::size_t column =
        rows.size() > hit_points_row ? rows[hit_points_row].find(U"Hitpoints    : ") : std::u32string::npos;
    if (column != 0 && (column < map_width || column > farthest_panel)) {
        return {};
    }
    const bool has_popup = std::ranges::any_of(rows, [&](const std::u32string& row) {
        const std::u32string_view cells = cells_of(row, column, status_panel_width);
        return cells.find_first_of(U"┌─") != std::u32string::npos || cells.find(U"qq") != std::u32string::npos ||
               cells.find(U"--") != std::u32string::npos;
    });
    return has_popup ? std::vector<ScreenLine>() : cut_panel(rows, column, status_panel_width);
}

/// From the top down it has headings and items, and then nothing.
bool holds_pack_panel(const Rows& rows, std::size_t column) {
    bool has_item = false;
    bool has_ended = false;
    for (const std::u32string& row : rows) {
        const std::u32string_view cells = cells_of(row, column);
        const std::string text = tidied_row(cells);
        const bool is_item = starts_with_slot(text) && text[1] == ')';
        if (!text.empty() && (has_ended || cells.front() == U' ' || !(is_item || menu_heading_start(text) == 0U))) {
            return false;
        }
        has_ended = has_ended || text.empty();
        has_item = has_item || is_item;
    }
    return has_item;
}

std::vector<ScreenLine> take_pack_panel(Rows& rows) {
    // Its first item is on the first row, or under a heading.
    for (std::size_t row = 0; row < std::min<std::size_t>(2, rows.size()); ++row) {
        for (std::size_t mark = rows[row].find(U") ", map_width + 1); mark < farthest_panel;
             mark = rows[row].find(U") ", mark + 1)) {
            if (holds_pack_panel(rows, mark - 1)) {
                const std::size_t width = std::ranges::max(rows, {}, &std::u32string::size).size();
                return cut_panel(rows, mark - 1, width - (mark - 1));
            }
        }
    }
    return {};
}

} // namespace

std::vector<std::vector<ScreenLine>> take_bare_panels(std::vector<std::u32string>& rows) {
    std::vector<std::vector<ScreenLine>> panels;
    panels.push_back(take_status_panel(rows));
    panels.push_back(take_pack_panel(rows));
    std::erase_if(panels, [](const auto& panel) { return panel.empty(); });
    return panels;
}

} // namespace farlook
