#include "model/mechanics/generation/new_item.h"
#include "model/mechanics/harm/worst_bursting.h"
#include "model/mechanics/striking/weapon_kinds.h"
#include "model/mechanics/wands/charge.h"
#include "model/mechanics/zapping/zap.h"
#include "model/rules/able.h"
#include "model/rules/attacks/attacker.h"
#include "model/rules/attacks/zap_warnings.h"
#include "model/rules/verdicts.h"
#include "model/rules/wands/used_wand.h"
#include "model/text/errors.h"

namespace farlook::setting {
constexpr Setting<bool> blasts_aim_by_telepathy{"zap-monster/blasts-can-be-aimed-at-what-she-senses"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

// clang-format off
constexpr std::pair<std::string_view, Magic> magics[] = {
    {"striking", Magic::Striking}, {"force bolt", Magic::Striking}, {"slow monster", Magic::Slow},
    {"speed monster", Magic::Speed}, {"undead turning", Magic::Turning}, {"turn undead", Magic::Turning},
    {"polymorph", Magic::Polymorph}, {"cancellation", Magic::Cancellation}, {"teleportation", Magic::Teleport},
    {"teleport away", Magic::Teleport}, {"make invisible", Magic::Invisibility}, {"drain life", Magic::Draining},
    {"magic missile", Magic::Missile}, {"fire", Magic::Fire}, {"cold", Magic::Cold}, {"cone of cold", Magic::Cold},
    {"lightning", Magic::Lightning}, {"sleep", Magic::Sleep}, {"death", Magic::Death},
    {"finger of death", Magic::Death}, {"fireball", Magic::Fireball}, {"chain lightning", Magic::ChainLightning},
};
// clang-format on

std::optional<Magic> magic_of(const ItemKind& kind, ItemClass item_class) {
    for (const auto& [name, magic] : magics) {
        if (kind.item_class == item_class && kind.bare_name == name) {
            return magic;
        }
    }
    return std::nullopt;
}

std::vector<std::string> spells_at_monsters(const Game& game) {
    std::vector<std::string> names;
    for (const ItemKind& kind : game.items()) {
        if (magic_of(kind, ItemClass::Spellbook)) {
            names.push_back(kind.bare_name);
        }
    }
    return names;
}

/// The wand, or the spell's book.
Item source_of(const Game& game, const Given& given) {
    if (given.has("item") == given.has("spell")) {
        Given::refuse("item",
                      tr("give either a wand, as in item=\"wand of sleep\", or a spell, as in spell=\"force bolt\""));
    }
    return given.has("item") ? Item(given.item()) : Item{.kind = &game.item("spellbook of " + given.text("spell"))};
}

class ZapMonster {
public:
    ZapMonster(const Game& game, const Given& given)
        : source_(source_of(game, given)),
          her_(with_skill(given.her(), given, "skill", source_.kind->spell_school)),
          quarry_(her_, given.foe()),
          destroy_(given.her()),
          distance_(given.integer("distance")),
          wand_(given.has("item")) {
        const std::optional<Magic> magic = magic_of(*source_.kind, wand_ ? ItemClass::Wand : ItemClass::Spellbook);
        if (!magic) {
            Given::refuse("item", tr("give a wand that harms or changes a monster, such as striking, sleep or death"));
        }
        magic_ = *magic;
        blasts_ = !wand_ && (magic_ == Magic::Fireball || magic_ == Magic::Cold) &&
                  skill_in(her_, source_.kind->spell_school) >= SkillLevel::Skilled;
        check_not_overtaxed(her_);
        if (wand_ && !can_zap(her_)) {
            Given::cannot(tr("your form has no hands to zap with"));
        }
        if (!wand_ && (her_.is_confused() || her_.is_stunned())) {
            Given::cannot(tr("no spell works while you are confused or stunned"));
        }
        if (is_inside(her_, quarry_.species()) &&
            (blasts_ || magic_ == Magic::Fireball || magic_ == Magic::ChainLightning || magic_ == Magic::Teleport)) {
            throw Unsupported(tr("you are held, and Farlook does not know what that does from inside a monster"));
        }
        if (blasts_ && distance_ > 10) {
            Given::refuse("distance", tr("a skilled caster aims this spell at a square, at most 10 away"));
        }
        const bool sensed = her_.has(Property::Telepathy) && !quarry_.monster().has(Trait::Mindless) &&
                            game[setting::blasts_aim_by_telepathy];
        if (blasts_ && ((her_.is_blind() && !sensed) || her_.is(Condition::Submerged))) {
            Given::cannot(
                tr("a skilled caster must see the square that this spell is aimed at, and be out of the water"));
        }
        pack_bursts_ = distance_ <= 2 && (blasts_ || magic_ == Magic::Fireball) &&
                       bursting_hurts(her_, magic_ == Magic::Fireball ? DamageKind::Fire : DamageKind::Cold);
        if (const Phrase objection = blasts_ ? objection_to_blasts(aimed()) : Phrase(); !objection.empty()) {
            throw Unsupported(tr("Farlook cannot follow a skilled caster's blasts so near you, since %1. From 3 "
                                 "squares away none reaches you")
                                  .arg(objection));
        }
    }

    Outcome operator()(Dice& dice) const {
        assume_skill(dice, her_, source_.kind->spell_school);
        const Zapped end = dice.merge({tr("The zap"), "zap-monster/rule"}, [&] {
            Zapped result{quarry_.at_first(), Fate(her_)};
            if ((!wand_ || wand_works(dice, result.fate)) && aims_true(dice, her_, quarry_.species())) {
                send(dice, result);
            }
            result.target = result.target.summary();
            return result;
        });
        return Outcome()
            .happen("hit", end.hit)
            .happen("killed", end.target.dead)
            .happen("affected", end.affected && !end.target.dead)
            .happen("came-close", end.came_close)
            .happen("resisted", end.resisted)
            .happen("reflected", end.reflected)
            .happen("fell-asleep", end.slept)
            .happen("stoned", end.stoned)
            .record(end.fate)
            .set("damage", end.target.damage)
            .set("damage-taken", end.struck_dead ? 0 : damage_taken(her_, end.fate));
    }

private:
    bool wand_works(Dice& dice, Fate& fate) const {
        Item wand = source_;
        if (!wand.charges_known) {
            wand.charges = most_wand_charges(her_.game(), *wand.kind);
            dice.assume(fully_charged(wand));
        }
        if (draw_charge(dice, wand) == Charge::None) {
            return false;
        }
        if (backfires(dice, wand)) {
            suffer_backfire(dice, her_, fate, wand);
            return false;
        }
        return true;
    }

    Zap aimed() const {
        return {her_,      quarry_,  magic_,      wand_ ? std::string_view() : source_.kind->spell_school,
                distance_, destroy_, pack_bursts_};
    }

    void send(Dice& dice, Zapped& result) const {
        const Zap zap = aimed();
        if (blasts_) {
            send_blasts(dice, zap, result);
        } else if (magic_ == Magic::Fireball) {
            send_fireball(dice, zap, result);
        } else if (magic_ < Magic::Missile) {
            send_beam(dice, zap, result);
        } else {
            send_ray(dice, zap, result);
        }
    }

    Item source_;
    Character her_;
    Quarry quarry_;
    ItemDestruction destroy_;
    int distance_;
    bool wand_;
    Magic magic_ = Magic::Striking;
    bool blasts_ = false;
    bool pack_bursts_ = false;
};

/// The chance to hit alone would pass for the chance that it works.
Phrase immunity_headline(const Answer& answer, const Given& /*given*/) {
    const bool is_futile = !answer.seed && answer.chance("hit") > 0 && answer.chance("killed") == 0 &&
                           answer.chance("affected") == 0 && answer.chance("resisted") == 0 &&
                           average_of(answer.value("damage")) == 0;
    return is_futile ? Phrase::list({tr("Even a hit does it no harm."), event_sentence(answer, "hit")}, " ") : Phrase();
}

std::vector<Phrase> beyond_the_zap(const Answer& answer, const Given& given) {
    const ItemKind& source = *source_of(given.her().game(), given).kind;
    const Magic magic = magic_of(source, source.item_class).value_or(Magic::Striking);
    return {toll_sentence(answer, "damage-taken"), chance_to_cast(given, source),
            peril_of_a_bounce(given, source, magic)};
}

} // namespace

Scenario zap_monster() {
    using namespace parameter;
    return {
        .name = "zap-monster",
        .activity = Activity::Fighting,
        .question = tr("Will this wand or spell work on that monster?"),
        .keywords = {"zap", "attack spell", "monster resists", "death ray", "sleep ray", "spell damage"},
        .parameters = with_combatants(
            {item("item", tr("Wand"), [](const ItemKind& kind) { return magic_of(kind, ItemClass::Wand).has_value(); })
                 .asked_for("wand of striking"),
             name("spell", tr("Or spell"), spells_at_monsters), skill_parameter("skill", tr("Skill in its school")),
             integer("distance", tr("Distance"), 1, 13, 3), attribute("intelligence"), hero("armor-class").folded()}),
        .events = {{"hit", tr("you hit"), Severity::Good},
                   {"killed", tr("you kill it"), Severity::Good},
                   {"affected", tr("it takes effect"), Severity::Good},
                   rare_event("came-close", tr("it lands next to you"), Severity::Bad),
                   {"resisted", tr("it resists")},
                   {"reflected", tr("it reflects the ray"), Severity::Bad},
                   {"fell-asleep", tr("you fall asleep"), Severity::Bad},
                   {"stoned", tr("you turn to stone"), Severity::Bad},
                   {"died", tr("you die"), Severity::Fatal}},
        .leads = {"hit", "killed", "affected", "came-close", "reflected"},
        .headline = immunity_headline,
        .closing = beyond_the_zap,
        .values = {{"damage", tr("damage"), Quantity::Worse::Lower},
                   {"damage-taken", tr("damage to you"), Quantity::Worse::Higher}},
        .assumptions = {tr("The monster is hostile, awake, unhurt, in its own shape and in a clear straight line, and "
                           "has no items."),
                        tr("No wall is near enough to send a ray back, and the level allows teleporting."),
                        tr("A spell is cast successfully. What lightning does to your eyes is left out.")},
        .rule = make_rule<ZapMonster>};
}

} // namespace farlook::rules
