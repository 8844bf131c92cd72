#include "model/hero/water/precautions.h"

#include "model/hero/water/belongings.h"

namespace farlook {
namespace {

/// A carried container that is surely dry and safe to fill, a permanently dry one if there is any.
const WetStack* driest_container(const WetPack& pack, bool for_bags) {
    const WetStack* found = nullptr;
    for (const WetStack& stack : pack.stacks) {
        const ItemLine& line = stack.item->line;
        // A magic bag may bite, lose things if cursed, or explode when given another.
        const bool unsafe =
            may_be(line, "bag of tricks") || (may_be(line, "bag of holding") && (for_bags || may_be_cursed(line)));
        if (stack.is_container && stack.leak.high == 0 && !unsafe && (found == nullptr || found->item->line.greased)) {
            found = &stack;
        }
    }
    return found;
}

Precaution bagging(const Phrase& what, const WetStack* container, const Range& saved) {
    if (container == nullptr) {
        return {tr("Put %1 in an oilskin sack").arg(what), tr("an oilskin sack that is not cursed"), saved};
    }
    return {tr("Put %1 in %2").arg(what).arg(name_with_letter(container->item->line)), {}, saved};
}

Phrase lacking_grease(const Hero& hero) {
    for (const ItemLine* line : all_lines(hero)) {
        if (line->kind() != nullptr && line->kind()->name == "can of grease" && line->charges != 0) {
            return {};
        }
    }
    return tr("a can of grease");
}

} // namespace

std::vector<Precaution> precautions(const Hero& hero, const WetPack& pack) {
    const Phrase grease = lacking_grease(hero);
    std::vector<Precaution> found;
    Range loose;
    for (const WetStack& stack : pack.stacks) {
        const ItemLine& line = stack.item->line;
        if (stack.expected.high == 0) {
            continue;
        }
        const bool leaks_only_by_curse = stack.is_container && line.kind() != nullptr && stack.leak.high < 1;
        const WetStack* outer = stack.is_container ? driest_container(pack, true) : nullptr;
        if (stack.is_container && (outer != nullptr || !leaks_only_by_curse)) {
            found.push_back(bagging(name_with_letter(line), outer, stack.expected));
        } else if (!stack.is_container && !line.worn && !line.wielded) {
            loose = loose + stack.expected;
        }
        // Grease on things that could be bagged is a waste, and on acid it is no sure help.
        if ((stack.is_container || line.worn || line.wielded) && !may_be(line, "potion of acid")) {
            found.push_back({tr("Grease %1").arg(name_with_letter(line)), grease, stack.expected});
        }
        if (leaks_only_by_curse) {
            found.push_back({tr("Remove any curse from %1").arg(name_with_letter(line)),
                             tr("holy water or remove curse"), stack.expected});
        }
    }
    if (loose.high != 0) {
        found.push_back(bagging(tr("the loose items at risk"), driest_container(pack, false), loose));
    }
    std::stable_sort(found.begin(), found.end(), [](const Precaution& left, const Precaution& right) {
        return left.saved.high != right.saved.high ? left.saved.high > right.saved.high
                                                   : left.lacking.empty() && !right.lacking.empty();
    });
    return found;
}

} // namespace farlook
