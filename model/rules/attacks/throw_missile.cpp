#include "model/mechanics/striking/artifact_blow.h"
#include "model/mechanics/striking/throwing.h"
#include "model/mechanics/striking/volley.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/rules/able.h"
#include "model/rules/attacks/attacker.h"
#include "model/rules/verdicts.h"
#include "model/text/errors.h"

namespace farlook::setting {
constexpr Setting<bool> thrown_artifacts_reuse_roll{"throw-missile/artifacts-use-the-last-melee-roll"};
constexpr Setting<bool> unicorns_catch_every_stone{"throw-missile/unicorns-catch-every-stone"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

bool is_for_throwing(const ItemKind& kind) {
    return (is_weapon(kind) || kind.item_class == ItemClass::Gem) && kind.name != "boomerang";
}

Item missile_of(const Given& given) {
    Item stack = given.item();
    const Possession* wielded = given.her().weapon();
    if (is_artifact(stack, "Mjollnir") || stack.is("aklys")) {
        stack.wielded = wielded == nullptr || (wielded->kind == stack.kind && wielded->artifact == stack.artifact);
    }
    return stack;
}

int worst_crash(int recoil) {
    return 2 + recoil;
}

void check_throw(const Game& game, const Character& her, const Item& stack, const Species& species) {
    check_able_to_throw(her);
    if (!is_for_throwing(*stack.kind)) {
        Given::refuse("item", tr("give a weapon other than a boomerang, a gem or a stone"));
    }
    if (stack.cursed() && (stack.is("loadstone") || (stack.wielded && is_weapon(*stack.kind)))) {
        Given::refuse("item", tr("you cannot let go of the cursed %1").arg(stack.kind->name));
    }
    if (is_artifact(stack, "Mjollnir") && (!stack.wielded || her.strength() < Strength::shown(25))) {
        Given::refuse("item", tr("to throw Mjollnir you must wield it, and have a strength of 25"));
    }
    if (stack.kind->item_class == ItemClass::Gem && species.symbol == 'u' && species.has(Trait::LikesGems) &&
        (game[setting::unicorns_catch_every_stone] ||
         (stack.kind->material != Material::Mineral && !is_shot_from(*stack.kind, her.weapon())))) {
        Given::refuse("item", tr("a unicorn catches it; ask throw-gem"));
    }
    if (const int recoil = reach_of(her, stack).recoil;
        recoil > 0 && after_half_physical(her, worst_crash(recoil)) >= her.hit_points()) {
        throw Unsupported(
            tr("Farlook does not know what is behind you. You have no footing, so the throw hurls you back, and "
               "a wall or a boulder there may kill you"));
    }
    if (is_inside(her, species) && (comes_back(her, stack) || heeds_the_roll(stack))) {
        throw Unsupported(tr("Farlook does not know what that weapon does when thrown inside a monster"));
    }
    if (stack.artifact != nullptr && stack.artifact->quest && species.sound == Sound::Leader) {
        Given::refuse("item", tr("a quest leader may catch a quest artifact"));
    }
    if (stack.artifact != nullptr &&
        (stack.artifact->has(ArtifactFlag::Beheads) || stack.artifact->attack == DamageKind::Stun) &&
        game[setting::thrown_artifacts_reuse_roll]) {
        Given::refuse(
            "item",
            tr("in this game what %1 does when thrown depends on your last roll in melee").arg(stack.artifact->name));
    }
}

template <Tally tally>
class ThrowMissile {
public:
    ThrowMissile(const Game& game, const Given& given) : ThrowMissile(game, given, missile_of(given)) {}

    Outcome operator()(Dice& dice) const {
        assume_skill(dice, volley_.her(), skill_);
        assume_riding_skill(dice, volley_.her());
        if (recoil_ > 0) {
            dice.assume(tr("There is open floor behind you. Recoiling into a wall or a boulder does up to %1 damage.")
                            .arg(worst_crash(recoil_)));
        }
        const Flight end = volley_(dice, tally);
        Outcome outcome;
        if (tally == Tally::All) {
            outcome.set("hits", end.hits).set("lost", roll_lost(dice, end.hits - (end.fatal_hit ? 1 : 0)));
        }
        return outcome.happen("hit", end.hits > 0)
            .happen("killed", end.target.dead)
            .happen("returned", end.returned)
            .record(end.fate)
            .set("damage", end.target.damage)
            .set("shots", end.shots)
            .set("damage-taken", damage_taken(volley_.her(), end.fate));
    }

private:
    int roll_lost(Dice& dice, int hits) const {
        return breakage_ == 0 ? 0 : dice.draw({tr("Missiles that break"), "throwing/breakage"}, [&] {
            Distribution<int> broken{{0, Fraction(1)}};
            for (int hit = 0; hit < hits; ++hit) {
                broken = convolve(broken, {{0, 1 - breakage_}, {1, breakage_}});
            }
            return broken;
        });
    }

    ThrowMissile(const Game& game, const Given& given, const Item& stack)
        : volley_(with_skill(given.her(), given, "skill", stack.kind->skill), given.foe(), stack,
                  given.integer("distance")),
          breakage_(breakage(given.her(), stack)),
          skill_(stack.kind->skill),
          recoil_(reach_of(given.her(), stack).recoil) {
        check_throw(game, given.her(), stack, *given.foe().species);
    }

    Volley volley_;
    Fraction breakage_;
    std::string_view skill_;
    int recoil_;
};

} // namespace

Scenario throw_missile() {
    using namespace parameter;
    return {.name = "throw-missile",
            .activity = Activity::Fighting,
            .question = tr("What does one throw or volley do to that monster?"),
            .keywords = {"throw", "fire", "shoot", "multishot", "ranged attack", "arrows break", "mulch"},
            .parameters = with_combatants({item("item", tr("Missiles"), is_for_throwing).required("12 +2 daggers"),
                                           hero("weapon"), skill_parameter("skill", tr("Skill")),
                                           integer("distance", tr("Distance"), 1, 13, 3), foe("monster-status")}),
            .events = {{"hit", tr("you hit"), Severity::Good},
                       {"killed", tr("you kill it"), Severity::Good},
                       {"returned", tr("it returns to your hand"), Severity::Good},
                       {"died", tr("you die"), Severity::Fatal}},
            .leads = {"hit", "killed"},
            .closing = [](const Answer& answer,
                          const Given&) { return std::vector{toll_sentence(answer, "damage-taken")}; },
            .values = {{"damage", tr("damage"), Quantity::Worse::Lower},
                       {"shots", tr("missiles thrown")},
                       {"hits", tr("missiles that hit"), Quantity::Worse::Lower},
                       {"lost", tr("missiles destroyed"), Quantity::Worse::Higher},
                       {"damage-taken", tr("damage to you"), Quantity::Worse::Higher}},
            .assumptions =
                {tr("The monster is hostile, unhurt, in its own shape and in a clear straight line, and has no items."),
                 tr("You set no limit on the volley. Erosion of the missiles is left out.")},
            .rule = make_rule<ThrowMissile<Tally::All>>,
            .coarse_rule = make_rule<ThrowMissile<Tally::Cheap>>};
}

} // namespace farlook::rules
