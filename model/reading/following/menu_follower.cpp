#include "model/reading/following/menu_follower.h"

#include "model/reading/following/screen_parts.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/screen/menu_lines.h"
#include "model/text/strings.h"

#include <algorithm>
#include <utility>

namespace farlook {
namespace {

using Menu = std::vector<ScreenLine>;

std::string menu_text(const Menu& menu) {
    std::string text;
    for (const ScreenLine& line : menu) {
        text += line.text + '\n';
    }
    return text;
}

/// Every other list of items has a title.
bool lists_pack(const Menu& menu) {
    const std::string& first = menu.front().text;
    return first != "(end)" && (menu_heading_start(first) == 0U || first == "Inventory:");
}

/// With the game's option `!sortpack`.
bool lists_pack_without_headings(const Game& game, const Menu& menu) {
    const std::string& first = menu.front().text;
    return starts_with_slot(first) &&
           (try_item_line(game, first) || try_item_line(game, first + std::string(cut_mark)));
}

bool tells_of_hero(const Menu& menu) {
    const std::string title = lower_case(menu.front().text);
    const std::initializer_list<std::string_view> starts{
        "contents of ",           "discover",       "choose which spell to cast",
        "currently known spells", "current skills", "pick a skill to advance",
        "the dungeons of doom:",  "base attributes"};
    return title.ends_with("attributes:") ||
           std::any_of(starts.begin(), starts.end(), [&](std::string_view start) { return title.starts_with(start); });
}

/// A list without an end updates the slots that it shows, and leaves the others.
void leave_open(Menu& menu) {
    std::erase_if(menu, [](const ScreenLine& line) { return line.text == "(end)" || page_mark(line.text); });
    for (ScreenLine& line : menu) {
        line.ends_window = false;
    }
}

/// Whether the page is the menu that was shown before, or what remains of it: one without a border is wiped from the
/// top down, and in one with a border the next page is written over it, with its number last.
bool is_left_of(const std::string& old, const Menu& page) {
    const std::string text = menu_text(page);
    if (!page.front().framed) {
        return old.ends_with(text);
    }
    const auto mark = page_mark(page.back().text);
    const auto old_mark = page_mark(split(old, '\n').back());
    return old == text || (mark && old_mark && mark->page == old_mark->page);
}

} // namespace

void MenuFollower::note_message(std::string_view message) {
    offers_part_ = message.find("?*]") != std::string_view::npos || message.starts_with("What type of object");
    shown_.clear();
}

/// Empty if the first page, which tells what the menu is, was not seen.
std::vector<ScreenLine> MenuFollower::with_earlier_pages(const Menu& page) {
    constexpr long most_pages = 50;
    const auto marked =
        std::find_if(page.begin(), page.end(), [](const ScreenLine& line) { return page_mark(line.text).has_value(); });
    if (marked == page.end()) {
        return page;
    }
    const long number = std::clamp(page_mark(marked->text).value_or(PageMark{}).page, 1L, most_pages);
    if (number == 1) {
        pages_.clear();
    }
    pages_[number] = page;
    Menu whole;
    for (const auto& [place, lines] : pages_) {
        whole.insert(whole.end(), lines.begin(), lines.end());
    }
    return pages_.contains(1) ? whole : Menu();
}

std::vector<std::string> MenuFollower::follow(const Game& game, Hero& hero, const std::vector<Menu>& menus) {
    std::vector<std::string> subjects;
    const std::vector<std::string> before = std::exchange(shown_, {});
    if (std::all_of(menus.begin(), menus.end(), is_side_panel) && before.size() > menus.size()) {
        offers_part_ = false;
    }
    for (const Menu& page : menus) {
        shown_.push_back(menu_text(page));
        if (std::any_of(before.begin(), before.end(), [&](const std::string& old) { return is_left_of(old, page); })) {
            continue;
        }
        Menu menu = with_earlier_pages(page);
        if (!menu.empty() && lists_pack_without_headings(game, menu)) {
            menu.insert(menu.begin(), {.text = "Inventory:"});
        }
        if (menu.empty() || !(lists_pack(menu) || tells_of_hero(menu))) {
            continue;
        }
        const bool is_pack = lists_pack(menu);
        if (is_pack && (is_side_panel(menu) ? !menu.back().text.empty() : offers_part_)) {
            leave_open(menu);
        }
        // Reading the whole pack takes this mark off.
        Hero older = hero;
        older.last_seen.emplace("inventory", 0);
        older.unread.clear();
        Hero newer = read_hero_lines(game, std::move(menu), std::move(older));
        const std::string& text = shown_.back();
        if (!newer.last_seen.contains("inventory")) {
            subjects.emplace_back("inventory");
        } else if (text.find("safely pray") != std::string::npos || text.find("angry with you") != std::string::npos) {
            subjects.insert(subjects.end(), {"intrinsics", "luck-range", "alignment-record"});
        }
        newer.last_seen = hero.last_seen;
        std::erase_if(newer.unread, [](const UnreadLine& line) { return !starts_with_slot(line.text); });
        if (!is_pack) {
            newer.unread = hero.unread;
        }
        hero = std::move(newer);
    }
    return subjects;
}

} // namespace farlook
