#include "model/question/parameter.h"

#include "model/text/strings.h"

#include <algorithm>
#include <map>

namespace farlook {

std::vector<std::string> Parameter::suggestions(const Game& game) const {
    return names ? names(game) : choices;
}

std::string Parameter::fallback_in(const Game& game) const {
    if (type != Type::Name || fallback.empty() || game.info().official) {
        return fallback;
    }
    const std::vector<std::string> known = suggestions(game);
    return known.empty() || std::find(known.begin(), known.end(), fallback) != known.end() ? fallback : known.front();
}

Parameter Parameter::required(std::string example_value) const {
    Parameter changed = by_default({});
    changed.example = std::move(example_value);
    return changed;
}

Parameter Parameter::by_default(std::string value) const {
    Parameter changed = *this;
    changed.fallback = std::move(value);
    return changed;
}

Parameter Parameter::between(long lowest, long highest) const {
    Parameter changed = *this;
    changed.low = lowest;
    changed.high = highest;
    return changed;
}

Parameter Parameter::explained(Phrase text) const {
    Parameter changed = *this;
    changed.help = std::move(text);
    return changed;
}

Parameter Parameter::folded() const {
    Parameter changed = *this;
    changed.rare = true;
    return changed;
}

namespace parameter {
namespace {

using Type = Parameter::Type;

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

template <class Fact>
std::vector<std::string> lower_case_names(const std::vector<Fact>& facts) {
    std::vector<std::string> names;
    names.reserve(facts.size());
    for (const Fact& fact : facts) {
        names.push_back(lower_case(fact.name));
    }
    return names;
}

Parameter named_by(Type type, std::string key, Phrase title, Parameter::Names names) {
    return {.key = std::move(key), .title = std::move(title), .type = type, .names = std::move(names)};
}

Parameter::Names item_names(ItemFilter filter) {
    return [filter = std::move(filter)](const Game& game) { return names_passing(game.items(), filter); };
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
    return named_by(Type::Monster, std::move(key), std::move(title),
                    [filter = std::move(filter)](const Game& game) { return names_passing(game.monsters(), filter); });
}

Parameter item(std::string key, Phrase title, ItemFilter filter) {
    return named_by(Type::Item, std::move(key), std::move(title), item_names(std::move(filter)));
}

Parameter items(std::string key, Phrase title, ItemFilter filter) {
    return named_by(Type::Items, std::move(key), std::move(title), item_names(std::move(filter)));
}

Parameter luck() {
    return integer("luck", tr("Luck"), -13, 13, 0);
}

Parameter role() {
    return name("role", tr("Role"), [](const Game& game) { return lower_case_names(game.roles()); })
        .by_default("valkyrie");
}

Parameter race() {
    return name("race", tr("Race"), [](const Game& game) { return lower_case_names(game.races()); })
        .by_default("human");
}

Parameter alignment() {
    return choice("alignment", tr("Alignment"), {"lawful", "neutral", "chaotic"}).by_default("neutral");
}

Parameter experience_level() {
    return integer("xl", tr("Experience level"), 1, 30, 1);
}

Parameter depth(long deepest) {
    return integer("depth", tr("Dungeon level"), 1, deepest, 1);
}

Parameter attribute(const std::string& key, long highest) {
    static const std::map<std::string, Phrase> titles{
        {"strength", tr("Strength")},         {"dexterity", tr("Dexterity")}, {"constitution", tr("Constitution")},
        {"intelligence", tr("Intelligence")}, {"wisdom", tr("Wisdom")},       {"charisma", tr("Charisma")}};
    return integer(key, titles.at(key), 3, highest, 12);
}

Parameter form(MonsterFilter filter) {
    return monster("form", tr("Polymorphed into"), std::move(filter));
}

Parameter wearing() {
    return items("wearing", tr("Wearing"), [](const ItemKind& kind) {
        return kind.item_class == ItemClass::Armor || kind.item_class == ItemClass::Ring ||
               kind.item_class == ItemClass::Amulet;
    });
}

Parameter carrying() {
    return items("carrying", tr("Carrying"));
}

Parameter intrinsics(std::vector<std::string> those_that_matter) {
    return choices("intrinsics", tr("Intrinsics"), std::move(those_that_matter));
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
