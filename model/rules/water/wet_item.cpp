#include "model/mechanics/materials.h"
#include "model/mechanics/water/water_damage.h"
#include "model/question/scenario.h"
#include "model/rules/verdicts.h"

namespace farlook::rules {
namespace {

bool can_hold_things(const ItemKind& kind) {
    return is_water_container(kind) && kind.name != "bag of tricks";
}

bool water_may_harm(const ItemKind& kind) {
    return kind.item_class == ItemClass::Scroll || kind.item_class == ItemClass::Spellbook ||
           kind.item_class == ItemClass::Potion || erosion_matters(kind);
}

class WetItem {
public:
    WetItem(const Game& game, const Given& given) : game_(&game), item_(given.item()), luck_(given.her().luck()) {
        if (item_.kind->material_shuffled && !water_may_harm(*item_.kind) && game[setting::any_iron_rusts]) {
            Given::refuse("item", tr("whether it rusts depends on its appearance, and rust does it no harm; ask about "
                                     "a scroll, spellbook, potion, weapon or piece of armor"));
        }
        const bool worn = given.flag("worn") || (item_.worn && !given.has("container"));
        if (given.flag("worn") && item_.kind->item_class != ItemClass::Armor) {
            Given::refuse("worn", tr("%1 is not armor; use worn=no").arg(item_.kind->name));
        }
        if (given.has("container")) {
            container_ = given.item("container");
            if (!can_hold_things(*container_->kind)) {
                Given::refuse("container", tr("%1 cannot hold things; try 'sack'").arg(container_->kind->name));
            }
            if (worn) {
                Given::refuse("worn", tr("armor cannot be worn inside a container; use worn=no"));
            }
        }
        if (worn && item_.kind->slot == Slot::Suit) {
            if (const Item* cloak = given.her().worn(Slot::Cloak)) {
                cloak_ = *cloak;
            }
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        if (container_) {
            const Wetted outside = wet(dice, *game_, *container_, {.luck = luck_});
            if (!outside.leaked) {
                return outcome.happen("grease-lost", outside.grease_lost).happen("unharmed");
            }
        }
        const Wetted wetted =
            wet(dice, *game_, item_, {.luck = luck_, .in_open = !container_, .cloak = cloak_ ? &*cloak_ : nullptr});
        return outcome.happen("blanked", wetted.harm == WaterHarm::Blanked)
            .happen("diluted", wetted.harm == WaterHarm::Diluted)
            .happen("became-water", wetted.harm == WaterHarm::BecameWater)
            .happen("rusted", wetted.harm == WaterHarm::Rusted)
            .happen("destroyed", wetted.harm == WaterHarm::Destroyed)
            .happen("unharmed", wetted.harm == WaterHarm::None)
            .happen("leaked", wetted.leaked)
            .happen("grease-lost", wetted.grease_lost);
    }

private:
    const Game* game_;
    Item item_;
    int luck_;
    std::optional<Item> container_;
    std::optional<Item> cloak_;
};

} // namespace

Scenario wet_item() {
    return {.name = "wet-item",
            .activity = Activity::Water,
            .question = tr("What does one dunking do to one item the hero has?"),
            .keywords = {"water damage", "wet", "blank scrolls", "dilute potions", "rust", "oilskin sack", "grease"},
            .parameters = {parameter::item("item", tr("Item"), water_may_harm).required("scroll of identify"),
                           parameter::luck(), parameter::item("container", tr("Container"), can_hold_things),
                           parameter::flag("worn", tr("Being worn")).folded(), parameter::wearing().folded()},
            .events = {{"destroyed", tr("it is destroyed"), Severity::Bad},
                       {"blanked", tr("it goes blank"), Severity::Bad},
                       {"became-water", tr("it turns to water"), Severity::Bad},
                       {"diluted", tr("it is diluted"), Severity::Bad},
                       {"rusted", tr("it rusts"), Severity::Bad},
                       rare_event("leaked", tr("water gets to what it holds"), Severity::Bad),
                       {"grease-lost", tr("the grease comes off"), Severity::Neutral},
                       {"unharmed", tr("it is unharmed"), Severity::Good}},
            .leads = {"destroyed", "blanked", "became-water", "diluted", "rusted", "leaked", "unharmed"},
            .exactly_one_of = {"destroyed", "blanked", "became-water", "diluted", "rusted", "unharmed"},
            .assumptions = {tr("You fall in once and climb straight out, dropping nothing."),
                            tr("A stack shares one fate.")},
            .rule = make_rule<WetItem>};
}

} // namespace farlook::rules
