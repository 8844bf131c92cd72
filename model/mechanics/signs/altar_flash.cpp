#include "model/mechanics/signs/altar_flash.h"

namespace farlook {

Signs drop_on_altar(const Character& her, const Item& item) {
    const auto worded = [&](std::string_view key, std::string_view one, std::string_view several) {
        return Signs{{key, item.quantity == 1 ? one : several}};
    };
    if (her.is_blind()) {
        return {};
    }
    if (item.curse_status == CurseStatus::Uncursed) {
        return worded("no-flash", "{The item} lands on the altar.", "{The items} land on the altar.");
    }
    if (her.is_hallucinating()) {
        return worded("odd-flash", "There is {a strange} flash as {the item} hits the altar.",
                      "There is {a strange} flash as {the items} hit the altar.");
    }
    return item.blessed() ? worded("amber-flash", "There is an amber flash as {the item} hits the altar.",
                                   "There is an amber flash as {the items} hit the altar.")
                          : worded("black-flash", "There is a black flash as {the item} hits the altar.",
                                   "There is a black flash as {the items} hit the altar.");
}

} // namespace farlook
