#include "model/reading/items/item_line_parts.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::item_line_parts {
namespace {

constexpr long most_gold = 1'000'000'000;

bool take_any_prefix(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
    return std::any_of(prefixes.begin(), prefixes.end(),
                       [&](std::string_view prefix) { return take_prefix(text, prefix); });
}

bool take_curse_status(std::string_view& text, ItemLine& line) {
    std::optional<CurseStatus> status;
    if (take_prefix(text, "blessed ")) {
        status = CurseStatus::Blessed;
    } else if (take_prefix(text, "uncursed ")) {
        status = CurseStatus::Uncursed;
    } else if (take_prefix(text, "cursed ")) {
        status = CurseStatus::Cursed;
    } else {
        return false;
    }
    if (line.curse_status && line.curse_status != status) {
        throw BadInput(tr("an item is blessed, uncursed or cursed; give only one of those"));
    }
    line.curse_status = status;
    return true;
}

bool take_erosion(std::string_view& text, ItemLine& line) {
    std::string_view rest = text;
    const int degree = take_erosion_degree(rest);
    if (take_any_prefix(rest, {"rusty ", "rusted ", "burnt ", "burned ", "cracked "})) {
        line.erosion = degree;
    } else if (take_any_prefix(rest, {"corroded ", "rotted "})) {
        line.secondary_erosion = degree;
    } else {
        return false;
    }
    text = rest;
    return true;
}

/// A count, or with a sign an enchantment.
bool take_number(std::string_view& text, ItemLine& line, bool& counted) {
    const std::string_view word = text.substr(0, text.find(' '));
    const bool has_sign = word.starts_with('+') || word.starts_with('-');
    const auto number =
        has_sign ? bounded_number(word, tr("enchantment"), -128, 127) : bounded_number(word, tr("count"), 1, most_gold);
    if (!number) {
        return false;
    }
    if (has_sign ? line.enchantment.has_value() : counted) {
        throw BadInput(tr("%1 is a second %2; give only one")
                           .arg(in_quotes(word))
                           .arg(has_sign ? tr("enchantment") : tr("count")));
    }
    if (has_sign) {
        line.enchantment = static_cast<int>(*number);
    } else {
        line.quantity = static_cast<int>(*number);
        counted = true;
    }
    text = trimmed(text.substr(word.size()));
    return true;
}

bool take_flag(std::string_view& text, ItemLine& line) {
    if (take_any_prefix(text, {"rustproof ", "fireproof ", "corrodeproof ", "rotproof ", "erodeproof ", "fooproof ",
                               "fixed ", "tempered "})) {
        line.erodeproof = true;
    } else if (take_prefix(text, "greased ")) {
        line.greased = true;
    } else if (take_prefix(text, "diluted ")) {
        line.diluted = true;
    } else if (take_prefix(text, "poisoned ")) {
        line.poisoned = true;
    } else if (take_any_prefix(text, {"partly eaten ", "partly used "})) {
        line.partly_used = true;
    } else if (take_prefix(text, "lit ")) {
        line.lit = true;
    } else if (take_prefix(text, "empty ")) {
        line.contained = 0;
    } else {
        return false;
    }
    return true;
}

/// Words that no rule needs.
bool take_idle_word(std::string_view& text) {
    if (lower_case(text).find(" glob") != std::string::npos &&
        take_any_prefix(text, {"small ", "medium ", "large ", "very large "})) {
        return true;
    }
    if (loosely_same(text, "very heavy iron ball")) {
        return take_prefix(text, "very ");
    }
    return take_any_prefix(text, {"a ", "an ", "the ", "some ", "my ", "your ", "pair of ", "pairs of ", "set of ",
                                  "sets of ", "locked ", "unlocked ", "broken ", "trapped ", "historic ", "moist ",
                                  "wet ", "homemade ", "rotten "});
}

} // namespace

int take_erosion_degree(std::string_view& text) {
    return take_prefix(text, "very ") ? 2 : take_prefix(text, "thoroughly ") ? 3 : 1;
}

void take_adjectives(const Game& game, std::string_view& text, ItemLine& line) {
    bool counted = line.quantity != 1;
    // A name may itself begin with one of these words.
    while (game.find_item(text) == nullptr &&
           (take_number(text, line, counted) || take_curse_status(text, line) || take_erosion(text, line) ||
            take_flag(text, line) || take_idle_word(text))) {
    }
}

} // namespace farlook::item_line_parts
