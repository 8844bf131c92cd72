#include "model/reading/following/pack_messages.h"

#include "model/reading/hero/hero_lists.h"
#include "model/reading/items/item_line_parts.h"
#include "model/text/indefinite_article.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

using item_line_parts::take_prefix;
using Pack = std::vector<HeroItem>;

/// The line stays as it was if the new text is no item.
void reword(const Game& game, const Hero& hero, ItemLine& line, const std::string& text) {
    if (auto reworded = try_item_line(game, text)) {
        line = std::move(*reworded);
        narrow_by_discoveries(hero, line);
    }
}

std::string without_notes(std::string text, std::initializer_list<std::string_view> starts) {
    for (const std::string_view start : starts) {
        if (const std::size_t open = text.rfind(start); open != std::string::npos) {
            text.erase(open, std::min(text.find(')', open), text.size() - 1) + 1 - open);
        }
    }
    return text;
}

/// "potions of healing" for "potion of healing", and back.
std::string inflected(std::string words, bool plural) {
    std::size_t end = words.size();
    for (const std::string_view tail : {" of ", " labeled ", " called ", " named ", " ("}) {
        end = std::min(end, words.find(tail));
    }
    const std::string_view noun = std::string_view(words).substr(0, end);
    if (!plural) {
        return noun.ends_with('s') ? words.erase(end - 1, 1) : words;
    }
    return words.insert(end, "s");
}

void recount(const Game& game, const Hero& hero, ItemLine& line, int quantity) {
    std::string_view rest = std::string_view(line.text).substr(line.letter == '\0' ? 0 : line.text.find(' ', 2) + 1);
    rest = line.text.substr(1, 2) == ") " ? std::string_view(line.text).substr(3) : rest;
    const std::string slot = line.text.substr(0, line.text.size() - rest.size());
    if (line.quantity > 1 || rest.starts_with("a ") || rest.starts_with("an ") || rest.starts_with("1 ")) {
        rest.remove_prefix(rest.find(' ') + 1);
    }
    const std::string words(rest);
    const std::string count = quantity > 1 ? std::to_string(quantity) + ' ' : indefinite(words);
    const bool inflects = (quantity > 1) != (line.quantity > 1);
    reword(game, hero, line, slot + count + words);
    if (inflects) {
        reword(game, hero, line, slot + count + inflected(words, quantity > 1));
    }
}

/// Alike but for their number, slot and use.
bool is_same_thing(const ItemLine& one, const ItemLine& other) {
    const auto bare = [](ItemLine line) {
        line.quantity = 1;
        line.worn = line.wielded = line.lit = false;
        line.curse_status = line.evident_curse_status();
        return line_text(line);
    };
    return one.named == other.named && one.called == other.called && bare(one) == bare(other);
}

/// The stack that a message names: the one that reads the same, or else the only one of that kind.
Pack::iterator stack_named(Pack& pack, const ItemLine& named) {
    const auto has_enough = [&](const HeroItem& item) {
        return item.line.quantity >= named.quantity && is_same_thing(item.line, named);
    };
    const auto is_exactly = [&](const HeroItem& item) {
        return has_enough(item) && item.line.quantity == named.quantity && !item.line.worn && !item.line.wielded;
    };
    const auto is_of_kind = [&](const HeroItem& item) {
        return item.line.candidates == named.candidates && item.line.appearance == named.appearance &&
               item.line.species == named.species;
    };
    auto found = std::find_if(pack.begin(), pack.end(), is_exactly);
    found = found != pack.end() ? found : std::find_if(pack.begin(), pack.end(), has_enough);
    if (found == pack.end() && std::count_if(pack.begin(), pack.end(), is_of_kind) == 1) {
        return std::find_if(pack.begin(), pack.end(), is_of_kind);
    }
    return found;
}

std::optional<ItemLine> item_named(const Game& game, const Hero& hero, std::string_view text) {
    auto line = try_item_line(game, text);
    if (line) {
        narrow_by_discoveries(hero, *line);
    }
    return line && line->candidates.front()->item_class != ItemClass::Coin ? line : std::nullopt;
}

void lose(const Game& game, Hero& hero, std::string_view text) {
    const auto named = item_named(game, hero, text);
    const auto stack = named ? stack_named(hero.inventory, *named) : hero.inventory.end();
    if (stack != hero.inventory.end() && stack->line.quantity > named->quantity) {
        recount(game, hero, stack->line, stack->line.quantity - named->quantity);
    } else if (stack != hero.inventory.end()) {
        hero.inventory.erase(stack);
    }
}

void take_off(const Game& game, Hero& hero, std::string_view text) {
    const auto named = item_named(game, hero, text);
    for (HeroItem& item : hero.inventory) {
        if (named && item.line.worn && item.line.candidates == named->candidates &&
            (named->hand == Hand::Unknown || named->hand == item.line.hand)) {
            reword(game, hero, item.line, without_notes(item.line.text, {" (being ", " (on left", " (on right"}));
            return;
        }
    }
}

void unwield(const Game& game, Hero& hero) {
    for (HeroItem& item : hero.inventory) {
        if (item.line.wielded) {
            reword(game, hero, item.line, without_notes(item.line.text, {" (weapon in ", " (wielded", " (tethered "}));
        }
    }
}

/// "f - 2 apples." counts only what was just picked up, unless it says how many there are in total. The games also
/// print it for a stack that is wielded, put on or identified.
void show_slot(const Game& game, Hero& hero, std::string_view message) {
    constexpr std::string_view total_mark = " in total).";
    const std::size_t open = message.ends_with(total_mark) ? message.rfind(" (") : message.size() - 1;
    auto line = open == std::string_view::npos ? std::nullopt : item_named(game, hero, message.substr(0, open));
    if (!line || line->letter == '\0' || line->letter == '#') {
        return;
    }
    const auto slot = std::find_if(hero.inventory.begin(), hero.inventory.end(),
                                   [&](const HeroItem& item) { return item.line.letter == line->letter; });
    if (message.ends_with(total_mark)) {
        const auto total = parse_integer(message.substr(open + 2, message.size() - total_mark.size() - open - 2));
        if (total > line->quantity && total < 100'000) {
            recount(game, hero, *line, static_cast<int>(*total));
        }
    } else if (slot != hero.inventory.end() && is_same_thing(slot->line, *line) &&
               line->candidates.front()->has(ItemFlag::Merges)) {
        const ItemLine& old = slot->line;
        const bool same_use =
            old.wielded == line->wielded && old.alternate == line->alternate && old.quivered == line->quivered;
        const bool shown_again = old.quantity == line->quantity && (old.wielded || old.alternate || old.offhand);
        if (same_use && !shown_again) {
            recount(game, hero, *line, old.quantity + line->quantity);
        }
    }
    for (HeroItem& item : hero.inventory) {
        if (line->alternate && item.line.alternate) {
            reword(game, hero, item.line, without_notes(item.line.text, {" (alternate "}));
        } else if (line->quivered && item.line.quivered) {
            reword(game, hero, item.line, without_notes(item.line.text, {" (in quiver", " (at the ready"}));
        }
    }
    if (line->wielded) {
        unwield(game, hero);
    }
    if (slot == hero.inventory.end()) {
        hero.inventory.push_back({std::move(*line)});
        return;
    }
    if (slot->line.candidates != line->candidates || slot->line.contained != line->contained) {
        slot->contents.clear();
    }
    slot->line = std::move(*line);
}

} // namespace

void follow_pack_message(const Game& game, Hero& hero, std::string_view message) {
    if (const std::size_t dash = message.find(" - "); dash != std::string_view::npos && dash > 0) {
        if ((dash == 1 || message.starts_with("You have ")) && message.ends_with('.')) {
            show_slot(game, hero, message.substr(dash - 1));
        }
    } else if (take_prefix(message, "You drop ")) {
        lose(game, hero, message);
    } else if (take_prefix(message, "You put ")) {
        lose(game, hero, message.substr(0, message.rfind(" into ")));
    } else if (take_prefix(message, "You were wearing ")) {
        take_off(game, hero, message);
    } else if (message == "You are empty handed." || message == "You are bare handed.") {
        unwield(game, hero);
    } else if (const std::size_t stole = message.find(" stole "); stole != std::string_view::npos) {
        lose(game, hero, message.substr(stole + 7));
    }
}

void follow_gold(const Game& game, Hero& hero) {
    const auto purse = std::find_if(hero.inventory.begin(), hero.inventory.end(),
                                    [](const HeroItem& item) { return item.line.letter == '$'; });
    const bool has_purse = purse != hero.inventory.end();
    if (!hero.gold || hero.inventory.empty() || *hero.gold == (has_purse ? purse->line.quantity : 0)) {
        return;
    }
    if (has_purse) {
        hero.inventory.erase(purse);
    }
    if (auto line = try_item_line(game, "$ - " + std::to_string(*hero.gold) +
                                            (hero.gold == 1 ? " gold piece" : " gold pieces"))) {
        hero.inventory.insert(hero.inventory.begin(), {std::move(*line)});
    }
}

} // namespace farlook
