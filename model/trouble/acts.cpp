#include "model/trouble/acts.h"

#include "model/chance/dice.h"
#include "model/mechanics/eating/rotten_food.h"
#include "model/mechanics/harm/item_destruction.h"
#include "model/mechanics/teleport.h"
#include "model/mechanics/wands/charge.h"
#include "model/question/given.h"
#include "model/reading/notebook/noted_levels.h"
#include "model/rules/able.h"

namespace farlook::setting {
constexpr Setting<Words> food_that_keeps{"trouble/food-that-keeps"};
constexpr Setting<bool> tins_may_open_at_once{"trouble/tins-may-open-at-once"};
} // namespace farlook::setting

namespace farlook::trouble {
namespace {

/// The chances that a tin takes no further move, and that it takes one.
std::pair<Fraction, Fraction> quick_openings(const Character& her, const Item& tin) {
    const Possession* held = her.weapon();
    const bool has_opener = held != nullptr && held->is("tin opener");
    const bool bites = her.form_has(Trait::Metallivore);
    if (!her.game()[setting::tins_may_open_at_once]) {
        return {0, bites || tin.blessed() || has_opener ? 1 : 0};
    }
    if (bites || (has_opener && held->blessed())) {
        return {1, 0};
    }
    const Fraction each = tin.blessed() ? fraction(1, 2) : has_opener ? fraction(1, held->cursed() ? 3 : 2) : 0;
    return {each, each};
}

Fraction chance_of_true(const std::function<bool(Dice&)>& rule) {
    Budget budget(Budget::usual);
    Dice dice(budget);
    return dice.explore([&] { return rule(dice); })[true];
}

} // namespace

Answer drink(const Patient& patient, const Dose& potion) {
    return patient.ask("quaff-potion", potion);
}

Prospect eat(const Patient& patient, const Dose& food) {
    rules::check_able_to_eat(patient.her());
    const bool keeps = patient.game().lists(setting::food_that_keeps, food.item.kind->name);
    Prospect meal = Prospect::exactly(chance_of_true([&](Dice& dice) {
                                          const bool rotten = food.item.cursed() || (!keeps && dice.one_in(7, {}));
                                          return !rotten || roll_rotten_food(dice, patient.her()) != Rot::PassesOut;
                                      }),
                                      "trouble/rotten");
    if (!keeps || food.item.cursed()) {
        meal.remarks.push_back(tr("Food that is old or cursed may be rotten, and knock you out."));
    }
    return meal;
}

const Species* flesh_of(const Game& game, const ItemKind& kind, const ItemLine& line) {
    constexpr std::string_view glob = "glob of ";
    if (kind.name.starts_with(glob)) {
        return game.find_monster(kind.name.substr(glob.size()));
    }
    return kind.name == "corpse" || kind.name == "tin" ? line.species : nullptr;
}

Prospect open_tin(const Patient& patient, const Dose& tin) {
    const Character& her = patient.her();
    rules::check_able_to_eat(her);
    const Prospect opened =
        Prospect::exactly(1, "trouble/tin")
            .needing({tin.item.cursed() ? fraction(7, 8) : Fraction(1), 1}, tr("A cursed tin may explode."));
    return her.form() == nullptr || her.form_has(Trait::Metallivore)
               ? opened
               : opened.doubted(tr("Your form may be unable to use it."));
}

Prospect open_tin_quickly(const Patient& patient, const Dose& tin) {
    const auto [at_once, next_move] = quick_openings(patient.her(), tin.item);
    const Prospect opened = open_tin(patient, tin);
    if (at_once + next_move > 0) {
        return opened.needing({at_once, at_once + next_move},
                              tr("If it does not open at once, it takes a second move, which you have only from \"You "
                                 "are slowing down\", and which any attack on you prevents."));
    }
    const Phrase slow = tr("It opens too slowly, unless it is blessed or you wield a tin opener.");
    // A knife takes four moves, and great speed may give her as many.
    const Possession* held = patient.her().weapon();
    const bool may_be_in_time = patient.her().has(Property::VeryFastSpeed) && held != nullptr &&
                                (held->kind->name.ends_with("dagger") || held->kind->name.ends_with("knife") ||
                                 held->is("athame") || held->is("stiletto"));
    return opened.needing({0, may_be_in_time ? 1 : 0}, slow, Fraction(0));
}

Prospect eat_corpse(const Patient& patient, const Dose& corpse) {
    rules::check_able_to_eat(patient.her());
    const auto at_age = [&](const char* age) {
        return prospect_of(
            patient.ask("eat-corpse", {{"monster", flesh_of(patient.game(), *corpse.item.kind, corpse.line)->name},
                                       {"age", age},
                                       {"curse-status", std::string(curse_status_name(corpse.item.curse_status))}}),
            {}, {"passed-out"});
    };
    Prospect meal = at_age("0");
    if (const Prospect old = at_age("1000"); old.chance != meal.chance) {
        meal.chance = meal.chance.widened(old.chance);
        meal.remarks.push_back(tr("Only while it is fresh."));
    }
    return meal;
}

Prospect zap(const Patient& patient, const Dose& wand, Aim aim, const Prospect& effect) {
    const Character& her = patient.her();
    rules::check_not_overtaxed(her);
    if (!can_zap(her)) {
        Given::cannot(tr("you have no hands to zap with"));
    }
    const std::optional<int> charges = wand.line.charges;
    const auto gives_charge = [](int left) {
        return chance_of_true([&](Dice& dice) { return draw_charge(dice, {.charges = left}) != Charge::None; });
    };
    const Range charged = charges ? Range::exactly(gives_charge(*charges)) : Range{gives_charge(0), 1};
    const Fraction astray = her.is_stunned() ? 1 : her.is_confused() ? fraction(1, 5) : 0;
    const Fraction on_target = 1 - astray * (aim == Aim::Self ? 1 : fraction(7, 8));
    // For the ranking, unknown charges are any of 0 to 4.
    Prospect zapped =
        effect
            .needing(charged, charges ? tr("It has no charges.") : tr("It may have no charges."),
                     charges ? std::nullopt : std::optional(fraction(4, 5)))
            .needing(Range::exactly(chance_of_true([&](Dice& dice) { return !backfires(dice, wand.item); })))
            .needing(Range::exactly(on_target), tr("While stunned or confused, you may zap the wrong way."));
    zapped.citations.emplace_back("trouble/zap");
    return zapped;
}

Prospect blow_horn(const Patient& patient, const Dose& horn, const Prospect& effect) {
    const Character& her = patient.her();
    rules::check_not_overtaxed(her);
    if (her.is_stunned() || her.is_confused()) {
        return {Range(), {tr("While stunned or confused, you cannot turn it on yourself.")}};
    }
    const std::optional<int> charges = horn.line.charges;
    Prospect blown = charges ? effect.needing(Range::exactly(*charges > 0 ? 1 : 0), tr("It has no charges."))
                             : effect.needing({0, 1}, tr("It may have no charges."), fraction(4, 5));
    blown.citations.emplace_back("trouble/horn");
    return her.form() != nullptr || her.is(Condition::Strangled) ? blown.doubted(tr("You may be unable to blow it."))
                                                                 : blown;
}

Prospect burn_herself(const Character& her) {
    const ItemDestruction destroy(her);
    const Fraction lives = chance_of_true([&](Dice& dice) {
        Fate fate(her);
        const int damage = dice.total(12, 6, {});
        destroy(dice, fate, Exposure::outright(DamageKind::Fire, damage));
        if (!fate.over() && !her.has(Property::FireResistance)) {
            hurt(dice, her, fate, after_half_physical(her, damage));
        }
        return fate.end != Fate::End::Died;
    });
    return {Range::exactly(lives), {tr("It burns you and your things.")}, {"trouble/fire"}};
}

Prospect put_on_amulet(const Patient& patient, const Prospect& effect) {
    const ItemLine* worn = patient.amulet();
    if (worn != nullptr && worn->curse_status == CurseStatus::Cursed) {
        Given::cannot(tr("the amulet that you wear is cursed"));
    }
    if (patient.her().form() != nullptr) {
        return effect.doubted(tr("Your form may be unable to use it."));
    }
    return worn != nullptr ? effect.doubted(tr("Your amulet must come off first, which costs a move.")) : effect;
}

void offer_teleports(Patient& patient) {
    const Phrase barred = tr("Some levels forbid teleporting, among them Medusa's and the Castle.");
    patient.offer_items(tr("read the %1"), named({"scroll of teleportation"}), [&](const Dose& scroll) {
        const Answer answer = patient.ask("read-scroll", scroll);
        const Prospect gone = prospect_of(answer, {"teleported", "chooses-destination", "level-teleported"});
        return answer.chance("level-teleported") > 0 ? gone : gone.doubted(barred);
    });
    patient.offer_items(tr("zap the %1 at yourself"), named({"wand of teleportation"}), [&](const Dose& wand) {
        if (branch_forbids_teleporting(patient.her()) || noted_level_forbids_teleporting(patient.hero())) {
            return Prospect{Range(), {tr("Nobody can teleport here").as_sentence()}};
        }
        const bool has_amulet = patient.her().carried("Amulet of Yendor") != nullptr;
        return zap(patient, wand, Aim::Self,
                   Prospect::exactly(has_amulet ? fraction(2, 3) : 1, "trouble/teleport").doubted(barred));
    });
}

void offer_healing_artifact(Patient& patient) {
    patient.offer_items(
        tr("#invoke %1"),
        [](const ItemKind&, const ItemLine& line) {
            return line.artifact != nullptr && line.artifact->invoke == "healing";
        },
        [](const Dose&) {
            return Prospect::exactly(1, "trouble/invoke").doubted(tr("It ignores you if it was invoked too recently."));
        });
}

} // namespace farlook::trouble
