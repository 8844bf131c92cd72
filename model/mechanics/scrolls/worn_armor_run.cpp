#include "model/mechanics/scrolls/worn_armor_run.h"

#include "model/chance/cached.h"
#include "model/mechanics/harm/wear.h"

#include <algorithm>

namespace farlook {

WornArmorRun::WornArmorRun(const Character& her, Slot asked, CurseStatus scroll)
    : her_(&her), steps_(ArmorSteps::of(her.game())), worn_{her.worn(asked)} {
    for (const Possession& item : her.pack()) {
        if (item.worn && item.kind->item_class == ItemClass::Armor && item.kind->slot != asked) {
            worn_.push_back(&item);
        }
    }
    for (const Possession* piece : worn_) {
        readings_.push_back(steps_.reading_for(her, scroll, *piece));
    }
}

bool WornArmorRun::lost_another(const State& state) const {
    return std::any_of(state.pieces.begin() + 1, state.pieces.end(), [](const Enchanted& one) { return one.gone(); });
}

bool WornArmorRun::lost_gloves(const State& state) const {
    const auto gloves = std::ranges::find(worn_, her_->worn(Slot::Gloves));
    return gloves != worn_.end() && state.pieces[static_cast<std::size_t>(gloves - worn_.begin())].gone();
}

WornArmorRun::State WornArmorRun::operator()(Dice& dice, Tries times) const {
    const auto read_on = cached<std::size_t, Enchanted>(
        dice, {tr("What the scroll does to it"), "enchant-armor/rule"}, [&](std::size_t index, Enchanted piece) {
            if (her_->is_confused()) {
                steps_.read_confused(dice, readings_[index], piece);
            } else {
                piece = steps_.read(dice, readings_[index], piece);
            }
            return index == 0 ? piece : Enchanted{piece.kind, piece.enchantment};
        });
    const auto read_one = [&](State state) {
        Wear wear;
        for (std::size_t index = 0; index < worn_.size(); ++index) {
            if (state.pieces[index].gone()) {
                wear.destroyed.insert(worn_[index]);
            }
        }
        const auto index =
            static_cast<std::size_t>(std::ranges::find(worn_, pick_armor(dice, *her_, wear)) - worn_.begin());
        state.pieces[index] = read_on(index, state.pieces[index]);
        return state;
    };
    State start;
    for (const Possession* piece : worn_) {
        start.pieces.push_back(piece == worn_.front() ? Enchanted::from(*piece)
                                                      : Enchanted{piece->kind, piece->enchantment});
    }
    return dice.repeat(
        start, times, {tr("After all the scrolls"), "enchant-armor/rule"},
        [](const State& state) { return state.pieces.front().gone(); }, read_one);
}

} // namespace farlook
