#include "model/mechanics/harm/artifact_touch.h"

#include "model/mechanics/mauling/assault.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/mechanics/striking/weapon_rolls.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> retouches_gear{"artifact-touch/a-changed-body-touches-gear-anew"};
constexpr Setting<bool> silver_adds_to_blast{"artifact-touch/silver-adds-to-the-blast"};
} // namespace farlook::setting

namespace farlook {
namespace {

bool is_meant_for_another(const Artifact& artifact, const Character& her) {
    // Excalibur is a Knight's only in a Knight's game.
    return (!artifact.role.empty() && artifact.name != "Excalibur" && !her.role_is(artifact.role)) ||
           (!artifact.race.empty() && !her.race_is(artifact.race));
}

bool is_out_of_line(const Artifact& artifact, Alignment alignment, const Character& her) {
    return artifact.has(ArtifactFlag::RestrictedName) && alignment != Alignment::Unaligned &&
           (alignment != her.alignment() || her.alignment_record() < 0);
}

bool is_her_bane(Dice& dice, const Artifact& artifact, Alignment alignment, const Character& her) {
    return !artifact.targets.empty() && (artifact.targets.front() == "cross-aligned"
                                             ? alignment != her.alignment()
                                             : artifact_applies(dice, her.game(), artifact, {body_of(her), &her}));
}

bool is_seen_to_be_silver(const Possession& item) {
    return item.kind->is_shuffled() ? item.appearance.starts_with("silver ") : is_silver(*item.kind);
}

bool is_touched_anew(const Possession& item) {
    const Artifact* artifact = item.artifact;
    return item.worn || item.wielded || item.offhand ||
           (artifact != nullptr && (!artifact->carried.empty() || artifact->carried_defense != DamageKind::None));
}

int blast_dice(bool resists_magic) {
    return resists_magic ? 2 : 4;
}

int blast_dice(const Character& her) {
    return blast_dice(her.has(Property::MagicResistance));
}

int blast_sides(const Artifact& artifact) {
    return artifact.has(ArtifactFlag::Intelligent) ? 10 : 4;
}

ArtifactTouch roll_touch(Dice& dice, const Character& her, const Artifact& artifact, Alignment alignment) {
    const bool intelligent = artifact.has(ArtifactFlag::Intelligent);
    const bool wrong_owner = intelligent && is_meant_for_another(artifact, her);
    const bool at_odds = is_out_of_line(artifact, alignment, her) || is_her_bane(dice, artifact, alignment, her);
    const Why why{tr("An artifact that is at odds with you blasts you"), "artifact-touch/rule"};
    const bool blasted = intelligent ? wrong_owner || at_odds : at_odds && dice.one_in(4, why);
    if (blasted) {
        dice.note(
            {intelligent ? tr("An intelligent artifact blasts all but its rightful owner") : Phrase(), why.source});
    }
    return {blasted, wrong_owner && at_odds};
}

void suffer_blast(Dice& dice, const Character& her, const Artifact& artifact, Fate& fate) {
    const Game& game = her.game();
    const int count = blast_dice(her);
    const int sides = blast_sides(artifact);
    const bool sears = game[setting::silver_adds_to_blast] && is_silver(game.item(artifact.base_item)) &&
                       (her.is(Condition::Lycanthropy) || (her.form() != nullptr && hates_silver(*her.form())));
    const int most = count * sides + (sears ? after_half_physical(her, 10) : 0);
    const Why why{tr("The blast does up to %1 damage").arg(most), "artifact-touch/blast"};
    her.note_harm(most);
    dice.note(why);
    if (most < fate.hit_points) {
        return;
    }
    fate = dice.merge(why, [&] {
        Fate after = fate;
        const int damage = dice.total(count, sides, {tr("Damage"), why.source});
        const int silver = sears ? dice.uniform(1, 10, {tr("The silver sears you"), why.source}) : 0;
        hurt(dice, her, after, damage + after_half_physical(her, silver));
        return after.over() ? after : fate;
    });
}

int roll_blast(Dice& dice, const Character& her, const Artifact& artifact) {
    return dice.total(blast_dice(her), blast_sides(artifact), {tr("Damage"), "artifact-touch/blast"});
}

constexpr int bane_and_silver_sides = 10;

/// `before` is her as she was, whose alignment her own role's artifacts keep.
int roll_touch_of_gear(Dice& dice, const Character& before, const Character& her, bool sears) {
    const Why why{tr("The silver sears you"), "mauling/retouch"};
    const auto roll_artifact = [&](const Artifact& artifact) {
        const Alignment alignment = alignment_of(artifact, before);
        if (roll_touch(dice, her, artifact, alignment).blasted) {
            return roll_blast(dice, her, artifact);
        }
        return is_her_bane(dice, artifact, alignment, her)
                   ? dice.uniform(1, bane_and_silver_sides, {tr("Damage"), why.source})
                   : 0;
    };
    const Why whole{tr("Damage from touching your gear anew"), why.source};
    int damage = 0;
    for (const Possession& item : her.pack()) {
        const bool is_hot = sears && is_seen_to_be_silver(item);
        if (is_touched_anew(item) && (item.artifact != nullptr || is_hot)) {
            damage += dice.merge(whole, [&] {
                const int blast = item.artifact != nullptr ? roll_artifact(*item.artifact) : 0;
                return blast + (is_hot ? after_half_physical(her, dice.uniform(1, bane_and_silver_sides, why)) : 0);
            });
        }
    }
    return damage;
}

bool blasts_anew(const Possession& item, const Character& her) {
    const Artifact* artifact = item.artifact;
    return artifact != nullptr && is_touched_anew(item) && her.game()[setting::retouches_gear] &&
           ((artifact->has(ArtifactFlag::Intelligent) && is_meant_for_another(*artifact, her)) ||
            is_out_of_line(*artifact, alignment_of(*artifact, her), her));
}

} // namespace

Alignment alignment_of(const Artifact& artifact, const Character& her) {
    const bool follows_her =
        artifact.alignment != Alignment::Unaligned && !artifact.role.empty() && her.role_is(artifact.role);
    return follows_her ? her.alignment() : static_cast<Alignment>(artifact.alignment);
}

ArtifactTouch touch_artifact(Dice& dice, const Character& her, const Artifact& artifact, Fate& fate) {
    const ArtifactTouch touch = roll_touch(dice, her, artifact, alignment_of(artifact, her));
    if (touch.blasted) {
        suffer_blast(dice, her, artifact, fate);
    }
    return touch;
}

int roll_artifact_blast(Dice& dice, const Character& her, const Artifact& artifact) {
    return roll_touch(dice, her, artifact, alignment_of(artifact, her)).blasted ? roll_blast(dice, her, artifact) : 0;
}

int roll_retouch(Dice& dice, const Character& her, bool catches_lycanthropy) {
    if (!her.game()[setting::retouches_gear]) {
        return 0;
    }
    const auto infect = [](CharacterSheet& sheet) { sheet.conditions.add(Condition::Lycanthropy); };
    return dice.merge({tr("Damage from touching your gear anew"), "mauling/retouch"}, [&] {
        return catches_lycanthropy ? roll_touch_of_gear(dice, her, her.with(infect), true)
                                   : roll_touch_of_gear(dice, her, her, false);
    });
}

int roll_retouch_as_convert(Dice& dice, const Character& her, Alignment alignment) {
    // That helm keeps her outward alignment as it is.
    if (!her.game()[setting::retouches_gear] || her.wears("helm of opposite alignment")) {
        return 0;
    }
    const Character convert = her.with([&](CharacterSheet& sheet) {
        sheet.alignment = alignment;
        sheet.alignment_record = 0;
    });
    return dice.merge({tr("Damage from touching your gear anew"), "mauling/retouch"},
                      [&] { return roll_touch_of_gear(dice, her, convert, false); });
}

const Artifact* artifact_that_blasts_anew(const Character& her) {
    const auto found = std::ranges::find_if(her.pack(), [&](const Possession& item) { return blasts_anew(item, her); });
    return found == her.pack().end() ? nullptr : found->artifact;
}

int worst_blasts_anew(const Character& her, bool resists_magic) {
    int sides = 0;
    int blasts = 0;
    for (const Possession& item : her.pack()) {
        if (blasts_anew(item, her)) {
            sides += blast_sides(*item.artifact);
            ++blasts;
        }
    }
    // Of several, the first may slip from her and take her resistance with it.
    return blast_dice(resists_magic && blasts == 1) * sides;
}

} // namespace farlook
