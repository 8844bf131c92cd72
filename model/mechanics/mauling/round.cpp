#include "model/mechanics/mauling/round.h"

#include "model/chance/fold.h"
#include "model/mechanics/harm/artifact_touch.h"
#include "model/mechanics/harm/defences.h"
#include "model/mechanics/harm/reverting.h"
#include "model/mechanics/mauling/aim.h"
#include "model/mechanics/mauling/handlers.h"
#include "model/mechanics/mauling/settings.h"

#include <algorithm>
#include <optional>

namespace farlook {
namespace {

// An attack is three parts of a fold: whether it lands, its special effect, and its dice. Each is explored once for
// the little that it reads, so that the rolls of a round add up and do not multiply.
enum class Stage : unsigned char { Aim, Land, Deal };

/// Which of the latest attacks have landed, and what the present one has still to do.
struct Progress {
    int roll = 0; ///< 0 unless it lands.
    bool last_landed = false;
    bool both_landed = false;
    Wound wound = Wound::None;

    auto operator<=>(const Progress&) const = default;
};

/// What a part reads.
struct Cause {
    Progress progress;
    int accuracy = 0;
    std::optional<Health> health;
    Footing footing;
    bool reverted = false;

    auto operator<=>(const Cause&) const = default;
};

/// What a part does. Without a `health` of its own it takes `damage`, or her life.
struct Result {
    int damage = 0;
    Fate::End end = Fate::End::None;
    Afflictions got = {};
    Progress progress = {};
    std::optional<int> accuracy = {};
    std::optional<Health> health = {};
    std::optional<Footing> footing = {};

    Phrase describe() const { return damage > 0 ? tr("%1 damage").arg(damage) : Phrase(); }
    auto operator<=>(const Result&) const = default;
};

struct MidRound {
    std::size_t part = 0;
    int accuracy = 0;
    Health health;
    Afflictions got = {};
    Progress progress = {};
    Footing footing = {};
    bool saved = false; ///< Her amulet is used up, and the attacks go on.
    bool saved_in_form = false;
    /// How her form ended, if it has. `health` is then that of her own body.
    std::optional<Fate> of_form = {};

    Phrase describe() const { return health.describe(); }
    auto operator<=>(const MidRound&) const = default;
};

/// The end of her form was itself the death, so that she does not go on in it.
bool loses_form_when_saved(const Character& her) {
    return her.form() != nullptr && (!can_revert(her) || is_petrifying_corpse(her.weapon()));
}

class Round {
public:
    Round(Dice& dice, const Assailant& it)
        : dice_(dice), it_(it), attacks_(attacks_of(it)), follows_up_(follows_up(it.species())) {
        if (it.her.form() != nullptr && !it.only_wounds) {
            own_.emplace(in_own_form(it.her));
            at_own_.emplace(*own_, it.foe, it.hour);
            reverting_rolls_ = artifact_that_blasts_anew(it.her) != nullptr;
        }
    }

    MidRound run(MidRound start) const {
        go_on(start, it_.her.hit_points());
        const Fold<MidRound, Result, Cause> rule{
            .start = start,
            .parts = parts(),
            .roll = [this](std::size_t part, const Cause& cause) { return roll(part, cause); },
            .apply = [this](const MidRound& now, const Result& result) { return apply(now, result); },
            .finished = [this](const MidRound& now) { return now.part == parts(); },
            .key = [this](const MidRound& now) { return cause_of(now); }};
        return fold(dice_, {tr("After its attacks"), "mauling/rule"}, rule);
    }

private:
    /// Part 0 rolls her armor class, once for the whole round.
    std::size_t parts() const { return 1 + 3 * attacks_.size(); }
    static std::size_t index_of(std::size_t part) { return (part - 1) / 3; }
    static Stage stage_of(std::size_t part) { return static_cast<Stage>((part - 1) % 3); }

    const Assailant& facing(bool reverted) const { return reverted && at_own_ ? *at_own_ : it_; }

    Cause cause_of(const MidRound& now) const {
        Cause cause{now.progress, 0, {}, now.footing, now.of_form.has_value()};
        if (now.part == 0 || stage_of(now.part) == Stage::Aim) {
            cause.accuracy = now.accuracy;
        } else if (stage_of(now.part) == Stage::Deal || now.progress.roll == 0) {
            cause.footing = {};
            if (reverting_rolls_ && !cause.reverted && now.progress.wound != Wound::None) {
                cause.health = now.health;
            }
        } else if ((reverting_rolls_ && !cause.reverted) ||
                   reads_health(facing(cause.reverted), attacks_[index_of(now.part)])) {
            cause.health = now.health;
        }
        return cause;
    }

    Result roll(std::size_t part, const Cause& cause) const {
        Result result{.progress = cause.progress};
        if (part == 0) {
            result.accuracy = roll_accuracy(dice_, it_);
            return result;
        }
        const std::size_t index = index_of(part);
        const Progress& progress = cause.progress;
        if (stage_of(part) == Stage::Aim) {
            const Attack& attack = attacks_[index];
            result.got.add(Affliction::Spell, attack.kind == AttackKind::Spell);
            result.progress.roll = roll_to_land(dice_, facing(cause.reverted), attack, index, cause.accuracy,
                                                cause.footing, progress.both_landed);
            return result;
        }
        if (progress.roll > 0) {
            strike(result, as_followed_up(attacks_, index, progress.last_landed), stage_of(part), cause);
        }
        if (stage_of(part) == Stage::Deal) {
            const bool counts = progress.roll > 0 && follows_up_ && attacks_[index].kind != AttackKind::Gaze;
            result.progress = {.last_landed = counts, .both_landed = counts && progress.last_landed};
        }
        return result;
    }

    void strike(Result& result, const Attack& attack, Stage stage, const Cause& cause) const {
        const Assailant& it = facing(cause.reverted);
        Health boundless(it.her);
        boundless.fate.hit_points = boundless_hit_points;
        boundless.maximum_lost = -boundless_hit_points;
        Assault assault{dice_, it, attack, cause.health.value_or(boundless), cause.footing, {}, cause.progress.roll};
        if (stage == Stage::Land) {
            result.progress.wound = land(assault);
            result.progress.roll = 1; // Its number has been read, so that all hits can merge.
            result.footing = assault.footing;
        } else {
            deal(assault, cause.progress.wound);
        }
        result.got = assault.got;
        if (cause.health) {
            result.health = assault.health;
        } else {
            result.end = assault.health.fate.end;
            result.damage = boundless_hit_points - assault.health.fate.hit_points;
        }
    }

    /// The attacks go on at her own body once her form is lost, and at her again once her amulet has saved her.
    void go_on(MidRound& now, int hit_points_before) const {
        Fate& fate = now.health.fate;
        if (fate.lost_form && own_) {
            now.of_form = fate;
            now.health = Health(own_fate(*own_, fate));
            if (now.of_form->is_dead()) {
                fate.hit_points = 0;
                fate.end = now.of_form->end;
            } else if (now.saved) {
                fate.hit_points += healed_own_hit_points() - own_->hit_points();
            }
        }
        const Character& her = facing(now.of_form.has_value()).her;
        if (fate.end != Fate::End::LifeSaved || now.saved || loses_form_when_saved(her)) {
            return;
        }
        revive(dice_, her, fate, maximum_hit_points(her, now.health));
        if (her.form() != nullptr) {
            fate.hit_points = her.game()[setting::saving_heals_form]
                                  ? std::min(fate.hit_points, maximum_hit_points(her, now.health))
                                  : hit_points_before;
        }
        now.saved = true;
        now.saved_in_form = her.form() != nullptr;
        now.footing.held = now.footing.held && !her.game()[setting::saving_frees];
    }

    /// The amulet that saved her in her form has healed the body under it too.
    int healed_own_hit_points() const {
        Fate fate(*own_);
        fate.end = Fate::End::LifeSaved;
        revive(dice_, *own_, fate, own_->maximum_hit_points());
        return fate.hit_points;
    }

    /// Her Fate, when the round is over.
    Fate conclude(MidRound& now) const {
        Fate fate = now.health.fate;
        if (now.saved && fate.end != Fate::End::Died) {
            now.got.add(Affliction::DiedAgain, fate.over());
            now.got.add(Affliction::OwnBodyAtRisk,
                        now.saved_in_form && now.of_form && !fate.over() && !it_.her.own_hit_points() &&
                            (now.of_form->own_body_at_risk() || fate.hit_points < healed_own_hit_points()));
            fate.hit_points = 0;
            fate.end = Fate::End::LifeSaved;
        }
        if (!now.of_form) {
            return fate;
        }
        settle_own_fate(it_.her, *now.of_form, fate);
        return *now.of_form;
    }

    MidRound apply(MidRound now, const Result& result) const {
        const int hit_points = now.health.fate.hit_points;
        now.progress = result.progress;
        now.accuracy = result.accuracy.value_or(now.accuracy);
        now.got.bits |= it_.only_wounds ? 0 : result.got.bits;
        if (result.footing) {
            now.footing = *result.footing;
        }
        if (result.health) {
            now.health = *result.health;
        } else if (result.end != Fate::End::None) {
            now.health.fate.hit_points = 0;
            now.health.fate.end = result.end;
            now.health.fate.own_damage = 0;
        } else if (result.damage > 0) {
            hurt(dice_, facing(now.of_form.has_value()).her, now.health.fate, result.damage);
        }
        if (now.part > 0 && index_of(now.part) + 1 == attacks_.size()) {
            now.accuracy = 0;
        }
        if (!it_.only_wounds) {
            go_on(now, hit_points);
        }
        if (++now.part == parts() || now.health.fate.over() || now.footing.over) {
            const Fate fate = conclude(now);
            const bool goes_on = it_.only_wounds && !fate.over();
            return {.part = parts(),
                    .health = Health(fate),
                    .got = now.got,
                    .footing = goes_on ? Footing{.held = now.footing.held, .wear = now.footing.wear} : Footing()};
        }
        return now;
    }

    Dice& dice_;
    const Assailant& it_;
    std::vector<Attack> attacks_;
    bool follows_up_;
    bool reverting_rolls_ = false; ///< Then all harm must meet her real hit points in `roll`, since `apply` cannot.
    std::optional<Character> own_; ///< If she is polymorphed.
    std::optional<Assailant> at_own_;
};

} // namespace

Mauled run_attacks(Dice& dice, const Assailant& it, const Mauled& before) {
    const Footing footing{
        .held = before.held, .swallowed = before.held && it.species().has(AttackKind::Engulf), .wear = before.wear};
    const MidRound after = Round(dice, it).run({.health = Health(before.fate), .got = before.got, .footing = footing});
    return {after.health.fate, after.got, after.footing.held, after.footing.wear};
}

} // namespace farlook
