#include "model/question/parameter.h"

#include "model/character/states.h"
#include "model/text/strings.h"

#include <algorithm>
#include <map>

namespace farlook {
namespace {

template <class Fact>
std::vector<std::string> names_passing(const std::vector<Fact>& facts, const std::function<bool(const Fact&)>& filter) {
    std::vector<std::string_view> names;
    for (const Fact& fact : facts) {
        if (!filter || filter(fact)) {
            names.emplace_back(fact.name);
        }
    }
    std::sort(names.begin(), names.end());
    return {names.begin(), std::unique(names.begin(), names.end())};
}

struct ItemNames {
    parameter::ItemFilter filter;

    std::vector<std::string> operator()(const Game& game) const { return names_passing(game.items(), filter); }
};

} // namespace

std::vector<std::string> Parameter::suggestions(const Game& game) const {
    return names ? names(game) : choices;
}

bool Parameter::suggests(const Game& game, std::string_view name) const {
    if (type == Type::Monster) {
        // A were-creature has two entries.
        return std::ranges::any_of(game.monsters(), [&](const Species& species) {
            return species.name == name && (!admits || admits(species));
        });
    }
    if (const auto* items = names.target<ItemNames>()) {
        const ItemKind* kind = game.find_item(name);
        return kind != nullptr && (!items->filter || items->filter(*kind));
    }
    return std::ranges::count(suggestions(game), name) > 0;
}

std::string Parameter::fallback_in(const Game& game) const {
    if (type != Type::Name || fallback.empty() || game.info().official) {
        return fallback;
    }
    const std::vector<std::string> known = suggestions(game);
    return known.empty() || std::find(known.begin(), known.end(), fallback) != known.end() ? fallback : known.front();
}

Parameter Parameter::required(std::string example_value) && {
    fallback.clear();
    example = std::move(example_value);
    return std::move(*this);
}

Parameter Parameter::by_default(std::string value) && {
    fallback = std::move(value);
    return std::move(*this);
}

Parameter Parameter::between(long lowest, long highest) && {
    low = lowest;
    high = highest;
    return std::move(*this);
}

Parameter Parameter::explained(Phrase text) && {
    help = std::move(text);
    return std::move(*this);
}

Parameter Parameter::asked_for(std::string example_value) && {
    needed_always = false;
    return std::move(*this).required(std::move(example_value));
}

Parameter Parameter::before_gear() && {
    counts_gear = false;
    return std::move(*this);
}

Parameter Parameter::left_open() && {
    splits_cases = false;
    return std::move(*this);
}

Parameter Parameter::folded() && {
    rare = true;
    return std::move(*this);
}

namespace parameter {
namespace {

using Type = Parameter::Type;

Parameter named_by(Type type, std::string key, Phrase title, Parameter::Names names) {
    return {.key = std::move(key), .title = std::move(title), .type = type, .names = std::move(names)};
}

} // namespace

Parameter integer(std::string key, Phrase title, long low, long high, long fallback) {
    return {std::move(key), std::move(title), Type::Integer, std::to_string(fallback), {}, low, high};
}

Parameter flag(std::string key, Phrase title) {
    return {.key = std::move(key),
            .title = std::move(title),
            .type = Type::Flag,
            .fallback = "no",
            .choices = {"yes", "no"}};
}

Parameter choice(std::string key, Phrase title, std::vector<std::string> choices) {
    Parameter made{std::move(key), std::move(title), Type::Choice, choices.at(0)};
    made.choices = std::move(choices);
    return made;
}

Parameter choices(std::string key, Phrase title, std::vector<std::string> choices) {
    return {.key = std::move(key), .title = std::move(title), .type = Type::Choices, .choices = std::move(choices)};
}

Parameter name(std::string key, Phrase title, Parameter::Names names) {
    return named_by(Type::Name, std::move(key), std::move(title), std::move(names));
}

Parameter text(std::string key, Phrase title, Parameter::Names completions) {
    return named_by(Type::Text, std::move(key), std::move(title), std::move(completions));
}

Parameter monster(std::string key, Phrase title, MonsterFilter filter) {
    Parameter made = named_by(Type::Monster, std::move(key), std::move(title),
                              [filter](const Game& game) { return names_passing(game.monsters(), filter); });
    made.admits = std::move(filter);
    return made;
}

Parameter item(std::string key, Phrase title, ItemFilter filter) {
    return named_by(Type::Item, std::move(key), std::move(title), ItemNames{std::move(filter)});
}

Parameter items(std::string key, Phrase title, ItemFilter filter) {
    return named_by(Type::Items, std::move(key), std::move(title), ItemNames{std::move(filter)});
}

Parameter foe(std::string_view key) {
    static const std::vector<Parameter> keys{
        choice("shape", tr("Shape of a were-creature"), {"human", "animal"}).folded(),
        integer("monster-level", tr("Its level"), 0, 49, 0).by_default({}).folded(),
        integer("monster-hp", tr("Its hit points"), 1, 9999, 1).by_default({}),
        integer("monster-armor-class", tr("Its armor class"), -99, 20, 0).by_default({}).folded(),
        choices("monster-status", tr("It is"), all_words<MonsterStatus>()).folded(),
        item("monster-weapon", tr("It wields"),
             [](const ItemKind& kind) { return kind.item_class == ItemClass::Weapon; }),
        choice("monster-gender", tr("Its sex"), {"female", "male"})
            .by_default({})
            .explained(tr("It matters for an amorous demon"))
            .folded(),
        flag("cancelled", tr("It is cancelled")).folded(),
        flag("held", tr("It has hold of you")).folded()};
    const auto found = std::find_if(keys.begin(), keys.end(), [&](const Parameter& one) { return one.key == key; });
    return keys.at(static_cast<std::size_t>(found - keys.begin()));
}

Parameter when() {
    return {.key = "when",
            .title = tr("Date and time"),
            .type = Type::Moment,
            .fallback = "2024-06-13T12:00",
            .help = tr("Local time on the machine that runs the game")};
}

Parameter scroll() {
    return choice("scroll", tr("Scroll"), {"blessed", "uncursed", "cursed"}).by_default("uncursed");
}

Parameter times(long most) {
    return integer("times", tr("Times"), 1, most, 1);
}

Parameter times_or_until(long most, Phrase until_what) {
    Parameter made = times(most).explained(std::move(until_what));
    made.type = Type::Tries;
    return made;
}

} // namespace parameter
} // namespace farlook
