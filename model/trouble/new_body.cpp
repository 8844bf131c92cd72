#include "model/trouble/new_body.h"

#include "model/chance/dice.h"
#include "model/mechanics/potions/polymorph.h"
#include "model/mechanics/scrolls/dragons.h"
#include "model/trouble/acts.h"

namespace farlook::trouble {
namespace {

/// That the form which she takes without choosing it is a cure.
Range chance_of_curing_form(const Character& her, const CuringBodies& curing) {
    if (!has_destined_form(her)) {
        return Range::exactly(chance_of_random_form(her, curing.form));
    }
    const Possession* suit = her.worn(Slot::Suit);
    if (const Species* dragon = suit != nullptr ? dragon_of(her.game(), *suit->kind) : nullptr) {
        return Range::exactly(curing.form(*dragon) ? 1 : 0);
    }
    // No werebeast is a cure, but one of a vampire's shapes may be.
    return {0, her.is(Condition::Lycanthropy) ? 0 : 1};
}

Prospect polymorphing(const Character& her, const CuringBodies& curing, const std::function<Draught(Dice&)>& change,
                      bool choice_is_sure = false) {
    const Range form = chance_of_curing_form(her, curing);
    const Fraction choice = choice_is_sure || curing.remaking ? Fraction(1) : fraction(4, 5);
    Prospect prospect{Range(), {tr("A new form may burst your armor.")}, {"polymorph/rule", "trouble/new-form"}};
    Budget budget(Budget::usual);
    Dice dice(budget);
    for (const auto& [draught, share] : dice.explore([&] { return change(dice); })) {
        Range cured;
        if (draught.health.fate.end == Fate::End::Died || draught.has(PotionEffect::ChoiceKills)) {
            continue;
        }
        if (draught.has(PotionEffect::ChoosesForm)) {
            cured = Range::exactly(choice);
            prospect.remarks = {tr("Ask to become %1. A new form may burst your armor.").arg(curing.choice)};
        } else if (draught.has(PotionEffect::Remade)) {
            cured = Range::exactly(curing.remaking ? 1 : 0);
        } else if (draught.has(PotionEffect::Polymorphed)) {
            cured = form;
        }
        prospect.chance = {prospect.chance.low + share * cured.low, prospect.chance.high + share * cured.high};
    }
    if (prospect.chance.high == 0) {
        prospect.remarks = {tr("No form that you can take ends it.")};
    }
    // Any equal cure leaves her body and her armor alone.
    prospect.worth = fraction(-1, 2);
    return prospect;
}

} // namespace

void offer_polymorphs(Patient& patient, const CuringBodies& curing) {
    const Character& her = patient.her();
    const auto by_magic = [&] {
        return polymorphing(her, curing, [&](Dice& dice) {
            Draught result(her);
            polymorph_self(dice, her, result);
            return result;
        });
    };
    patient.offer_items(tr("drink the %1"), named({"potion of polymorph"}), [&](const Dose& potion) {
        const Answer drunk = drink(patient, potion);
        return polymorphing(
                   her, curing, [&](Dice& dice) { return quaff(dice, her, potion.item); },
                   forces_choice_of_form(her, potion.item))
            .needing(Range::exactly(1 - drunk.chance("ghost") - drunk.chance("djinni")));
    });
    patient.offer_items(tr("zap the %1 at yourself"), named({"wand of polymorph"}),
                        [&](const Dose& wand) { return zap(patient, wand, Aim::Self, by_magic()); });
    if (patient.knows_spell("polymorph")) {
        patient.offer_spell("polymorph", tr("cast %1 at yourself"), or_refusal(by_magic));
    }
}

} // namespace farlook::trouble
