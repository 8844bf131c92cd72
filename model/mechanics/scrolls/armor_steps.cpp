#include "model/mechanics/scrolls/armor_steps.h"

#include "model/mechanics/scrolls/confused_armor.h"
#include "model/mechanics/scrolls/dragons.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<std::string> special_armor{"enchant-armor/special-armor"};
constexpr Setting<std::string> armor_evaporation{"enchant-armor/evaporation"};
constexpr Setting<std::string> armor_points{"enchant-armor/points"};
constexpr Setting<std::string> confused_enchanting{"enchant-armor/confused"};
constexpr Setting<std::string> special_artifact_flag{"enchant-armor/special-artifact-flag"};
constexpr Setting<std::string> safest_artifact_flag{"enchant-armor/safest-artifact-flag"};
constexpr Setting<Words> more_special_armor{"enchant-armor/more-special-armor"};
constexpr Setting<Words> sometimes_special_armor{"enchant-armor/sometimes-special-armor"};
constexpr Setting<Words> indestructible_artifacts{"enchant-armor/indestructible-artifacts"};
constexpr Setting<int> safe_limit{"enchant-armor/safe-limit"};
constexpr Setting<int> special_safe_limit{"enchant-armor/special-safe-limit"};
constexpr Setting<int> safest_artifact_limit{"enchant-armor/safest-artifact-limit"};
constexpr Setting<bool> artifacts_fade{"enchant-armor/artifacts-fade"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool is_elven_or_wizards_hat(const ItemKind& kind, const Character& her) {
    return kind.name.starts_with("elven ") || (kind.name == "cornuthaum" && her.role_is("wizard"));
}

/// A cursed scroll endangers armor that is far below zero, as the others do armor far above it.
int enchantment_in_scrolls_direction(const ArmorReading& reading, const Enchanted& armor) {
    const int enchantment = reading.judged_enchantment.value_or(armor.enchantment);
    return reading.cursed() ? -enchantment : enchantment;
}

bool evaporates_past_limit(Dice& dice, const ArmorReading& reading, const Enchanted& armor) {
    const int limit = reading.safe_limit;
    const int strain = enchantment_in_scrolls_direction(reading, armor);
    if (strain <= limit) {
        const Phrase safe =
            reading.cursed() ? tr("This piece is safe down to -%1") : tr("This piece is safe up to +%1");
        dice.note({safe.arg(limit), "enchant-armor/evaporate"});
        return false;
    }
    return dice.chance(strain - 1, strain, {tr("Armor past its safe limit evaporates"), "enchant-armor/evaporate"});
}

int armor_points_by_thirds(Dice& dice, const ArmorReading& reading, const Enchanted& armor) {
    return points_by_thirds(dice, reading.scroll, armor.enchantment, "enchant-armor/points");
}

int most_armor_points_by_thirds(Dice& dice, const ArmorReading& reading, const Enchanted& armor) {
    if (!reading.blessed() || armor.enchantment >= 9) {
        return armor_points_by_thirds(dice, reading, armor);
    }
    const int points = 3 - armor.enchantment / 3;
    dice.note({tr("A blessed scroll adds %1").arg(points), "enchant-armor/points"});
    return points;
}

int armor_points_by_halves(Dice& dice, const ArmorReading& reading, const Enchanted& armor) {
    constexpr int most_points = 11;
    int sides = (4 - enchantment_in_scrolls_direction(reading, armor)) / 2;
    dice.note({tr("The present enchantment allows a die of %1").arg(sides), "enchant-armor/die"});
    const auto widen = [&](bool applies, const Why& why) {
        if (applies) {
            dice.note(why);
            ++sides;
        }
    };
    widen(reading.special, {tr("Elven armor, or a Wizard's cornuthaum, adds 1"), "enchant-armor/special-bonus"});
    widen(!armor.kind->has(ItemFlag::Magical), {tr("Armor that is not magical adds 1"), "enchant-armor/plain-bonus"});
    widen(reading.blessed(), {tr("A blessed scroll adds 1"), "enchant-armor/blessed-bonus"});
    int points = 0;
    if (sides > 0) {
        points = std::min(most_points,
                          dice.uniform(1, sides, {tr("Points that the scroll is worth"), "enchant-armor/points"}));
    } else if (armor.enchantment > 0 &&
               dice.one_in(armor.enchantment,
                           {tr("So high an enchantment still gains a point"), "enchant-armor/last-point"})) {
        points = 1;
    }
    return reading.cursed() ? -points : points;
}

bool scales_become_mail(Dice& dice, const ArmorReading& reading, int points, Enchanted& armor) {
    const ItemKind* mail = mail_made_from(*reading.game, *armor.kind);
    if (mail == nullptr || points < 0) {
        return false;
    }
    dice.note({tr("Scales become mail, and gain a point only from a blessed scroll"), "enchant-armor/mail"});
    dice.say(your_item(*armor.kind) + " merges and hardens!", "became-mail");
    armor.harden_into(*mail, reading.scroll);
    return true;
}

bool scales_stay_scales(Dice& /*dice*/, const ArmorReading& /*reading*/, int /*points*/, Enchanted& /*armor*/) {
    return false;
}

/// The color goes unsaid if the piece has it already.
std::string armor_glow(const ArmorReading& reading, const ItemKind& kind, bool violently) {
    const std::string color = reading.cursed() ? "black" : "silver";
    const bool same_color =
        kind.name.starts_with(color + " dragon") ||
        (reading.cursed() ? kind.name.starts_with("disintegration dragon")
                          : kind.name.starts_with("reflecting dragon") || kind.name == "shield of reflection");
    return your_item(kind) + (violently ? " violently glows" : " glows") + (same_color ? "" : ' ' + color);
}

Enchanted overenchanted(Dice& dice, const ArmorReading& reading, Enchanted armor) {
    const Game& game = *reading.game;
    if (reading.artifact != nullptr && game[setting::artifacts_fade]) {
        dice.note({tr("An artifact falls to +0 instead"), "enchant-armor/artifact"});
        armor.enchantment = 0;
        return armor;
    }
    if (reading.artifact != nullptr && game.lists(setting::indestructible_artifacts, reading.artifact->name)) {
        dice.note({tr("This artifact stays as it is instead"), "enchant-armor/artifact"});
        return armor;
    }
    dice.say(armor_glow(reading, *armor.kind, true) + " for a while, then evaporates.", "evaporated");
    return armor.evaporated();
}

/// The setting names one of the game's own flags for artifacts, or is empty.
bool is_artifact_flagged(const Game& game, Setting<std::string> key, const Item& piece) {
    const std::string& flag = game[key];
    return piece.artifact != nullptr && !flag.empty() &&
           piece.artifact->flags.has_named(Term<ArtifactFlag>::named(flag));
}

/// The list's entries are "PIECE", or "PIECE for HERO", where a hero is a role, a race or "RACE ROLE".
bool lists_armor_for_hero(Setting<Words> list, const Character& her, const ItemKind& kind) {
    const std::string lead = kind.name + " for ";
    return std::ranges::any_of(her.game()[list], [&](const std::string& entry) {
        if (!entry.starts_with(lead)) {
            return entry == kind.name;
        }
        const Words hero = split(entry.substr(lead.size()), ' ');
        return std::ranges::all_of(hero,
                                   [&](const std::string& word) { return her.role_is(word) || her.race_is(word); });
    });
}

template <class Step>
Step chosen_armor_step(const Game& game, Setting<std::string> choice,
                       std::initializer_list<std::pair<std::string_view, Step>> steps) {
    const std::string& word = game[choice];
    for (const auto& [known, step] : steps) {
        if (known == word) {
            return step;
        }
    }
    throw Unsupported(
        tr("%1 sets %2 to %3, which Farlook lacks").arg(game.name()).arg(std::string(choice.key)).arg(in_quotes(word)));
}

} // namespace

Enchanted ArmorSteps::read(Dice& dice, const ArmorReading& reading, Enchanted armor) const {
    if (evaporates(dice, reading, armor)) {
        return overenchanted(dice, reading, armor);
    }
    const int change = points(dice, reading, armor);
    if (changes_scales(dice, reading, change, armor)) {
        return armor;
    }
    dice.say(armor_glow(reading, *armor.kind, change == 0) +
             (change * change > 1 ? " for a while." : " for a moment."));
    armor.enchantment += change;
    if (reading.scroll != CurseStatus::Uncursed) {
        armor.curse_status = reading.scroll;
    } else {
        armor.uncurse();
    }
    return armor;
}

Enchanted ArmorSteps::read_many(Dice& dice, const ArmorReading& reading, const Enchanted& armor, Tries times,
                                bool confused) const {
    const auto read_one = [&](Enchanted piece) {
        if (!confused) {
            return read(dice, reading, piece);
        }
        read_confused(dice, reading, piece);
        return piece;
    };
    return dice.repeat(
        armor, times, {tr("After all the scrolls"), "enchant-armor/rule"},
        [](const Enchanted& piece) { return piece.gone(); }, read_one);
}

ArmorReading ArmorSteps::reading_for(const Character& her, CurseStatus scroll, const Item& piece) const {
    const Game& game = her.game();
    const ItemKind& kind = *piece.kind;
    if (lists_armor_for_hero(setting::sometimes_special_armor, her, kind)) {
        throw Unsupported(tr("in %1 the safe limit of this hero's %2 depends on more than Farlook asks")
                              .arg(game.name())
                              .arg(kind.name));
    }
    const bool special = is_special(kind, her) || lists_armor_for_hero(setting::more_special_armor, her, kind) ||
                         is_artifact_flagged(game, setting::special_artifact_flag, piece) ||
                         (piece.artifact != nullptr && game.lists(setting::more_special_armor, piece.artifact->name));
    const bool safest = is_artifact_flagged(game, setting::safest_artifact_flag, piece);
    return {.game = &game,
            .scroll = scroll,
            .special = special,
            .safe_limit = game[safest    ? setting::safest_artifact_limit
                               : special ? setting::special_safe_limit
                                         : setting::safe_limit],
            .artifact = piece.artifact,
            .material = piece.material};
}

ArmorSteps ArmorSteps::of(const Game& game) {
    return {
        chosen_armor_step<decltype(is_special)>(game, setting::special_armor,
                                                {{"elven-or-cornuthaum", is_elven_or_wizards_hat}}),
        chosen_armor_step<decltype(evaporates)>(game, setting::armor_evaporation,
                                                {{"past-limit", evaporates_past_limit}}),
        chosen_armor_step<decltype(points)>(game, setting::armor_points,
                                            {{"by-thirds", armor_points_by_thirds},
                                             {"most-by-thirds", most_armor_points_by_thirds},
                                             {"by-halves", armor_points_by_halves}}),
        chosen_armor_step<decltype(changes_scales)>(
            game, setting::enchanted_scales, {{"become-mail", scales_become_mail}, {"meld", scales_stay_scales}}),
        chosen_armor_step<decltype(read_confused)>(
            game, setting::confused_enchanting,
            {{"erodeproofs", erodeproof_armor}, {"erodeproofs-or-makes-shield", erodeproof_or_make_shield}}),
    };
}

} // namespace farlook
