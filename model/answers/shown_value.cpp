#include "model/answers/shown_value.h"

#include "model/mechanics/load.h"
#include "model/question/hero_keys.h"
#include "model/question/scenario.h"
#include "model/reading/items/item_line.h"
#include "model/text/strings.h"

#include <map>

namespace farlook {
namespace {

std::string worn_or_carried(const Character& her, bool worn) {
    std::vector<std::string> texts;
    for (const Possession& item : her.pack()) {
        if (item.worn == worn && !item.wielded && !item.offhand) {
            texts.push_back(item.letter != '\0' ? std::string{item.letter} : item_text(item));
        }
    }
    return joined(texts, ", ");
}

std::optional<int> shown_figure(const Character& her, std::string_view key) {
    using Getter = int (Character::*)() const;
    static const std::map<std::string_view, Getter> getters{{"xl", &Character::level},
                                                            {"hp", &Character::hit_points},
                                                            {"max-hp", &Character::maximum_hit_points},
                                                            {"energy", &Character::energy},
                                                            {"max-energy", &Character::maximum_energy},
                                                            {"armor-class", &Character::armor_class},
                                                            {"protection", &Character::protection},
                                                            {"luck", &Character::luck},
                                                            {"base-luck", &Character::own_luck},
                                                            {"alignment-record", &Character::alignment_record},
                                                            {"depth", &Character::depth},
                                                            {"gold", &Character::gold},
                                                            {"dexterity", &Character::dexterity},
                                                            {"constitution", &Character::constitution},
                                                            {"intelligence", &Character::intelligence},
                                                            {"wisdom", &Character::wisdom},
                                                            {"charisma", &Character::charisma}};
    if (const auto found = getters.find(key); found != getters.end()) {
        return (her.*found->second)();
    }
    return key == "turn"         ? her.turn()
           : key == "own-hp"     ? her.own_hit_points()
           : key == "own-max-hp" ? her.own_maximum_hit_points()
                                 : std::nullopt;
}

std::string shown_conditions(const Character& her, bool as_troubles) {
    std::vector<std::string> words;
    for (const auto& [word, condition] : trouble_words()) {
        if (as_troubles && her.is(condition)) {
            words.emplace_back(word);
        }
    }
    for (const auto& [condition, word] : spellings(Condition::None)) {
        if (!as_troubles && her.is(condition)) {
            words.emplace_back(word);
        }
    }
    return joined(words, ",");
}

} // namespace

std::string shown_value(const Character& her, std::string_view key) {
    if (const auto figure = shown_figure(her, key)) {
        return std::to_string(*figure);
    }
    for (const Condition condition : flagged_conditions) {
        if (key == spelling(condition)) {
            return her.is(condition) ? "yes" : "no";
        }
    }
    const auto held = [](const Possession* item) {
        return item == nullptr ? "" : item->letter != '\0' ? std::string{item->letter} : item_text(*item);
    };
    const std::map<std::string_view, std::function<std::string()>> words{
        {"role", [&] { return lower_case(her.role().name); }},
        {"race", [&] { return lower_case(her.race().name); }},
        {"gender", [&] { return std::string(spelling(her.gender())); }},
        {"alignment", [&] { return std::string(spelling(her.alignment())); }},
        {"form", [&] { return her.form() != nullptr ? her.form()->name : ""; }},
        {"strength", [&] { return her.strength().text(); }},
        {"strength-percentile", [] { return "0"; }},
        {"lost-levels", [&] { return std::to_string(her.highest_level() - her.level()); }},
        {"god-angry", [&] { return her.god_angry() ? "yes" : "no"; }},
        {"hunger", [&] { return std::string(spelling(her.hunger())); }},
        {"encumbrance", [&] { return std::string(spelling(encumbrance_of(her))); }},
        {"intrinsics", [&] { return joined(her.intrinsics().texts(), ","); }},
        {"conditions", [&] { return shown_conditions(her, false); }},
        {"troubles", [&] { return shown_conditions(her, true); }},
        {"wearing", [&] { return worn_or_carried(her, true); }},
        {"carrying", [&] { return worn_or_carried(her, false); }},
        {"wielding", [&] { return held(her.weapon()); }},
        {"weapon", [&] { return held(her.weapon()); }},
        {"offhand", [&] { return held(her.second_weapon()); }}};
    const auto found = words.find(key);
    return found != words.end() ? found->second() : "";
}

Settings hero_figures(const Given& given) {
    const Question& question = given.question();
    if (!question.hero) {
        return {};
    }
    Settings figures;
    for (std::size_t index = 0; index < static_cast<std::size_t>(Part::Count); ++index) {
        const auto part = static_cast<Part>(index);
        const std::string_view key = keys_of(part).front();
        if (given.takes(key) && given.states(part) && !given.typed(key) &&
            question.scenario->parameter(key).type != Parameter::Type::Choices) {
            figures.emplace_back(key, shown_value(given.her(), key));
        }
    }
    return figures;
}

} // namespace farlook
