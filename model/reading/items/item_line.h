#pragma once

#include "model/character/possession.h"
#include "model/game/item.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace farlook {

/// The lowest and highest price that shopkeepers have quoted for one item of a kind.
struct PriceRange {
    long low = 0;
    long high = 0;

    bool operator==(const PriceRange&) const = default;
};

/// What one line says about an item, and no more: whatever it leaves open is empty.
struct ItemLine {
    std::string text;     ///< The line itself, tidied. Reading it again gives the same result.
    char letter = '\0';   ///< Its inventory slot.
    bool printed = false; ///< It has a slot letter or "You see here", so the game wrote it.

    /// The kinds that it may be, in the order of the game's table. Never empty.
    std::vector<const ItemKind*> candidates;
    std::string appearance; ///< "ruby potion", if the line shows that in place of a name.
    std::string called;
    std::string named;
    const Species* species = nullptr;
    const Artifact* artifact = nullptr;
    const ItemKind* scales = nullptr; ///< "red-scaled"
    std::string_view material;        ///< "mithril", in the game's own word.

    int quantity = 1;
    bool plural = false; ///< The name is in the plural, whatever the count.
    std::optional<CurseStatus> curse_status;
    std::optional<int> enchantment;
    std::optional<int> charges;
    std::optional<int> recharges;
    std::optional<int> contained; ///< How many stacks it holds; 0 for "empty".
    int erosion = 0;
    int secondary_erosion = 0;
    bool erodeproof = false;
    bool greased = false;
    bool diluted = false;
    bool poisoned = false;
    bool partly_used = false;
    bool lit = false;
    bool worn = false;
    bool embedded = false; ///< Dragon armor merged with the hero; it counts as worn too.
    bool wielded = false;
    bool offhand = false;   ///< The second weapon in two-weapon combat. It is not `wielded`, and confers nothing.
    bool alternate = false; ///< Ready to be swapped in, and not in hand.
    bool quivered = false;
    Hand hand = Hand::Unknown; ///< That a ring is on.
    /// The screen's edge cut the line off before its notes, so it may be worn or wielded although it does not say so.
    bool use_unknown = false;

    bool unpaid = false;
    std::optional<long> price; ///< What the shop asks for one item.
    std::optional<PriceRange> buy_quote;
    std::optional<PriceRange> sell_quote;

    /// Null if it may be several.
    const ItemKind* kind() const { return candidates.size() == 1 ? candidates.front() : nullptr; }
    /// The stated curse status, or "uncursed" where the games leave that word out: on a weapon, wand or tool whose
    /// enchantment or charges they show.
    std::optional<CurseStatus> evident_curse_status() const;
    /// The item, supposing it to be of that kind; uncursed and +0 where the line does not say.
    Item as(const ItemKind& supposed) const;

    bool operator==(const ItemLine&) const = default;
};

constexpr std::size_t longest_item_line = 1000;
/// Put after a line that the screen's edge may have cut short.
constexpr std::string_view cut_mark = "\u2026";

/// Reads a line as the games print it or as players type it.
/// Throws BadInput, with the nearest name, if it is no item of that game.
ItemLine read_item_line(const Game& game, std::string_view text);

/// As above, but giving nothing instead of an error, which is much quicker for text that is mostly not items.
std::optional<ItemLine> try_item_line(const Game& game, std::string_view text);

/// Throws BadInput for any other word.
CurseStatus parse_curse_status(std::string_view word);
/// An item as the inventory spells it; uncursed, +0, undamaged and single unless the text says otherwise.
/// Throws BadInput if the text names no kind of item in that game, or may be several.
Item parse_item(const Game& game, std::string_view text);

/// Splits at the commas that are outside brackets.
std::vector<std::string> split_item_list(std::string_view text);

/// The item in words that parse_item reads back to the same Item: "blessed rusty +2 long sword (wielded)".
std::string item_text(const Item& item);
/// The same for a line, leaving open what it leaves open. Slot, names and prices are left out, so it is safe in a list.
std::string line_text(const ItemLine& line);

} // namespace farlook
