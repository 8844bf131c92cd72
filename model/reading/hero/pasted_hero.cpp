#include "model/reading/hero/attribute_reader.h"
#include "model/reading/hero/hero_lists.h"
#include "model/reading/hero/inventory_reader.h"
#include "model/reading/hero/list_reader.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/hero/status_reader.h"
#include "model/reading/hero/whole_lines.h"
#include "model/reading/screen/menu_lines.h"
#include "model/reading/screen/screen_text.h"
#include "model/reading/screen/status_words.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <set>

namespace farlook {
namespace {

/// Finding the nearest name is slow, so only this many unread lines get one.
constexpr std::size_t most_suggestions = 20;
constexpr std::size_t most_unread_lines = 2000;
constexpr int most_tries_in_a_line = 6;

bool starts_with_one_of(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::any_of(starts.begin(), starts.end(), [&](std::string_view start) { return text.starts_with(start); });
}

class PastedHeroReader {
public:
    PastedHeroReader(const Game& game, Hero older) : game_(game), hero_(std::move(older)) {}

    Hero read(const std::vector<ScreenLine>& lines) {
        for (const ScreenLine& line : lines) {
            number_ = line.number;
            read_line(line);
            if (line.ends_window) {
                end_window();
            }
        }
        inventory_.close_contents();
        if (!status_.finish()) {
            leave_unread("HD", tr("the status line shows a polymorphed hero, but not her form; set it"));
        }
        settle_items(game_, hero_);
        attributes_.finish();
        report_missing_pages();
        std::stable_sort(hero_.unread.begin(), hero_.unread.end(),
                         [](const UnreadLine& left, const UnreadLine& right) { return left.number < right.number; });
        return std::move(hero_);
    }

private:
    enum class Section { Inventory, Attributes, Map, History, List, OtherMenu };

    /// One showing of the inventory.
    struct Listing {
        std::set<std::string, std::less<>> headings;
        std::set<long> pages_seen;
        long pages = 0;
        UnreadLine last_page_mark;
        bool open = false;
    };

    void read_line(const ScreenLine& line) {
        const std::string& text = line.text;
        if (text.size() > longest_item_line) {
            leave_unread(text.substr(0, text.rfind(' ', longest_item_line / 10) + 1) + "...",
                         tr("the line is too long"));
        } else if (line.covered) {
            if (is_status_line(text)) {
                status_.read(text, true, line.at_edge);
            } else if (!line.at_edge && text.find(" the ") != std::string::npos) {
                status_.read_unlabelled(text);
            }
        } else if (text.empty()) {
            if (inventory_.has_listed_contents()) {
                inventory_.close_contents();
            }
        } else if (!starts_section(text)) {
            read_in_section(line);
        }
    }

    void enter(Section section) {
        inventory_.close_contents();
        if (in_dumplog_ && section_ == Section::Inventory) {
            end_listing();
        }
        if (section != Section::List) {
            lists_.close();
        }
        section_ = section;
    }

    bool starts_section(std::string_view line) {
        const std::string lowered = lower_case(line);
        if (const std::size_t at = line.find("Contents of "); at != std::string_view::npos && line.ends_with(':')) {
            enter(Section::Inventory);
            inventory_.open_contents(line.substr(at + 12, line.size() - at - 13));
        } else if (lowered == "inventory:" || lowered == "inventory" || lowered.starts_with("your inventory")) {
            enter(Section::Inventory);
            begin_listing();
        } else if (attributes_.read_heading(line)) {
            enter(Section::Attributes);
        } else if (!in_dumplog_ && attributes_.read_dumplog_header(line)) {
            enter(Section::Map);
            in_dumplog_ = true;
        } else if (starts_with_one_of(lowered,
                                      {"latest messages", "vanquished creatures", "no creatures were",
                                       "voluntary challenges", "genocided ", "major events", "logged events"})) {
            enter(Section::History);
            in_messages_ = lowered.starts_with("latest");
        } else if (is_other_menu_title(line)) {
            enter(Section::OtherMenu);
        } else if ((section_ != Section::History || !in_messages_) && lists_.read_anywhere(line)) {
            enter(Section::List);
        } else {
            return attributes_.read_epitaph(line) || line.starts_with("Game began ") ||
                   (line.find(" Version ") != std::string_view::npos && line.find(" last ") != std::string_view::npos);
        }
        return true;
    }

    void read_in_section(const ScreenLine& screen_line) {
        const std::string_view line = screen_line.text;
        const auto heading = menu_heading_start(line);
        if (section_ == Section::List && (lists_.read_row(line) || (heading && !line.ends_with("(end)")))) {
            return;
        }
        if ((section_ == Section::History && (in_dumplog_ || !heading)) || (section_ == Section::List && in_dumplog_)) {
            return;
        }
        if (read_page_mark(line) || (section_ == Section::Attributes && attributes_.read(line))) {
            return;
        }
        // A pick-up in the window of messages may be long past.
        const bool is_old_message = screen_line.framed && line.ends_with('.') && line.substr(1, 3) == " - ";
        if (heading) {
            read_left_of_menu(line.substr(0, *heading));
            read_heading(trimmed(line.substr(*heading)));
        } else if (is_old_message || read_lettered_item(line, screen_line.framed)) {
            return;
        } else if (is_status_line(line) && side_panel_field(line).empty()) {
            if (const std::string rest = status_.read(line); !rest.empty()) {
                leave_unread(line, tr("%1 is not understood; the rest of this status line is").arg(in_quotes(rest)));
            }
            last_status_line_ = number_;
            section_ = section_ == Section::Map ? Section::Inventory : section_;
        } else if ((screen_line.framed || number_ == last_status_line_ + 1 || !side_panel_field(line).empty()) &&
                   status_.read_unlabelled(line)) {
            last_status_line_ = number_;
        } else if (section_ != Section::Map) {
            read_other(line, screen_line.framed);
        }
    }

    void read_heading(std::string_view heading) {
        if (heading == "(end)") {
            end_window();
        } else if (section_ != Section::OtherMenu) {
            section_ = Section::Inventory;
            if (!inventory_.is_in_contents() && (!listing_.open || listing_.headings.contains(heading))) {
                begin_listing();
            }
            listing_.headings.emplace(heading);
        }
    }

    void end_window() {
        if (number_ != last_page_mark_line_) {
            end_listing();
            enter(Section::Inventory);
        }
    }

    void begin_listing() {
        inventory_.begin_list();
        listing_ = {.open = true};
    }

    void end_listing() {
        if (!listing_.open || static_cast<long>(listing_.pages_seen.size()) < listing_.pages) {
            return;
        }
        if (inventory_.end_list()) {
            hero_.last_seen.erase("inventory");
        } else {
            leave_unread("(end)", tr("this list looks like a part of the pack, so the items from before it are kept"));
        }
        listing_ = {};
    }

    bool read_page_mark(std::string_view line) {
        const auto mark = page_mark(line);
        if (!mark) {
            return false;
        }
        read_left_of_menu(line.substr(0, mark->start));
        last_page_mark_line_ = number_;
        if (section_ == Section::Inventory) {
            listing_.pages_seen.insert(mark->page);
            listing_.pages = mark->pages;
            listing_.last_page_mark = {number_, std::string(line.substr(mark->start))};
            end_listing();
        } else if (mark->page == mark->pages) {
            enter(Section::Inventory);
        }
        return true;
    }

    void report_missing_pages() {
        if (static_cast<long>(listing_.pages_seen.size()) < listing_.pages) {
            listing_.last_page_mark.reason = tr("not every page of this list is here, so items may be missing");
            hero_.unread.push_back(listing_.last_page_mark);
        }
    }

    /// A menu whose end was not copied may lie over the map, so its slot letter is looked for along the line.
    bool read_lettered_item(std::string_view line, bool framed) {
        int tries = 0;
        for (std::size_t start = 0; start < (framed ? 1 : line.size()) && tries < most_tries_in_a_line; ++start) {
            if (!starts_with_slot(line.substr(start)) ||
                (start > 0 && line[start - 1] != ' ' && line[start - 1] != '|')) {
                continue;
            }
            ++tries;
            auto item = try_item_line(game_, line.substr(start));
            if (item && item->letter != '\0') {
                read_left_of_menu(line.substr(0, start));
                add_item(std::move(*item));
                return true;
            }
        }
        return false;
    }

    void read_left_of_menu(std::string_view left) {
        if (is_status_line(left)) {
            status_.read(trimmed(left), true, true);
        }
    }

    void read_other(std::string_view line, bool framed) {
        auto item = try_item_line(game_, line);
        if (item && item->printed) {
            leave_unread(line, tr("this item is on the floor"));
        } else if (item && (!framed || inventory_.is_in_contents())) {
            add_item(std::move(*item));
        } else if (!item && line.ends_with(')') && read_discovery_row(hero_, game_, line)) {
            return; // A later page of the discoveries has no title.
        } else if (section_ != Section::Attributes && attributes_.read_without_heading(line)) {
            enter(Section::Attributes);
        } else if (framed ? line.substr(1, 2) == ") "
                          : (!is_map_debris(line) || (is_slot_letter(line[0]) && line.substr(1, 3) == " - ")) &&
                                !line.ends_with(" is empty.") && line != "Not carrying anything.") {
            leave_unread(line, why_not_an_item(line));
        }
    }

    Phrase why_not_an_item(std::string_view line) const {
        const std::size_t dash = line.find(" - ");
        const bool lettered = dash != std::string_view::npos && dash > 0 && (dash == 1 || line[dash - 2] == ' ');
        if (hero_.unread.size() < most_suggestions && (lettered || !(line.ends_with('.') || line.ends_with('!')))) {
            try {
                read_item_line(game_, lettered ? line.substr(dash - 1) : line);
            } catch (const BadInput& error) {
                return error.phrase();
            }
        }
        return tr("it is neither an item nor a status line");
    }

    void add_item(ItemLine item) {
        if (section_ == Section::OtherMenu) {
            leave_unread(item.text,
                         tr("this menu is not the inventory; paste a container's 'Contents of' list instead"));
            return;
        }
        if (++items_ > most_hero_items) {
            throw BadInput(tr("a hero has at most %1 items").arg(std::to_string(most_hero_items)));
        }
        if (section_ == Section::List) {
            enter(Section::Inventory);
        }
        inventory_.add(number_, std::move(item));
    }

    void leave_unread(std::string_view line, Phrase reason) {
        if (hero_.unread.size() >= most_unread_lines) {
            throw BadInput(
                tr("more than %1 lines are not about a hero; give only the inventory, status lines or dumplog")
                    .arg(std::to_string(most_unread_lines)));
        }
        hero_.unread.push_back({number_, std::string(line), std::move(reason)});
    }

    const Game& game_;
    Hero hero_;
    StatusReader status_{game_, hero_};
    AttributeReader attributes_{game_, hero_};
    InventoryReader inventory_{game_, hero_};
    ListReader lists_{game_, hero_};
    Section section_ = Section::Inventory;
    Listing listing_;
    bool in_dumplog_ = false;
    bool in_messages_ = false;
    int number_ = 0;
    int last_status_line_ = -1;
    int last_page_mark_line_ = -1;
    std::size_t items_ = 0;
};

} // namespace

Hero read_hero_lines(const Game& game, std::vector<ScreenLine> lines, Hero older) {
    return PastedHeroReader(game, std::move(older)).read(with_whole_item_lines(game, std::move(lines)));
}

Hero read_pasted_hero(const Game& game, std::string_view text) {
    if (text.size() > largest_hero_text) {
        throw BadInput(tr("a hero's text is at most 2 MiB, far more than any dumplog"));
    }
    std::vector<ScreenLine> lines = window_lines(text);
    if (lines.size() > most_hero_lines) {
        throw BadInput(
            tr("a hero's text has at most %1 lines, far more than any dumplog").arg(std::to_string(most_hero_lines)));
    }
    return read_hero_lines(game, std::move(lines), {.game = game.id()});
}

} // namespace farlook
