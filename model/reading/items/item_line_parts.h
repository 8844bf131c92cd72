#pragma once

#include "model/game/setting.h"
#include "model/reading/items/item_line.h"
#include "model/text/phrase.h"

/// The steps of read_item_line. Each takes what it understands off the text and puts it into the line.
namespace farlook::item_line_parts {

constexpr long highest_price = 2'000'000'000;

/// Remove a prefix or suffix in any letter case, and tell whether it was there.
bool take_prefix(std::string_view& text, std::string_view prefix);
bool take_suffix(std::string_view& text, std::string_view suffix);
/// Throws BadInput for a number outside low..high; gives nothing for text that is no number.
std::optional<long> bounded_number(std::string_view text, const Phrase& what, long low, long high);

/// "(being worn)", "(0:4)", "{buy 133}", "containing 2 items", "named Bob". Gives the price of the whole stack, if any.
std::optional<long> take_notes(const Game& game, std::string_view& text, ItemLine& line);

/// 2 for "very", 3 for "thoroughly", and otherwise 1.
int take_erosion_degree(std::string_view& text);
/// Count, curse status, erosion, enchantment and the like.
void take_adjectives(const Game& game, std::string_view& text, ItemLine& line);

/// Whether the game words its lines so. A pack has only the usual wording.
bool lines_have(const Game& game, Setting<bool> wording);
/// One adjective that only some variants print: "mithril", "red-scaled", "very deteriorated".
bool take_variant_adjective(const Game& game, std::string_view& text, ItemLine& line);
/// A note that only some variants print, without its brackets: "merged to your form", or "450" in braces.
bool read_variant_note(const Game& game, std::string_view note, bool round, ItemLine& line);

/// What is left: a name or an appearance, singular or plural. False if it is neither.
bool read_name(const Game& game, std::string_view text, ItemLine& line);

/// Takes off the end of a line that the screen's edge cut short, if it is the start of a note.
void take_unfinished_note(std::string_view& text, ItemLine& line);
/// As read_name, for a name that may lack its end.
bool read_unfinished_name(const Game& game, std::string_view text, ItemLine& line);

/// The names for which a nickname, an abbreviation, a Samurai's word or another release's name may stand.
std::vector<std::string> names_for_nickname(std::string_view nickname);
/// Lower case, with the games' spelling of each word: "Grey DSM" gives "gray dragon scale mail".
std::string respelled(std::string_view name);
/// What the name might be in the singular; the name itself comes first.
std::vector<std::string> singular_forms(const std::string& name);
/// Equal but for letter case, spaces, hyphens and apostrophes.
bool loosely_same(std::string_view left, std::string_view right);

} // namespace farlook::item_line_parts
