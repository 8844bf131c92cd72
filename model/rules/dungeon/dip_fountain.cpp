#include "model/mechanics/fixtures/fountain.h"
#include "model/mechanics/water/dipping.h"
#include "model/mechanics/water/water_damage.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/dungeon/fountain.h"
#include "model/rules/dungeon/repeated_tries.h"
#include "model/rules/verdicts.h"

namespace farlook::setting {
constexpr Setting<bool> dipping_needs_reach{"dip-fountain/needs-reach"};
constexpr Setting<bool> covered_gear_is_out_of_reach{"dip-fountain/covered-gear-is-out-of-reach"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

bool is_dippable_kind(const ItemKind& kind) {
    return kind.item_class != ItemClass::Coin && kind.name != "potion of acid" && !is_water_container(kind);
}

/// The piece of her armor that lies over a worn item; null if there is none.
const Possession* cover_of(const Character& her, const Item& item) {
    const Slot slot = item.kind->slot;
    if (slot == Slot::Ring) {
        return her.worn(Slot::Gloves);
    }
    const Possession* cloak = slot == Slot::Suit || slot == Slot::Shirt ? her.worn(Slot::Cloak) : nullptr;
    return cloak == nullptr && slot == Slot::Shirt ? her.worn(Slot::Suit) : cloak;
}

Item dipped_item(const Given& given) {
    const Character& her = given.her();
    Item item = given.item();
    if (!is_dippable_kind(*item.kind)) {
        Given::refuse("item", tr("Farlook does not follow gold, acid or a container into a fountain"));
    }
    if (item.lit) {
        Given::refuse("item", tr("the water would put it out; do that first"));
    }
    if (!knows_dipping_of(her.game(), *item.kind)) {
        Given::refuse("item", tr("whether it rusts, which changes the odds, goes by its look in this game"));
    }
    if (const Possession* cover = item.worn ? cover_of(her, item) : nullptr;
        cover != nullptr && her.game()[setting::covered_gear_is_out_of_reach]) {
        Given::cannot(tr("it is under your %1").arg(cover->identified ? cover->kind->name : cover->appearance));
    }
    if (item.worn && item.kind->slot == Slot::Gloves && her.is(Condition::SlipperyFingers)) {
        Given::refuse("conditions", tr("Farlook does not follow the washing of slippery gloves"));
    }
    return item;
}

void note_dip_changes(const Item& before, const Item& after, Outcome& outcome) {
    const bool potion = before.kind->item_class == ItemClass::Potion;
    outcome.happen("cursed", !before.cursed() && after.cursed())
        .happen("uncursed", before.cursed() && !after.cursed())
        .happen("rusted", after.erosion > before.erosion)
        .happen("lost-enchantment", after.kind == before.kind && after.enchantment < before.enchantment)
        .happen("lost-grease", before.greased && !after.greased)
        .happen("blanked", !potion && after.kind != before.kind)
        .happen("diluted", potion && (after.kind != before.kind || after.diluted != before.diluted));
}

class DipFountain {
public:
    DipFountain(const Game& game, const Given& given)
        : her_(given.her()), item_(dipped_item(given)), tries_(given.tries()), dipping_(her_, item_, watch_of(given)) {
        check_not_floating_above(her_, tr("the fountain"));
        if (game[setting::dipping_needs_reach]) {
            check_reaches_floor(her_);
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        const Dipped last =
            repeat_tries(dice, Dipped{item_}, tries_, {tr("After the dips")}, outcome, [&](Dipped& state) {
                const Item before = state.item;
                FixtureTry on{dice, her_, tries_ == 1};
                dipping_.dip(on, state);
                Outcome once{std::move(on.events)};
                note_dip_changes(before, state.item, once);
                if (state.over()) {
                    state = {.gone = state.gone, .excalibur = state.excalibur, .warned = state.warned};
                }
                return once;
            });
        return outcome.happen("excalibur", last.excalibur).happen("dried-up", last.gone);
    }

private:
    Character her_;
    Item item_;
    Tries tries_;
    FountainDipping dipping_;
};

Phrase dip_headline(const Answer& answer, const Given& given) {
    const Possession item = given.item();
    const bool for_excalibur = item.is("long sword") && item.artifact == nullptr;
    const char* asked = for_excalibur                  ? "excalibur"
                        : item.cursed()                ? "uncursed"
                        : answer.chance("blanked") > 0 ? "blanked"
                        : answer.chance("diluted") > 0 ? "diluted"
                                                       : "wish";
    return event_sentence(answer, asked);
}

} // namespace

Scenario dip_fountain() {
    std::vector<Phrase> assumptions = fountain_assumptions();
    assumptions.push_back(tr("Excalibur does not exist unless you have it, and wishes are declined."));
    return {.name = "dip-fountain",
            .activity = Activity::Features,
            .question = tr("What happens when I dip this in a fountain, and what are my chances of Excalibur?"),
            .keywords = {"dip for Excalibur", "dip fountain", "Lady of the Lake", "uncurse in fountain"},
            .parameters = {parameter::item("item", tr("Item"), is_dippable_kind).required("long sword"),
                           parameter::role(), parameter::alignment(), parameter::experience_level(), parameter::luck(),
                           parameter::depth(), parameter::times_or_until(100, tr("Or until the fountain is gone")),
                           town_parameter()},
            .events = with_fountain_events({{"cursed", tr("the item is cursed"), Severity::Bad},
                                            {"lost-enchantment", tr("the item loses enchantment"), Severity::Bad},
                                            rare_event("lost-gold", tr("you lose some gold"), Severity::Bad),
                                            {"rusted", tr("the item rusts"), Severity::Bad},
                                            {"blanked", tr("the item is blanked")},
                                            {"diluted", tr("the potion is diluted")},
                                            {"lost-grease", tr("the grease washes off")},
                                            {"excalibur", tr("you get Excalibur"), Severity::Good},
                                            {"wish", tr("you get a wish"), Severity::Good},
                                            {"uncursed", tr("the item is uncursed"), Severity::Good},
                                            {"coins", tr("you find coins"), Severity::Good}}),
            .headline = dip_headline,
            .otherwise = tr("nothing happens"),
            .assumptions = std::move(assumptions),
            .supposes = fountain_suppositions,
            .rule = make_rule<DipFountain>};
}

} // namespace farlook::rules
