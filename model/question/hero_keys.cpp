#include "model/question/hero_keys.h"

#include "model/text/lists.h"
#include "model/text/strings.h"

#include <algorithm>
#include <stdexcept>

namespace farlook {
namespace {

bool can_be_worn(const ItemKind& kind) {
    return kind.slot != Slot::None;
}

bool is_meant_for_wielding(const ItemKind& kind) {
    return kind.item_class == ItemClass::Weapon || kind.has(ItemFlag::WeaponTool);
}

std::vector<Parameter> make_hero_keys() {
    using namespace parameter;
    constexpr long most = 2'000'000'000;
    const auto ability = [](const char* key, Phrase title) { return integer(key, std::move(title), 3, 25, 12); };
    const auto figure = [](const char* key, Phrase title, long low, long high) {
        return integer(key, std::move(title), low, high, 0).by_default({});
    };
    Parameter strength = ability("strength", tr("Strength"));
    strength.type = Parameter::Type::Strength;
    std::vector<std::string> troubles;
    for (const auto& entry : trouble_words()) {
        troubles.emplace_back(entry.first);
    }
    return {
        name("role", tr("Role"), [](const Game& game) { return lower_case_names(game.roles()); })
            .by_default("valkyrie"),
        name("race", tr("Race"), [](const Game& game) { return lower_case_names(game.races()); }).by_default("human"),
        choice("gender", tr("Gender"), {"female", "male"}),
        choice("alignment", tr("Alignment"), {"lawful", "neutral", "chaotic"}).by_default("neutral"),
        integer("xl", tr("Experience level"), 1, 30, 1),
        integer("lost-levels", tr("Levels lost"), 0, 29, 0),
        monster("form", tr("Polymorphed into")),
        strength,
        integer("strength-percentile", tr("Strength beyond 18"), 0, 100, 0),
        ability("dexterity", tr("Dexterity")),
        ability("constitution", tr("Constitution")),
        ability("intelligence", tr("Intelligence")),
        ability("wisdom", tr("Wisdom")),
        ability("charisma", tr("Charisma")),
        text("lost-attributes", tr("Attribute points lost"))
            .explained(tr("One name for each point: strength, strength, wisdom")),
        integer("hp", tr("Hit points"), 1, 99'999, 200),
        figure("max-hp", tr("Maximum hit points"), 1, 99'999),
        figure("own-hp", tr("Hit points of your own body"), 1, 99'999)
            .explained(tr("If you are polymorphed: those that you had just before")),
        figure("own-max-hp", tr("Maximum hit points of your own body"), 1, 99'999),
        integer("energy", tr("Energy"), 0, 99'999, 10),
        figure("max-energy", tr("Maximum energy"), 0, 99'999),
        figure("armor-class", tr("Armor class"), -128, 127),
        integer("protection", tr("Divine protection"), 0, 127, 0),
        integer("luck", tr("Luck"), -13, 13, 0),
        integer("base-luck", tr("Base Luck"), -10, 10, 0),
        integer("alignment-record", tr("Alignment record"), -most, most, 10),
        flag("god-angry", tr("Your god is angry")),
        figure("god-anger", tr("God's anger"), 0, 99),
        integer("depth", tr("Dungeon level"), 1, 60, 1),
        figure("turn", tr("Turn"), 1, most),
        integer("gold", tr("Gold"), 0, most, 0),
        items("wearing", tr("Wearing"), can_be_worn),
        item("wielding", tr("Wielding"), is_meant_for_wielding),
        item("weapon", tr("Wielding"), is_meant_for_wielding),
        item("offhand", tr("Second weapon"), is_meant_for_wielding),
        items("carrying", tr("Carrying")),
        choices("intrinsics", tr("Intrinsics"), all_words<Property>()),
        choices("conditions", tr("Conditions"), all_words<Condition>()),
        choices("troubles", tr("Troubles"), std::move(troubles)),
        flag("blind", tr("Blind")),
        flag("confused", tr("Confused")),
        flag("stunned", tr("Stunned")),
        flag("hallucinating", tr("Hallucinating")),
        flag("punished", tr("Punished")),
        choice("hunger", tr("Hunger"), all_words<Hunger>()).by_default("not hungry"),
        choice("encumbrance", tr("Encumbrance"), all_words<Encumbrance>()),
    };
}

} // namespace

std::span<const Parameter> hero_keys() {
    static const std::vector<Parameter> keys = make_hero_keys();
    return keys;
}

const Parameter* find_hero_key(std::string_view key) {
    const auto keys = hero_keys();
    const auto found = std::find_if(keys.begin(), keys.end(), [&](const Parameter& one) { return one.key == key; });
    return found == keys.end() ? nullptr : &*found;
}

std::vector<std::string_view> keys_of(Part part) {
    switch (part) {
    case Part::Role:
        return {"role"};
    case Part::Race:
        return {"race"};
    case Part::Gender:
        return {"gender"};
    case Part::Alignment:
        return {"alignment"};
    case Part::Level:
        return {"xl"};
    case Part::HitPoints:
        return {"hp", "max-hp"};
    case Part::OwnHitPoints:
        return {"own-hp", "own-max-hp"};
    case Part::Energy:
        return {"energy", "max-energy"};
    case Part::ArmorClass:
        return {"armor-class"};
    case Part::Protection:
        return {"protection"};
    case Part::Luck:
        return {"luck", "base-luck"};
    case Part::AlignmentRecord:
        return {"alignment-record"};
    case Part::GodAnger:
        return {"god-angry", "god-anger"};
    case Part::Depth:
        return {"depth"};
    case Part::Gold:
        return {"gold"};
    case Part::Hunger:
        return {"hunger"};
    case Part::Intrinsics:
        return {"intrinsics"};
    case Part::Conditions:
        return {"conditions", "troubles"};
    case Part::Count:
        return {};
    default:
        return {attribute_name(static_cast<Attribute>(part))};
    }
}

std::span<const std::pair<std::string_view, Condition>> trouble_words() {
    using enum Condition;
    static constexpr std::pair<std::string_view, Condition> words[] = {{"blindness", Blind},
                                                                       {"confusion", Confused},
                                                                       {"stun", Stunned},
                                                                       {"hallucination", Hallucinating},
                                                                       {"sickness", Ill},
                                                                       {"nausea", Nauseated},
                                                                       {"deafness", Deaf},
                                                                       {"stoning", Stoning},
                                                                       {"wounded legs", WoundedLegs},
                                                                       {"lycanthropy", Lycanthropy}};
    return words;
}

namespace parameter {

Parameter hero(std::string_view key) {
    const Parameter* standard = find_hero_key(key);
    if (standard == nullptr) {
        throw std::logic_error(std::string(key) + " is no key of the hero");
    }
    return *standard;
}

Parameter luck() {
    return hero("luck");
}

Parameter role() {
    return hero("role");
}

Parameter race() {
    return hero("race");
}

Parameter alignment() {
    return hero("alignment");
}

Parameter experience_level() {
    return hero("xl");
}

Parameter depth() {
    return hero("depth");
}

Parameter wearing() {
    return hero("wearing");
}

Parameter carrying() {
    return hero("carrying");
}

Parameter attribute(std::string_view key) {
    return hero(key);
}

Parameter form(MonsterFilter filter) {
    return monster("form", hero("form").title, std::move(filter));
}

Parameter intrinsics(std::vector<std::string> those_that_matter) {
    Parameter made = hero("intrinsics");
    made.all_choices = std::exchange(made.choices, std::move(those_that_matter));
    return made;
}

} // namespace parameter
} // namespace farlook
