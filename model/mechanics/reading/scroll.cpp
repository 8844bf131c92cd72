#include "model/mechanics/reading/scroll.h"

#include "model/mechanics/reading/recital.h"

namespace farlook {

void Recital::note_change(const Item& before, const Item& after) {
    using enum ScrollEffect;
    result.add(Enchanted, after.enchantment > before.enchantment);
    result.add(Disenchanted, after.enchantment < before.enchantment);
    result.add(Eroded, after.erosion > before.erosion || after.secondary_erosion > before.secondary_erosion);
    result.add(Erodeproofed, after.erodeproof && !before.erodeproof);
    result.add(LostErodeproofing, before.erodeproof && !after.erodeproof);
    result.items_cursed += after.cursed() && !before.cursed() ? 1 : 0;
    result.items_uncursed += before.cursed() && !after.cursed() ? 1 : 0;
    result.items_blessed += after.blessed() && !before.blessed() ? 1 : 0;
}

ScrollResult read_scroll(Dice& dice, const Character& her, const Scroll& scroll) {
    static const std::map<std::string_view, void (*)(Recital&)> kinds{
        {"enchant armor", scroll_of_enchant_armor},
        {"destroy armor", scroll_of_destroy_armor},
        {"enchant weapon", scroll_of_enchant_weapon},
        {"remove curse", scroll_of_remove_curse},
        {"confuse monster", scroll_of_confuse_monster},
        {"amnesia", scroll_of_amnesia},
        {"identify", scroll_of_identify},
        {"charging", scroll_of_charging},
        {"genocide", scroll_of_genocide},
        {"punishment", scroll_of_punishment},
        {"teleportation", scroll_of_teleportation},
        {"earth", scroll_of_earth},
        {"fire", scroll_of_fire},
        {"light", scroll_of_light},
        {"create monster", scroll_of_create_monster},
        {"scare monster", scroll_of_scare_monster},
        {"taming", scroll_of_taming},
        {"stinking cloud", scroll_of_stinking_cloud},
        {"gold detection", scroll_of_detection},
        {"food detection", scroll_of_detection},
        {"magic mapping", scroll_of_detection},
        {"blank paper", [](Recital& on) { on.dice.say("This scroll seems to be blank."); }}};
    Recital on{dice, her, scroll};
    kinds.at(scroll.kind->bare_name)(on);
    ScrollResult& result = on.result;
    result.add(ScrollEffect::CursedItems, result.items_cursed > 0);
    result.add(ScrollEffect::UncursedItems, result.items_uncursed + result.items_blessed > 0);
    return result;
}

} // namespace farlook
