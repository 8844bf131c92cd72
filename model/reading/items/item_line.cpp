#include "model/reading/items/item_line.h"

#include "model/reading/items/item_line_parts.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace item_line_parts {

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!same_ignoring_case(text.substr(0, prefix.size()), prefix)) {
        return false;
    }
    text.remove_prefix(prefix.size());
    return true;
}

bool take_suffix(std::string_view& text, std::string_view suffix) {
    if (text.size() < suffix.size() || !same_ignoring_case(text.substr(text.size() - suffix.size()), suffix)) {
        return false;
    }
    text.remove_suffix(suffix.size());
    return true;
}

std::optional<long> bounded_number(std::string_view text, const Phrase& what, long low, long high) {
    const std::string_view digits = text.substr(text.starts_with('+') || text.starts_with('-') ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    const auto number = parse_integer(text);
    if (!number || *number < low || *number > high) {
        throw BadInput(tr("%1 %2 is outside %3..%4")
                           .arg(what)
                           .arg(in_quotes(text))
                           .arg(std::to_string(low))
                           .arg(std::to_string(high)));
    }
    return number;
}

} // namespace item_line_parts

namespace {

constexpr int largest_stack = 32767;

/// Undoes what browsers and word processors do to a line.
std::string tidied_item_line(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), [](char letter) { return static_cast<unsigned char>(letter) < 128; })) {
        return simplified(text);
    }
    static constexpr std::pair<std::string_view, std::string_view> substitutes[] = {
        {"\u2212", "-"}, {"\u2010", "-"}, {"\u2011", "-"},  {"\u2013", "-"},  {"\u2014", "-"}, {"\u00A0", " "},
        {"\u202F", " "}, {"\u2019", "'"}, {"\u201C", "\""}, {"\u201D", "\""}, {"\uFEFF", ""},  {"\u200B", ""},
    };
    std::string plain(text);
    for (const auto& [from, to] : substitutes) {
        plain = replaced(plain, from, to);
    }
    return simplified(plain);
}

/// "a - ", or as menus have it: "a + " when selected, "a) " in curses, "a [ " with class symbols.
void take_slot_letter(std::string_view& text, ItemLine& line) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$#";
    constexpr std::string_view marks = "-+#*)[=\"(%!?/$`_.";
    if (text.size() < 5 || letters.find(text[0]) == std::string_view::npos) {
        return;
    }
    const bool spaced = text[1] == ' ' && marks.find(text[2]) != std::string_view::npos && text[3] == ' ';
    if (spaced || text.substr(1, 2) == ") ") {
        line.letter = text[0];
        text.remove_prefix(spaced ? 4 : 3);
        if (text.size() > 2 && text[1] == ' ' && marks.find(text[0]) != std::string_view::npos) {
            text.remove_prefix(2);
        }
    }
}

/// "You have a little trouble lifting g - 3 food rations."
void take_strain(std::string_view& text) {
    for (const std::string_view verb : {" lifting ", " removing "}) {
        if (const std::size_t at = text.find(verb); text.starts_with("You have ") && at != std::string_view::npos) {
            text.remove_prefix(at + verb.size());
        }
    }
}

/// "Medusa's partly eaten corpse" has its adjectives after the name; other corpses have them before it.
std::string with_owner_last(const Game& game, std::string_view text) {
    const auto apostrophe = text.rfind('\'');
    const auto space = text.find(' ', apostrophe);
    if (space == std::string_view::npos || !item_line_parts::take_suffix(text, "corpse") || space >= text.size()) {
        return {};
    }
    std::string_view owner = text.substr(0, apostrophe);
    item_line_parts::take_prefix(owner, "the ");
    if (game.find_monster(owner) == nullptr) {
        return {};
    }
    return std::string(text.substr(space + 1)) + std::string(owner) + " corpse";
}

template <class Fits>
bool keep_candidates(ItemLine& line, const Fits& fits) {
    if (std::none_of(line.candidates.begin(), line.candidates.end(), fits)) {
        return false;
    }
    std::erase_if(line.candidates, [&](const ItemKind* kind) { return !fits(kind); });
    return true;
}

bool may_state_material(const ItemKind* kind) {
    using enum ItemClass;
    const ItemClass item_class = kind->item_class;
    return item_class != Potion && item_class != Scroll && item_class != Spellbook && item_class != Food &&
           item_class != Coin && !(kind->is_dragon_armor() && kind->name.ends_with(" scales"));
}

/// A name that differs even in letter case is only a name. The games print a leading "The" either way.
bool is_spelled_as(const Artifact& artifact, const std::string& name) {
    return artifact.name == (name.starts_with("the ") ? capitalized(name) : name);
}

/// The rest of the line rules some kinds out: only a few rings show an enchantment.
void narrow_candidates(const Game& game, ItemLine& line) {
    const auto enchantable = [](const ItemKind* kind) { return takes_enchantment(*kind); };
    if (line.enchantment && !keep_candidates(line, enchantable) && *line.enchantment != 0) {
        throw BadInput(
            tr("%1 takes no enchantment; leave the number out").arg(in_quotes(line.candidates.front()->name)));
    }
    const auto charged = [](const ItemKind* kind) { return kind->has(ItemFlag::Charged) && !takes_enchantment(*kind); };
    if (line.charges && !keep_candidates(line, charged)) {
        throw BadInput(tr("%1 has no charges; leave them out").arg(in_quotes(line.candidates.front()->name)));
    }
    if (!line.material.empty() && !keep_candidates(line, may_state_material)) {
        throw BadInput(tr("%1 comes in one material; leave out %2")
                           .arg(in_quotes(line.candidates.front()->name))
                           .arg(in_quotes(line.material)));
    }
    const auto is_suit = [](const ItemKind* kind) { return kind->slot == Slot::Suit; };
    if (line.scales != nullptr && !keep_candidates(line, is_suit)) {
        throw BadInput(
            tr("dragon scales meld only onto a suit, and %1 is none").arg(in_quotes(line.candidates.front()->name)));
    }
    if (line.contained > 0) {
        keep_candidates(line, [](const ItemKind* kind) { return kind->name != "bag of tricks"; });
    }
    const Artifact* artifact = line.named.empty() ? nullptr : game.find_artifact(line.named);
    if (artifact != nullptr && (!line.printed || is_spelled_as(*artifact, line.named)) &&
        keep_candidates(line, [&](const ItemKind* kind) { return kind->name == artifact->base_item; })) {
        line.artifact = artifact;
    }
    if (line.quantity > largest_stack && line.candidates.front()->item_class != ItemClass::Coin) {
        throw BadInput(tr("a stack holds at most %1 items").arg(std::to_string(largest_stack)));
    }
}

/// Leaves the candidates empty, and the name in `unknown`, if there is no such item.
ItemLine reading_of(const Game& game, std::string_view text, std::string& unknown) {
    using namespace item_line_parts;
    if (text.size() > longest_item_line) {
        throw BadInput(tr("an item's line has at most %1 characters").arg(std::to_string(longest_item_line)));
    }
    ItemLine line;
    line.text = tidied_item_line(text);
    std::string_view rest = line.text;
    if (rest.size() > 2 && rest.starts_with('"') && rest.ends_with('"')) {
        rest = rest.substr(1, rest.size() - 2);
    }
    take_strain(rest);
    take_slot_letter(rest, line);
    const bool cut = take_suffix(rest, cut_mark);
    if (cut) {
        take_unfinished_note(rest, line);
    }
    line.printed = line.letter != '\0' || take_prefix(rest, "You see here ") || take_prefix(rest, "You feel here ");
    const std::optional<long> stack_price = take_notes(game, rest, line);
    const std::string reordered = with_owner_last(game, rest);
    if (!reordered.empty()) {
        rest = reordered;
    }
    const auto read = cut && line.named.empty() && line.called.empty() ? read_unfinished_name : read_name;
    // A name may begin with a variant's adjective, as "silver dragon scales" does, so the name is tried first.
    for (take_adjectives(game, rest, line); !read(game, rest, line); take_adjectives(game, rest, line)) {
        if (!take_variant_adjective(game, rest, line)) {
            unknown = rest;
            return line;
        }
    }
    narrow_candidates(game, line);
    line.use_unknown = cut && !line.worn && !line.wielded && !line.offhand && !line.alternate && !line.quivered;
    // A full container's price includes its contents.
    if (stack_price && !(line.contained > 0)) {
        line.price = *stack_price / line.quantity;
    }
    return line;
}

std::vector<std::string> all_item_names(const Game& game) {
    std::vector<std::string> names;
    for (const ItemKind& kind : game.items()) {
        names.push_back(kind.name);
        if (!kind.unidentified_name.empty()) {
            names.push_back(kind.unidentified_name);
        }
    }
    for (const Artifact& artifact : game.artifacts()) {
        names.push_back(artifact.name);
    }
    return names;
}

} // namespace

ItemLine read_item_line(const Game& game, std::string_view text) {
    std::string name;
    ItemLine line = reading_of(game, text, name);
    if (!line.candidates.empty()) {
        return line;
    }
    if (name.empty()) {
        throw BadInput(tr("no item is named; write one as the inventory does, such as 'blessed +2 long sword'"));
    }
    if (const auto bracket = name.rfind(" ("); bracket != std::string::npos && name.ends_with(')')) {
        throw BadInput(tr("%1 is not a note that the game prints, as '(being worn)' and '(0:4)' are")
                           .arg(in_quotes(name.substr(bracket + 1))));
    }
    if (std::string_view monster = name;
        item_line_parts::take_suffix(monster, " corpse") && game.find_monster(monster) == nullptr) {
        game.monster(monster); // Throws, with the nearest monster.
    }
    throw BadInput(unknown_name(tr("%1 item").arg(game.name()), name, all_item_names(game)));
}

std::optional<ItemLine> try_item_line(const Game& game, std::string_view text) {
    try {
        std::string name;
        ItemLine line = reading_of(game, text, name);
        return line.candidates.empty() ? std::nullopt : std::optional(std::move(line));
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

std::optional<CurseStatus> ItemLine::evident_curse_status() const {
    const ItemClass item_class = candidates.front()->item_class;
    const bool shows_number = (enchantment || charges) && item_class != ItemClass::Armor &&
                              item_class != ItemClass::Ring && item_class != ItemClass::Other;
    if (!curse_status && (shows_number || item_class == ItemClass::Coin)) {
        return CurseStatus::Uncursed;
    }
    return curse_status;
}

Item ItemLine::as(const ItemKind& supposed) const {
    return {.kind = &supposed,
            .species = species,
            .artifact = artifact,
            .scales = scales,
            .material = material,
            .quantity = quantity,
            .curse_status = curse_status.value_or(CurseStatus::Uncursed),
            .enchantment = enchantment.value_or(0),
            .charges = charges.value_or(0),
            .recharges = recharges.value_or(0),
            .erosion = erosion,
            .secondary_erosion = secondary_erosion,
            .charges_known = charges.has_value(),
            .erodeproof = erodeproof,
            .greased = greased,
            .diluted = diluted,
            .poisoned = poisoned,
            .partly_used = partly_used,
            .lit = lit,
            .worn = worn,
            .wielded = wielded};
}

} // namespace farlook
