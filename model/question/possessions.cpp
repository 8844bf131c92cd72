#include "model/question/possessions.h"

#include "model/character/attributes.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <cctype>

namespace farlook {
namespace {

/// The same line, with another game's facts behind it.
ItemLine line_in(const Game& game, ItemLine line) {
    const std::vector<const ItemKind*> kinds = std::exchange(line.candidates, {});
    for (const ItemKind* kind : kinds) {
        if (const ItemKind* same = game.find_item(kind->name)) {
            line.candidates.push_back(same);
        }
    }
    if (line.candidates.empty()) {
        throw BadInput(tr("the hero has %1, which %2 lacks").arg(in_quotes(line.text)).arg(game.name()));
    }
    line.species = line.species != nullptr ? &game.monster(line.species->name) : nullptr;
    line.artifact = line.artifact != nullptr ? &game.artifact(line.artifact->name) : nullptr;
    line.scales = line.scales != nullptr ? &game.item(line.scales->name) : nullptr;
    return line;
}

/// Whether her status lines show that she does not wear that kind. Where they cannot show levitation or strangling,
/// the item would have named itself when she put it on.
bool cannot_be_worn(const Hero& hero, const ItemKind& kind) {
    const auto lacks = [&](const char* condition) { return std::ranges::count(*hero.conditions, condition) == 0; };
    return kind.name == "amulet of change" ||
           (hero.form.empty() && kind.name == "amulet of strangulation" && lacks("strangled")) ||
           (kind.properties.has(Property::Levitation) && lacks("levitating") && lacks("trapped")) ||
           (kind.name == "gauntlets of power" && hero.strength && hero.strength != Strength::most_steps) ||
           (kind.name == "dunce cap" && hero.intelligence && hero.intelligence != 6);
}

void rule_out_by_status(const Hero& hero, ItemLine& line) {
    const auto ruled_out = [&](const ItemKind* kind) { return cannot_be_worn(hero, *kind); };
    if (line.worn && line.kind() == nullptr && hero.conditions && !std::ranges::all_of(line.candidates, ruled_out)) {
        std::erase_if(line.candidates, ruled_out);
    }
}

std::vector<InventoryLine> numbered_lines(const Question& question, const std::vector<HeroItem>& items,
                                          std::size_t& index) {
    const Hero& hero = *question.hero;
    std::vector<InventoryLine> lines;
    lines.reserve(items.size());
    for (const HeroItem& item : items) {
        InventoryLine entry{hero.game == question.game->id() ? item.line : line_in(*question.game, item.line),
                            {{}, index++}};
        // A Priest always sees the curse status, and so is never told "uncursed".
        entry.line.curse_status = hero.role == "priest" ? entry.line.curse_status.value_or(CurseStatus::Uncursed)
                                                        : entry.line.evident_curse_status();
        if (question.game->info().official) {
            rule_out_by_status(hero, entry.line);
        }
        entry.contents = numbered_lines(question, item.contents, index);
        lines.push_back(std::move(entry));
    }
    return lines;
}

} // namespace

std::vector<InventoryLine> inventory_lines(const Question& question) {
    std::size_t index = 0;
    return question.hero ? numbered_lines(question, question.hero->inventory, index) : std::vector<InventoryLine>();
}

Possession possession_of(const ItemLine& line, const ItemPlace& place, std::span<const Guess> guesses) {
    const auto guess =
        std::find_if(guesses.begin(), guesses.end(), [&](const Guess& one) { return one.place == place; });
    const auto lighter = [](const ItemKind* left, const ItemKind* right) { return left->weight < right->weight; };
    const bool guessed = guess != guesses.end();
    Possession item{
        line.as(guessed ? *guess->kind : **std::max_element(line.candidates.begin(), line.candidates.end(), lighter))};
    item.curse_status = guessed ? guess->curse_status : item.curse_status;
    item.worn = line.worn && !line.embedded;
    if (guessed && guess->in_use) {
        (item.kind->slot != Slot::None ? item.worn : item.wielded) = true;
    }
    item.letter = line.letter;
    item.hand = line.hand;
    item.offhand = line.offhand;
    item.embedded = line.embedded;
    item.identified = line.kind() != nullptr;
    item.appearance = line.appearance;
    item.holds_more = line.contained.value_or(0) > 0;
    item.quivered = line.quivered;
    item.alternate = line.alternate;
    return item;
}

Possession possession_of(const InventoryLine& line, std::span<const Guess> guesses) {
    Possession item = possession_of(line.line, line.place, guesses);
    item.holds_more = static_cast<std::size_t>(line.line.contained.value_or(0)) > line.contents.size();
    for (const InventoryLine& inside : line.contents) {
        item.contents.push_back(possession_of(inside, guesses));
    }
    return item;
}

std::vector<std::string> item_entries(const Parameter& parameter, const std::string& value) {
    if (value.empty()) {
        return {};
    }
    return parameter.type == Parameter::Type::Items ? split_item_list(value) : std::vector{value};
}

std::optional<SlotReference> slot_reference(std::string_view text) {
    if (text.empty() || std::isalpha(static_cast<unsigned char>(text.back())) == 0) {
        return std::nullopt;
    }
    if (text.size() == 1) {
        return SlotReference{text.back()};
    }
    constexpr std::size_t longest = std::string_view("+127 b").size();
    const bool has_sign =
        text.size() <= longest && (text.front() == '+' || text.front() == '-') && text[text.size() - 2] == ' ';
    const auto amount = has_sign ? parse_integer(text.substr(0, text.size() - 2)) : std::nullopt;
    return amount ? std::optional(SlotReference{text.back(), static_cast<int>(*amount)}) : std::nullopt;
}

} // namespace farlook
