#include "model/reading/screen/menu_lines.h"

#include "model/reading/screen/screen_text.h"
#include "model/reading/screen/status_words.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {

bool is_slot_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '$' || letter == '#';
}

bool starts_with_slot(std::string_view line) {
    return line.size() > 3 && is_slot_letter(line[0]) &&
           (line.substr(1, 2) == ") " || (line[1] == ' ' && line[3] == ' '));
}

std::optional<std::size_t> menu_heading_start(std::string_view line) {
    if (line.size() > 6 && line.ends_with("')") && line.substr(line.size() - 6, 3) == " ('") {
        line.remove_suffix(6);
    }
    for (const std::string_view heading :
         {"Weapons", "Armor", "Rings", "Amulets", "Tools", "Comestibles", "Potions", "Scrolls", "Spellbooks", "Wands",
          "Coins", "Gems/Stones", "Gems", "Boulders/Statues", "Iron balls", "Chains", "Venoms", "(end)"}) {
        if (!line.ends_with(heading)) {
            continue;
        }
        const std::string_view left = trimmed(line.substr(0, line.size() - heading.size()));
        if (left.empty() || is_map_debris(left) || is_status_line(left) ||
            (left.find(" the ") != std::string_view::npos && !starts_with_slot(left))) {
            return left.size();
        }
    }
    return std::nullopt;
}

std::optional<PageMark> page_mark(std::string_view line) {
    line.remove_suffix(line.ends_with(" =>") ? 3 : 0);
    const std::size_t open = line.rfind('(');
    if (open == std::string_view::npos || !line.ends_with(')')) {
        return std::nullopt;
    }
    const auto words = split(replaced(line.substr(open + 1, line.size() - open - 2), "Page ", ""), ' ');
    const auto page = words.size() == 3 && words[1] == "of" ? parse_integer(words[0]) : std::nullopt;
    const auto pages = page ? parse_integer(words[2]) : std::nullopt;
    return page && pages ? std::optional(PageMark{open, *page, *pages}) : std::nullopt;
}

bool is_other_menu_title(std::string_view line) {
    const std::initializer_list<std::string_view> titles{"Take out wh",           "Pick up wh",
                                                         "Things that are here",  "Things that you feel here",
                                                         "Things that are under", "Other things that"};
    return std::any_of(titles.begin(), titles.end(), [&](std::string_view title) { return line.starts_with(title); });
}

} // namespace farlook
