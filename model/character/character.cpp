#include "model/character/character.h"

#include "model/character/conferred.h"
#include "model/character/gear.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<int> best_armor_class{"abilities/best-armor-class"};
} // namespace farlook::setting

namespace farlook {
namespace {

void refuse_crowded_slots(const std::vector<Possession>& pack) {
    for (auto item = pack.begin(); item != pack.end(); ++item) {
        const Slot slot = item->kind->slot;
        const auto same_slot = [&](const Possession& other) { return other.worn && other.kind->slot == slot; };
        if (item->worn && slot != Slot::Other &&
            std::count_if(pack.begin(), item, same_slot) >= (slot == Slot::Ring ? 2 : 1)) {
            throw BadInput("wearing",
                           tr("%1 cannot be worn together with %2; leave one out")
                               .arg(item->kind->name)
                               .arg(std::find_if(pack.begin(), item, same_slot)->kind->name),
                           "wearing");
        }
    }
}

template <class Named>
const Named& usual_one(const std::vector<Named>& all, std::string_view name, const Game& game) {
    if (all.empty()) {
        throw Unsupported(tr("Farlook does not know the roles and races of %1").arg(game.name()));
    }
    const auto found = std::find_if(all.begin(), all.end(), [&](const Named& one) { return one.name == name; });
    return found != all.end() ? *found : all.front();
}

template <class Test>
const Possession* first_possession(const std::vector<Possession>& pack, const Test& test) {
    const auto found = std::find_if(pack.begin(), pack.end(), test);
    return found == pack.end() ? nullptr : &*found;
}

void collect_artifacts(const std::vector<Possession>& items, std::vector<const Artifact*>& found) {
    for (const Possession& item : items) {
        if (item.artifact != nullptr) {
            found.push_back(item.artifact);
        }
        collect_artifacts(item.contents, found);
    }
}

} // namespace

Character::Character(const Game& game, CharacterSheet sheet)
    : game_(&game),
      sheet_(std::move(sheet)),
      from_gear_(gear_properties(game, sheet_.pack)),
      intrinsics_(sheet_.intrinsics),
      item_luck_(luck_from_items(sheet_.pack)) {
    refuse_crowded_slots(sheet_.pack);
    if (form() != nullptr) {
        from_form_ = form_properties(game, *form());
    }
    const auto add_innate = [&](const std::vector<InnateProperty>& innate) {
        for (const auto& [from_level, property] : innate) {
            // Infravision belongs to her eyes, and so goes with her own form.
            if (sheet_.level >= from_level && (form() == nullptr || property != Property::Infravision)) {
                intrinsics_.add(property);
            }
        }
    };
    if (sheet_.innate_role) {
        add_innate(role().intrinsics);
    }
    if (sheet_.innate_race) {
        add_innate(race().intrinsics);
    }
    *consulted_ = {};
}

Character Character::with(const std::function<void(CharacterSheet&)>& change) const {
    CharacterSheet sheet = sheet_;
    change(sheet);
    Character changed(*game_, std::move(sheet));
    changed.consulted_ = consulted_;
    return changed;
}

const Role& Character::role() const {
    const Role* role = read(Part::Role).role;
    return role != nullptr ? *role : usual_one(game_->roles(), "Valkyrie", *game_);
}

const Race& Character::race() const {
    const Race* race = read(Part::Race).race;
    return race != nullptr ? *race : usual_one(game_->races(), "human", *game_);
}

bool Character::role_is(std::string_view name) const {
    return same_ignoring_case(role().name, name);
}

bool Character::race_is(std::string_view name) const {
    return same_ignoring_case(race().name, name);
}

int Character::own_attribute(Attribute attribute) const {
    return read(static_cast<Part>(attribute)).attributes[static_cast<std::size_t>(attribute)];
}

int Character::attribute(Attribute attribute) const {
    if (const auto imposed = imposed_attribute(*game_, pack(), attribute)) {
        return *imposed;
    }
    const bool alluring =
        attribute == Attribute::Charisma && form() != nullptr &&
        (form()->symbol == 'n' || form_is("succubus") || form_is("incubus") || form_is("amorous demon"));
    return std::clamp(own_attribute(attribute) + attribute_bonus(pack(), attribute), alluring ? 18 : 3,
                      attribute == Attribute::Strength ? Strength::most_steps : 25);
}

int Character::armor_class() const {
    const int figure = (form() != nullptr ? form()->ac : 10) - armor_points(pack()) - sheet_.protection +
                       read(Part::ArmorClass).unexplained_armor_class;
    return std::max(figure, (*game_)[setting::best_armor_class]);
}

bool Character::has_from_condition(Property property) const {
    switch (property) {
    case Property::Blindness:
        return is(Condition::Blind);
    case Property::Confusion:
        return is(Condition::Confused);
    case Property::Stunning:
        return is(Condition::Stunned);
    case Property::Hallucination:
        return is(Condition::Hallucinating);
    case Property::Levitation:
        return is(Condition::Levitating);
    case Property::Flying:
        return is(Condition::Flying);
    case Property::Strangulation:
        return is(Condition::Strangled);
    case Property::Sickness:
        return is(Condition::Ill) || is(Condition::FoodPoisoned);
    default:
        return false;
    }
}

bool Character::blocks(Property property) const {
    switch (property) {
    case Property::Blindness:
        return from_gear_.has(Property::AstralVision);
    case Property::Invisibility:
        return wears("mummy wrapping");
    case Property::Hallucination:
        return has(Property::HallucinationResistance);
    default:
        return false;
    }
}

bool Character::has(Property property) const {
    return (from_gear_.has(property) || from_form_.has(property) || has_from_condition(property) ||
            has_intrinsic(property)) &&
           !blocks(property);
}

bool Character::has_intrinsic(Property property) const {
    if (intrinsics_.has(property)) {
        return true;
    }
    read(Part::Intrinsics);
    consulted_->lacking.add(property);
    return false;
}

std::optional<SkillLevel> Character::skill(std::string_view name) const {
    const auto found = sheet_.skills.find(name);
    return found == sheet_.skills.end() ? std::nullopt : std::optional(found->second);
}

bool Character::knows(const ItemKind& kind) const {
    return std::find(sheet_.discoveries.begin(), sheet_.discoveries.end(), &kind) != sheet_.discoveries.end();
}

const Possession* Character::worn(Slot slot) const {
    return first_possession(pack(), [&](const Possession& item) { return item.worn && item.kind->slot == slot; });
}

const Possession* Character::weapon() const {
    return first_possession(pack(), [](const Possession& item) { return item.wielded; });
}

const Possession* Character::second_weapon() const {
    return first_possession(pack(), [](const Possession& item) { return item.offhand; });
}

const Possession* Character::carried(std::string_view kind_name) const {
    return first_possession(pack(), [&](const Possession& item) { return item.is(kind_name); });
}

bool Character::wears(std::string_view kind_name) const {
    return first_possession(pack(), [&](const Possession& item) { return item.worn && item.is(kind_name); }) != nullptr;
}

bool Character::wields_artifact(std::string_view name) const {
    const Possession* held = weapon();
    return held != nullptr && held->artifact != nullptr && held->artifact->name == name;
}

int Character::ring_bonus(std::string_view kind_name) const {
    int bonus = 0;
    for (const Possession& item : pack()) {
        bonus += item.worn && item.is(kind_name) ? item.enchantment : 0;
    }
    return bonus;
}

std::vector<const Artifact*> Character::artifacts() const {
    std::vector<const Artifact*> found;
    collect_artifacts(pack(), found);
    return found;
}

} // namespace farlook
