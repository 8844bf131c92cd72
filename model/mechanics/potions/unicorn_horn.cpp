#include "model/mechanics/potions/unicorn_horn.h"

#include <algorithm>

namespace farlook {
namespace {

Ailments fix_one_ailment(Dice& dice, Ailments ailments) {
    std::vector<Option<int>> options{{ailments.troubles, -1, tr("a trouble")}};
    for (const Ailments::Loss& loss : ailments.losses) {
        options.push_back({loss.listed, static_cast<int>(options.size()) - 1, tr("a point of an attribute")});
    }
    std::erase_if(options, [](const Option<int>& option) { return option.weight == 0; });
    const int index = dice.pick(options, {tr("What is fixed"), "apply-unicorn-horn/rule"});
    if (index < 0) {
        --ailments.troubles;
    } else {
        Ailments::Loss& loss = ailments.losses.at(static_cast<std::size_t>(index));
        loss = {loss.points - 1, loss.listed - 1};
        std::ranges::sort(ailments.losses);
    }
    return ailments;
}

} // namespace

int Ailments::points() const {
    int sum = 0;
    for (const Loss& loss : losses) {
        sum += loss.points;
    }
    return sum;
}

void Ailments::list_anew() {
    for (Loss& loss : losses) {
        loss.listed = std::min(loss.points, 3);
    }
    std::ranges::sort(losses);
}

bool Ailments::none_listed() const {
    return troubles == 0 && std::ranges::all_of(losses, [](const Loss& loss) { return loss.listed == 0; });
}

Ailments apply_horn(Dice& dice, const Item& horn, const Ailments& before) {
    const Why why{tr("How many things this use fixes"), "apply-unicorn-horn/amount"};
    const int count =
        dice.merge(why, [&] { return dice.uniform(0, dice.total(2, horn.blessed() ? 4 : 2, why) - 1, why); });
    if (count == 0) {
        return before;
    }
    Ailments after = dice.repeat(
        before, count, {tr("After this use")}, [](const Ailments& left) { return left.none_listed(); },
        [&](const Ailments& left) { return fix_one_ailment(dice, left); });
    after.list_anew();
    return after;
}

} // namespace farlook
