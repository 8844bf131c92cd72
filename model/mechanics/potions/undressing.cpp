#include "model/mechanics/potions/undressing.h"

#include "model/game/word_title.h"
#include "model/mechanics/potions/polymorph.h"

#include <iterator>
#include <vector>

namespace farlook {

Phrase Undressing::describe() const {
    return tr("body armor: %1").arg(word_title(armor_fate_name(suit)));
}

Undressing undressing_by(const Character& her, const Species& form) {
    Undressing end;
    for (const Possession& item : her.pack()) {
        if (!item.worn || item.kind->item_class != ItemClass::Armor) {
            continue;
        }
        const ArmorFate fate = fate_in_form(her.game(), form, *item.kind);
        if (item.kind->slot == Slot::Suit) {
            end.suit = fate;
        } else {
            end.destroys_another = end.destroys_another || fate == ArmorFate::Destroyed;
            end.drops_another = end.drops_another || fate == ArmorFate::Dropped;
        }
    }
    return end;
}

Undressing undressing_by_random_form(Dice& dice, const Character& her) {
    dice.assume(tr("No monster has been genocided."));
    dice.note({{}, "polymorph-in-armor/slip"});
    return dice.draw({tr("What a random form does to your armor"), "polymorph-in-armor/burst"}, [&] {
        const std::vector<const Species*> forms = random_forms(her);
        Distribution<Undressing> all;
        for (const Species* form : forms) {
            all[undressing_by(her, *form)] += 1;
        }
        for (auto& entry : all) {
            entry.second /= std::ssize(forms);
        }
        return all;
    });
}

} // namespace farlook
