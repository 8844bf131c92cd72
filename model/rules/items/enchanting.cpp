#include "model/rules/items/enchanting.h"

#include "model/mechanics/armor_fit.h"
#include "model/mechanics/hands.h"
#include "model/question/answer.h"
#include "model/question/possessions.h"
#include "model/question/unsettled.h"
#include "model/reading/items/item_line.h"
#include "model/rules/able.h"
#include "model/rules/verdicts.h"
#include "model/text/strings.h"

#include <cstdlib>

namespace farlook::rules {

Outcome enchanted_outcome(const Enchanted& item) {
    if (item.gone()) {
        return Outcome().happen("evaporated");
    }
    return Outcome()
        .happen("erodeproofed", item.erodeproof)
        .set("enchantment", item.enchantment)
        .set("curse-status", curse_status_name(item.curse_status));
}

std::vector<Quantity> enchanted_values() {
    return {{"enchantment", tr("enchantment"), Quantity::Worse::Lower}, {"curse-status", tr("curse status")}};
}

Possession item_to_enchant(const Given& given, const parameter::ItemFilter& fits, const Phrase& objection) {
    // Far beyond this the games cap the number or let it wrap around.
    constexpr int largest_enchantment = 50;
    Possession item = given.item();
    if (!fits(*item.kind)) {
        Given::refuse("item", objection.arg(in_quotes(item.kind->name)));
    }
    if (std::abs(item.enchantment) > largest_enchantment) {
        const std::string limit = std::to_string(largest_enchantment);
        Given::refuse(
            "item",
            tr("the enchantment %1 is outside -%2..+%3").arg(std::to_string(item.enchantment)).arg(limit).arg(limit));
    }
    return item;
}

bool hides_enchantment(const Given& given) {
    const auto slot = slot_reference(given.text("item"));
    return given.item().letter != '\0' && !given.line().enchantment && !(slot && slot->enchantment);
}

void settle_enchantment(const Given& given, int safe_limit) {
    if (!given.question().hero || !slot_reference(given.text("item")) || !hides_enchantment(given) ||
        given.her().is_confused()) {
        return;
    }
    const std::string letter{' ', given.item().letter};
    const bool downward = given.curse_status("scroll") == CurseStatus::Cursed;
    std::vector<Unsettled::Possibility> telling;
    for (const int points : {0, safe_limit, safe_limit + 1, safe_limit + 2}) {
        const std::string shown = (downward && points > 0 ? "-" : "+") + std::to_string(points);
        telling.push_back({shown + letter, tr("its enchantment is %1").arg(shown)});
    }
    throw Unsettled("item", tr("it does not show its enchantment; give it, as in 'item=+2%1'").arg(letter),
                    std::move(telling));
}

std::vector<Supposition> enchantment_suppositions(const Answer& /*answer*/, const Given& given) {
    if (!hides_enchantment(given)) {
        return {};
    }
    return {{"item", tr("its enchantment is +%1").arg(0)}};
}

Parameter hidden_charges_parameter() {
    return parameter::choice("charges", tr("Charges, if it does not show them"), {"unknown", "none", "full"}).folded();
}

Parameter hidden_recharges_parameter() {
    return parameter::integer("recharges", tr("Times recharged, if it does not show them"), 0, 7, 0).folded();
}

const Character& able_to_charge(const Given& given) {
    if (given.her().is_confused()) {
        Given::cannot(tr("you are confused, so the scroll would charge you and no item"));
    }
    return able_to_act(given);
}

void check_able_to_wear(const Character& her, const Possession& piece) {
    const Slot slot = piece.kind->slot;
    const Species* form = her.form();
    // A small form slips out of a cloak, but can put it on again.
    const bool small_in_cloak =
        form != nullptr && form->size == Size::Small && slot == Slot::Cloak && !form->has(Trait::NoHands);
    if (form != nullptr && !small_in_cloak && fate_in_form(her.game(), *form, *piece.kind) != ArmorFate::Worn) {
        Given::cannot(tr("your form cannot wear the %1").arg(piece.kind->name));
    }
    if (piece.worn || piece.letter == '\0') {
        return;
    }
    std::vector<Slot> in_the_way{slot};
    if (slot == Slot::Suit || slot == Slot::Shirt) {
        in_the_way.insert(in_the_way.end(), {Slot::Cloak, Slot::Suit});
    }
    for (const Slot place : in_the_way) {
        if (const Possession* cursed = curse_in_the_way(her, place)) {
            Given::cannot(tr("your cursed %1 keeps you from putting it on").arg(cursed->kind->name));
        }
    }
    if (weapon_is_welded(her) && (slot == Slot::Gloves || (her.weapon()->kind->has(ItemFlag::TwoHanded) &&
                                                           (slot == Slot::Shield || in_the_way.size() > 1)))) {
        Given::cannot(tr("your cursed %1 keeps you from putting it on").arg(her.weapon()->kind->name));
    }
}

Character dressed_in(const Character& her, Possession piece) {
    piece.worn = true;
    piece.wielded = false;
    return her.with([&](CharacterSheet& sheet) {
        std::erase_if(sheet.pack, [&](const Possession& other) {
            return (other.worn && other.kind->slot == piece.kind->slot) ||
                   (piece.letter != '\0' && other.letter == piece.letter);
        });
        sheet.pack.push_back(piece);
    });
}

Phrase risk_headline(const Answer& answer, std::string_view loss, std::string_view value) {
    if (answer.chance(loss) == 0) {
        return {};
    }
    const Scenario& scenario = *answer.question.scenario;
    Phrase risk = event_sentence(answer, loss);
    const Distribution<Amount>& ends = answer.value(value);
    if (ends.empty()) {
        return risk;
    }
    const auto shown = [&](const Amount& amount) {
        return (value == "enchantment" && std::get<long>(amount) >= 0 ? "+" : "") + amount_text(amount);
    };
    const Phrase rest = (ends.size() == 1 ? tr("Otherwise, %1: %2.") : tr("Otherwise, %1: %2 to %3."))
                            .arg(scenario.quantity(value).title)
                            .arg(shown(ends.begin()->first));
    return Phrase::list({risk, ends.size() == 1 ? rest : rest.arg(shown(ends.rbegin()->first))}, " ");
}

} // namespace farlook::rules
