#pragma once

#include "model/character/character_sheet.h"

#include <algorithm>
#include <bitset>
#include <functional>
#include <memory>

namespace farlook {

/// The things about a hero that a paste may leave unsaid.
enum class Part : unsigned char {
    // The attributes come first, in their own order.
    Strength,
    Intelligence,
    Wisdom,
    Dexterity,
    Constitution,
    Charisma,
    Role,
    Race,
    Gender,
    Alignment,
    Level,
    HitPoints,
    OwnHitPoints,
    Energy,
    ArmorClass,
    Protection,
    Luck,
    AlignmentRecord,
    GodAnger,
    Depth,
    Gold,
    Hunger,
    Intrinsics,
    Conditions,
    Count,
};

/// What has been asked of a Character, so that an answer can name the suppositions on which it may rest.
struct Consulted {
    std::bitset<static_cast<std::size_t>(Part::Count)> parts;
    Terms<Property> lacking; ///< Those that were asked about, and that she does not have.

    int greatest_harm = 0; ///< The most hit points that she may lose.

    bool has(Part part) const { return parts[static_cast<std::size_t>(part)]; }
};

/// All that a rule may know about the hero. It never changes: what happens to her is kept in a Fate.
class Character {
public:
    /// Throws BadInput if two worn things need one place.
    Character(const Game& game, CharacterSheet sheet);

    /// Her as she would be after a change, such as the loss of a piece of armor.
    [[nodiscard]] Character with(const std::function<void(CharacterSheet&)>& change) const;

    const Game& game() const { return *game_; }

    const Role& role() const;
    const Race& race() const;
    /// By the name in any letter case: "wizard", "elf".
    bool role_is(std::string_view name) const;
    bool race_is(std::string_view name) const;
    Gender gender() const { return read(Part::Gender).gender; }
    Alignment alignment() const { return read(Part::Alignment).alignment; }
    int level() const { return read(Part::Level).level; }
    int highest_level() const { return level() + sheet_.lost_levels; }

    /// Null when she is not polymorphed.
    const Species* form() const { return sheet_.form; }
    bool form_has(Trait trait) const { return form() != nullptr && form()->has(trait); }
    bool form_is(std::string_view name) const { return form() != nullptr && form()->name == name; }

    /// As the status line shows it; Strength in steps.
    int attribute(Attribute attribute) const;
    /// Without her gear. This is what is raised and drained.
    int own_attribute(Attribute attribute) const;
    /// How far it lies below its former peak.
    int points_lost(Attribute attribute) const { return sheet_.lost_attributes[static_cast<std::size_t>(attribute)]; }
    Strength strength() const { return Strength(attribute(Attribute::Strength)); }
    int dexterity() const { return attribute(Attribute::Dexterity); }
    int constitution() const { return attribute(Attribute::Constitution); }
    int intelligence() const { return attribute(Attribute::Intelligence); }
    int wisdom() const { return attribute(Attribute::Wisdom); }
    int charisma() const { return attribute(Attribute::Charisma); }

    /// Her form's, if she is polymorphed.
    int hit_points() const { return read(Part::HitPoints).hit_points; }
    int maximum_hit_points() const { return read(Part::HitPoints).maximum_hit_points; }
    /// Those of the body under her form, which no screen shows. Empty unless she has told them.
    std::optional<int> own_hit_points() const { return read(Part::OwnHitPoints).own_hit_points; }
    std::optional<int> own_maximum_hit_points() const { return read(Part::OwnHitPoints).own_maximum_hit_points; }
    int energy() const { return read(Part::Energy).energy; }
    int maximum_energy() const { return read(Part::Energy).maximum_energy; }
    int armor_class() const;
    int protection() const { return read(Part::Protection).protection; }

    int luck() const { return own_luck() + item_luck(); }
    int own_luck() const { return read(Part::Luck).own_luck; }
    int item_luck() const { return item_luck_ + sheet_.unexplained_luck; }
    int alignment_record() const { return read(Part::AlignmentRecord).alignment_record; }
    int god_anger() const { return read(Part::GodAnger).god_anger; }
    bool god_angry() const { return god_anger() > 0; }
    std::optional<int> last_prayer() const { return sheet_.last_prayer; }
    const std::vector<TimeoutChange>& timeout_changes() const { return sheet_.timeout_changes; }
    bool crowned() const { return sheet_.crowned; }
    bool demigod() const { return sheet_.demigod; }
    /// What enlightenment said, if it did.
    std::optional<bool> can_safely_pray() const { return sheet_.can_safely_pray; }

    int depth() const { return read(Part::Depth).depth; }
    const std::string& branch() const { return sheet_.branch; }
    const std::string& plane() const { return sheet_.plane; }
    std::optional<int> turn() const { return sheet_.turn; }
    int gold() const { return read(Part::Gold).gold; }

    /// From any source, unless something blocks it. Blindness, confusion and the like count their conditions.
    bool has(Property property) const;
    bool has_from_gear(Property property) const { return from_gear_.has(property); }
    bool has_from_form(Property property) const { return from_form_.has(property); }
    /// Those of her role and race among them.
    bool has_intrinsic(Property property) const;
    const Terms<Property>& intrinsics() const { return intrinsics_; }
    /// The timed state alone: a blindfold is no Condition::Blind.
    bool is(Condition condition) const { return read(Part::Conditions).conditions.has(condition); }
    Hunger hunger() const { return read(Part::Hunger).hunger; }
    /// For rules, `encumbrance_of` in the mechanics.
    std::optional<Encumbrance> stated_encumbrance() const { return sheet_.encumbrance; }

    bool is_blind() const { return has(Property::Blindness); }
    bool is_confused() const { return has(Property::Confusion); }
    bool is_stunned() const { return has(Property::Stunning); }
    bool is_hallucinating() const { return has(Property::Hallucination); }
    bool is_airborne() const { return has(Property::Levitation) || has(Property::Flying); }
    bool is_breathless() const { return has(Property::MagicalBreathing) || form_has(Trait::Breathless); }
    bool breathes_water() const { return is_breathless() || form_has(Trait::Amphibious); }

    /// By the name in Role::skill_limits. Empty if it is not known.
    std::optional<SkillLevel> skill(std::string_view name) const;
    const std::optional<std::vector<std::string>>& spells() const { return sheet_.spells; }
    /// Whether she is known to have discovered that kind.
    bool knows(const ItemKind& kind) const;

    const std::vector<Possession>& pack() const { return sheet_.pack; }
    /// These are null if there is none. Of two rings, the first.
    const Possession* worn(Slot slot) const;
    const Possession* weapon() const;
    const Possession* second_weapon() const;
    /// The first of that kind that is not inside a container.
    const Possession* carried(std::string_view kind_name) const;
    bool wears(std::string_view kind_name) const;
    bool wields_artifact(std::string_view name) const;
    /// Her worn rings of that kind, their enchantments added up.
    int ring_bonus(std::string_view kind_name) const;
    /// Every artifact that she has, also inside containers.
    std::vector<const Artifact*> artifacts() const;

    /// So that an answer can say with how few hit points she would die. `hurt` does this itself.
    void note_harm(int points) const { consulted_->greatest_harm = std::max(consulted_->greatest_harm, points); }
    /// Shared with every copy of her.
    const Consulted& consulted() const { return *consulted_; }

private:
    const CharacterSheet& read(Part part) const {
        consulted_->parts.set(static_cast<std::size_t>(part));
        return sheet_;
    }
    bool has_from_condition(Property property) const;
    bool blocks(Property property) const;

    const Game* game_;
    CharacterSheet sheet_;
    Terms<Property> from_gear_;
    Terms<Property> from_form_;
    Terms<Property> intrinsics_;
    int item_luck_ = 0;
    std::shared_ptr<Consulted> consulted_ = std::make_shared<Consulted>();
};

} // namespace farlook
