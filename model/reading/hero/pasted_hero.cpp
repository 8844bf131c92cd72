#include "model/reading/hero/attribute_reader.h"
#include "model/reading/hero/inventory_reader.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/hero/screen_text.h"
#include "model/reading/hero/status_reader.h"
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

bool is_slot_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '$' || letter == '#';
}

bool starts_with_one_of(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::any_of(starts.begin(), starts.end(), [&](std::string_view start) { return text.starts_with(start); });
}

/// Where `ending` starts, if the line is that alone, or that to the right of the map or the status lines.
std::size_t overlay_start(std::string_view line, std::string_view ending) {
    if (!line.ends_with(ending)) {
        return std::string_view::npos;
    }
    const std::string_view left = trimmed(line.substr(0, line.size() - ending.size()));
    const bool fits = left.empty() || is_map_debris(left) || StatusReader::is_status_line(left) ||
                      left.find(" the ") != std::string_view::npos;
    return fits ? left.size() : std::string_view::npos;
}

/// Where "Weapons", "Rings ('=')", "(end)" or "(1 of 2)" starts.
std::size_t menu_furniture_start(std::string_view line) {
    if (line.size() > 6 && line.ends_with("')") && line.substr(line.size() - 6, 3) == " ('") {
        line.remove_suffix(6);
    }
    for (const std::string_view heading :
         {"Weapons", "Armor", "Rings", "Amulets", "Tools", "Comestibles", "Potions", "Scrolls", "Spellbooks", "Wands",
          "Coins", "Gems/Stones", "Gems", "Boulders/Statues", "Iron balls", "Chains", "Venoms", "(end)"}) {
        if (const std::size_t start = overlay_start(line, heading); start != std::string_view::npos) {
            return start;
        }
    }
    return std::string_view::npos;
}

class PastedHeroReader {
public:
    explicit PastedHeroReader(const Game& game) : game_(game), hero_{.game = game.id()} {}

    Hero read(const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
            ++number_;
            if (line.size() > longest_item_line) {
                leave_unread(line.substr(0, line.rfind(' ', longest_item_line / 10) + 1) + "...",
                             "the line is too long");
            } else if (line.empty() && inventory_.has_listed_contents()) {
                inventory_.close_contents();
            } else if (!line.empty() && !starts_section(line)) {
                read_in_section(line);
            }
        }
        inventory_.close_contents();
        status_.finish();
        attributes_.finish();
        report_missing_pages();
        std::stable_sort(hero_.unread.begin(), hero_.unread.end(),
                         [](const UnreadLine& left, const UnreadLine& right) { return left.number < right.number; });
        return std::move(hero_);
    }

private:
    enum class Section { Inventory, Attributes, Map, History, OtherMenu };

    bool starts_section(std::string_view line) {
        const std::string lowered = lower_case(line);
        if (const std::size_t at = line.find("Contents of "); at != std::string_view::npos && line.ends_with(':')) {
            inventory_.open_contents(line.substr(at + 12, line.size() - at - 13));
            section_ = Section::Inventory;
            return true;
        }
        if (lowered == "inventory:" || lowered == "inventory" || lowered.starts_with("your inventory")) {
            section_ = Section::Inventory;
        } else if (attributes_.read_heading(line)) {
            section_ = Section::Attributes;
        } else if (!in_dumplog_ && attributes_.read_dumplog_header(line)) {
            section_ = Section::Map;
            in_dumplog_ = true;
        } else if (starts_with_one_of(lowered, {"latest messages", "vanquished creatures", "no creatures were",
                                                "voluntary challenges", "genocided ", "major events", "logged events",
                                                "discoveries", "spells known", "your skills"})) {
            section_ = Section::History;
        } else if (starts_with_one_of(
                       line, {"Take out wh", "Pick up wh", "Things that are here", "Things that you feel here"})) {
            section_ = Section::OtherMenu;
        } else {
            return line.starts_with("Game began ") ||
                   (line.find(" Version ") != std::string_view::npos && line.find(" last ") != std::string_view::npos);
        }
        inventory_.close_contents();
        return true;
    }

    void read_in_section(std::string_view line) {
        if (section_ == Section::History && (in_dumplog_ || menu_furniture_start(line) == std::string_view::npos)) {
            return;
        }
        if (read_page_mark(line) || (section_ == Section::Attributes && attributes_.read(line))) {
            return;
        }
        if (const std::size_t start = menu_furniture_start(line); start != std::string_view::npos) {
            read_left_of_menu(line.substr(0, start));
            section_ = section_ == Section::OtherMenu && !line.ends_with("(end)") ? section_ : Section::Inventory;
        } else if (read_lettered_item(line)) {
            return;
        } else if (StatusReader::is_status_line(line)) {
            read_status(line, false);
            section_ = section_ == Section::Map ? Section::Inventory : section_;
        } else if (section_ != Section::Map) {
            read_other(line);
        }
    }

    /// "(1 of 2)"
    bool read_page_mark(std::string_view line) {
        const std::size_t open = line.rfind('(');
        if (open == std::string_view::npos || !line.ends_with(')')) {
            return false;
        }
        const auto words = split(replaced(line.substr(open + 1, line.size() - open - 2), "Page ", ""), ' ');
        const auto page = words.size() == 3 && words[1] == "of" ? parse_integer(words[0]) : std::nullopt;
        const auto pages = page ? parse_integer(words[2]) : std::nullopt;
        if (!pages) {
            return false;
        }
        read_left_of_menu(line.substr(0, open));
        if (section_ == Section::Inventory) {
            pages_seen_.insert(*page);
            page_count_ = *pages;
            last_page_mark_ = {number_, std::string(line.substr(open))};
        }
        return true;
    }

    void report_missing_pages() {
        if (static_cast<long>(pages_seen_.size()) < page_count_) {
            last_page_mark_.reason = "not every page of this list is here, so items may be missing";
            hero_.unread.push_back(last_page_mark_);
        }
    }

    /// The menu may lie over the map, so its slot letter is looked for along the line.
    bool read_lettered_item(std::string_view line) {
        int tries = 0;
        for (std::size_t start = 0; start + 3 < line.size() && tries < most_tries_in_a_line; ++start) {
            const bool has_mark =
                line.substr(start + 1, 2) == ") " || (line[start + 1] == ' ' && line[start + 3] == ' ');
            if (!has_mark || !is_slot_letter(line[start]) ||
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
        if (StatusReader::is_status_line(left)) {
            read_status(trimmed(left), true);
        }
    }

    void read_status(std::string_view line, bool overlaid) {
        if (const std::string rest = status_.read(line, overlaid); !rest.empty()) {
            leave_unread(line, in_quotes(rest) + " is not understood; the rest of this status line is");
        }
    }

    void read_other(std::string_view line) {
        auto item = try_item_line(game_, line);
        if (item && item->printed) {
            leave_unread(line, "this item is on the floor");
        } else if (item) {
            add_item(std::move(*item));
        } else if ((!is_map_debris(line) || (is_slot_letter(line[0]) && line.substr(1, 3) == " - ")) &&
                   !line.ends_with(" is empty.") && line != "Not carrying anything.") {
            leave_unread(line, why_not_an_item(line));
        }
    }

    std::string why_not_an_item(std::string_view line) const {
        const std::size_t dash = line.find(" - ");
        const bool lettered = dash != std::string_view::npos && dash > 0 && (dash == 1 || line[dash - 2] == ' ');
        if (hero_.unread.size() < most_suggestions && (lettered || !(line.ends_with('.') || line.ends_with('!')))) {
            try {
                read_item_line(game_, lettered ? line.substr(dash - 1) : line);
            } catch (const BadInput& error) {
                return error.what();
            }
        }
        return "it is neither an item nor a status line";
    }

    void add_item(ItemLine item) {
        if (section_ == Section::OtherMenu) {
            leave_unread(item.text, "this menu is not the inventory; paste a container's 'Contents of' list instead");
            return;
        }
        if (++items_ > most_hero_items) {
            throw BadInput("a hero has at most " + std::to_string(most_hero_items) + " items");
        }
        inventory_.add(number_, std::move(item));
    }

    void leave_unread(std::string_view line, std::string reason) {
        if (hero_.unread.size() >= most_unread_lines) {
            throw BadInput("more than " + std::to_string(most_unread_lines) +
                           " lines are not about a hero; give only the inventory, status lines or dumplog");
        }
        hero_.unread.push_back({number_, std::string(line), std::move(reason)});
    }

    const Game& game_;
    Hero hero_;
    StatusReader status_{game_, hero_};
    AttributeReader attributes_{game_, hero_};
    InventoryReader inventory_{game_, hero_};
    Section section_ = Section::Inventory;
    bool in_dumplog_ = false;
    int number_ = 0;
    std::size_t items_ = 0;
    std::set<long> pages_seen_;
    long page_count_ = 0;
    UnreadLine last_page_mark_;
};

} // namespace

Hero read_pasted_hero(const Game& game, std::string_view text) {
    if (text.size() > largest_hero_text) {
        throw BadInput("a hero's text is at most 2 MiB, far more than any dumplog");
    }
    const std::vector<std::string> lines = screen_lines(text);
    if (lines.size() > most_hero_lines) {
        throw BadInput("a hero's text has at most " + std::to_string(most_hero_lines) +
                       " lines, far more than any dumplog");
    }
    return PastedHeroReader(game).read(lines);
}

} // namespace farlook
