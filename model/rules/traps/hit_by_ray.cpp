#include "model/mechanics/fate.h"
#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/rays/breath.h"
#include "model/question/given.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/verdicts.h"

#include <algorithm>
#include <array>
#include <utility>

namespace farlook::setting {
constexpr Setting<bool> first_zap_misses{"hit-by-ray/first-zap-misses"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

constexpr std::array<std::pair<std::string_view, DamageKind>, 9> ray_items{{
    {"wand of magic missile", DamageKind::MagicMissile},
    {"wand of fire", DamageKind::Fire},
    {"wand of cold", DamageKind::Cold},
    {"wand of sleep", DamageKind::Sleep},
    {"wand of death", DamageKind::Death},
    {"wand of lightning", DamageKind::Shock},
    {"wand of striking", DamageKind::Physical},
    {"fire horn", DamageKind::Fire},
    {"frost horn", DamageKind::Cold},
}};

DamageKind ray_of_item(const ItemKind& kind) {
    const auto* found = std::ranges::find(ray_items, kind.name, [](const auto& entry) { return entry.first; });
    return found == ray_items.end() ? DamageKind::None : found->second;
}

template <Losses::Detail detail>
class HitByRay {
public:
    HitByRay(const Game& game, const Given& given) : her_(given.her()), destruction_(her_, detail) {
        if (given.has("monster") == given.has("item")) {
            Given::refuse(given.has("item") ? "item" : "monster",
                          tr("give either a monster that breathes, or the wand or horn that a monster uses"));
        }
        if (given.has("monster")) {
            const Attack& breath = *std::ranges::find_if(
                given.monster().attacks, [](const Attack& attack) { return attack.kind == AttackKind::Breath; });
            ray_ = {breath.damage, breath.dice};
            return;
        }
        const Possession item = given.item();
        ray_ = {ray_of_item(*item.kind), item.is("wand of magic missile") ? 2 : 6, true};
        if (ray_.kind == DamageKind::None) {
            Given::refuse("item", tr("give a wand of magic missile, fire, cold, sleep, death, lightning or striking, "
                                     "or a fire or frost horn"));
        }
        horn_ = item.kind->item_class == ItemClass::Tool;
        misses_ = given.flag("first-zap") && game[setting::first_zap_misses];
    }

    Outcome operator()(Dice& dice) const {
        if (ray_.kind == DamageKind::Physical) {
            return striking(dice);
        }
        Ray ray = ray_;
        ray.kind = roll_breath(dice, ray.kind);
        if (ray.kind == DamageKind::Fire) {
            check_safe_from_thaw(her_);
        }
        if (her_.is(Condition::Riding) && dice.one_in(3, {tr("It strikes your steed instead"), "hit-by-ray/rule"})) {
            dice.assume(tr("Your steed has no reflection."));
            return report(RayResult(her_));
        }
        const bool hit = !misses_ && ray_hits(dice, her_.armor_class());
        const bool reflected = hit && her_.has(Property::Reflection);
        RayResult result(her_);
        if (hit && !reflected) {
            result = dice.merge({tr("After the ray"), "hit-by-ray/rule"}, [&] {
                const int count =
                    horn_ ? dice.uniform(6, 11, {tr("Dice of the horn's blast"), "hit-by-ray/item"}) : ray.dice;
                return suffer_ray(dice, her_, destruction_, {ray.kind, count, ray.halved_as_spell});
            });
        }
        return report(result)
            .happen("hit", hit)
            .happen("reflected", reflected)
            .happen("cured-sliming", ray.kind == DamageKind::Fire && hit && !reflected && !result.fate.over() &&
                                         her_.is(Condition::Sliming))
            .happen("blinded", ray.kind == DamageKind::Shock && !result.fate.over() && !resists_flash(her_));
    }

private:
    Outcome striking(Dice& dice) const {
        RayResult result(her_);
        const bool hit = !misses_ && !her_.has(Property::MagicResistance) &&
                         dice.chance(9 + her_.armor_class(), 20, {tr("The wand hits you"), "hit-by-ray/striking"});
        if (hit) {
            const int damage = dice.total(2, 12, {tr("Its damage"), "hit-by-ray/striking"});
            hurt(dice, her_, result.fate, halved_by(her_, Property::HalfSpellDamage, damage));
        }
        return report(result).happen("hit", hit);
    }

    Outcome report(const RayResult& result) const {
        const Losses& lost = result.losses;
        Outcome outcome;
        outcome.record(result.fate)
            .happen("poisoned", result.poisoned)
            .happen("slept", result.slept)
            .happen("armor-destroyed", result.armor_destroyed)
            .happen("armor-eroded", result.armor_eroded)
            .happen("weapon-eroded", result.weapon_eroded)
            .happen("potion-lost", lost.has(ItemClass::Potion))
            .happen("scroll-lost", lost.has(ItemClass::Scroll))
            .happen("spellbook-lost", lost.has(ItemClass::Spellbook))
            .happen("wand-lost", lost.has(ItemClass::Wand))
            .happen("ring-lost", lost.has(ItemClass::Ring))
            .set("damage", damage_taken(her_, result.fate));
        return detail == Losses::Detail::ClassesAndCount ? outcome.set("items-lost", lost.count) : outcome;
    }

    const Character& her_;
    ItemDestruction destruction_;
    Ray ray_;
    bool horn_ = false;
    bool misses_ = false;
};

} // namespace

Scenario hit_by_ray() {
    return {
        .name = "hit-by-ray",
        .activity = Activity::Fighting,
        .question = tr("What will this breath, or this monster's wand, do to me?"),
        .keywords = {"dragon breath", "breath weapon", "monster zaps wand", "death ray", "disintegration",
                     "hit by ray"},
        .parameters = {parameter::monster("monster", tr("Monster that breathes"),
                                          [](const Species& species) { return species.has(AttackKind::Breath); })
                           .asked_for("red dragon"),
                       parameter::item("item", tr("Or the wand or horn"),
                                       [](const ItemKind& kind) { return ray_of_item(kind) != DamageKind::None; }),
                       parameter::flag("first-zap", tr("It has never used such an item")).folded(),
                       parameter::hero("hp"), parameter::hero("armor-class"),
                       parameter::intrinsics({"reflection", "magic resistance", "fire resistance", "cold resistance",
                                              "sleep resistance", "shock resistance", "disintegration resistance",
                                              "poison resistance", "acid resistance", "half spell damage"}),
                       parameter::wearing(), parameter::carrying(), parameter::hero("max-hp").folded(),
                       parameter::luck().folded()},
        .events = {{"died", tr("you die"), Severity::Fatal},
                   {"slept", tr("you fall asleep"), Severity::Bad},
                   {"armor-destroyed", tr("armor of yours is destroyed"), Severity::Bad},
                   {"poisoned", tr("you are poisoned"), Severity::Bad},
                   {"blinded", tr("you are blinded"), Severity::Bad},
                   {"wand-lost", tr("a wand explodes"), Severity::Bad},
                   {"ring-lost", tr("a ring is destroyed"), Severity::Bad},
                   {"potion-lost", tr("a potion is destroyed"), Severity::Bad},
                   {"scroll-lost", tr("a scroll burns"), Severity::Bad},
                   {"spellbook-lost", tr("a spellbook burns"), Severity::Bad},
                   {"armor-eroded", tr("your armor burns or corrodes"), Severity::Bad},
                   rare_event("weapon-eroded", tr("your weapon corrodes"), Severity::Bad),

                   {"hit", tr("it hits you"), Severity::Neutral},
                   rare_event("cured-sliming", tr("the slime burns away"), Severity::Good),
                   {"reflected", tr("you reflect it"), Severity::Good}},
        .leads = {"hit", "reflected"},
        .closing = [](const Answer& answer, const Given&) { return std::vector{toll_sentence(answer, "damage")}; },
        .otherwise = tr("it misses you"),
        .values = {{"damage", tr("damage"), Quantity::Worse::Higher},
                   {"items-lost", tr("items destroyed"), Quantity::Worse::Higher}},
        .assumptions = {tr("The ray passes you once. What comes back from a wall is left out, and can hit you again."),
                        tr("What befalls you asleep or in a cloud of gas is left out, and so are the vapors of any "
                           "boiled potion but sickness and healing.")},
        .rule = make_rule<HitByRay<Losses::Detail::ClassesAndCount>>,
        .coarse_rule = make_rule<HitByRay<Losses::Detail::Classes>>};
}

} // namespace farlook::rules
