#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/reading/recital.h"

namespace farlook::setting {
constexpr Setting<std::string> confused_light{"read-scroll/confused-light"};

} // namespace farlook::setting

namespace farlook {

void scroll_of_light(Recital& on) {
    const Why why{tr("Lights that come"), "read-scroll/light"};
    const std::string& confused = on.game()[setting::confused_light];
    if (on.confused() && confused == "tame-lights") {
        on.result.add(ScrollEffect::Allies);
        on.result.monsters = on.dice.uniform(3, 4, why) + (on.blessed() ? 2 : 0);
    } else if (on.confused() && confused == "darkness-or-a-light" &&
               on.dice.one_in(5, {tr("A living light comes"), why.source})) {
        on.result.add(ScrollEffect::Summoned);
        on.result.monsters = 1;
    } else if (on.confused() || on.cursed()) {
        on.result.add(ScrollEffect::Darkened);
    } else {
        on.result.add(ScrollEffect::Lit);
        on.result.add(ScrollEffect::Hurt, suffer_light(on.dice, on.her, on.result.fate));
    }
}

void scroll_of_create_monster(Recital& on) {
    const Why why{tr("A few more come"), "read-scroll/create-monster"};
    const int more =
        !on.blessed() && on.dice.one_in(73, why) ? on.dice.uniform(1, 4, {tr("How many more"), why.source}) : 0;
    on.dice.note({on.confused() ? tr("They are acid blobs") : Phrase(), why.source});
    on.result.add(ScrollEffect::Summoned);
    on.result.monsters = (on.confused() || on.cursed() ? 13 : 1) + more;
}

void scroll_of_scare_monster(Recital& on) {
    on.result.add(on.confused() || on.cursed() ? ScrollEffect::Roused : ScrollEffect::Scared);
}

void scroll_of_taming(Recital& on) {
    on.result.add(on.cursed() ? ScrollEffect::Roused : ScrollEffect::Tamed);
}

void scroll_of_detection(Recital& on) {
    if (on.scroll.kind->bare_name == "magic mapping" && !on.scroll.can_be_mapped) {
        on.dice.say("Your mind is filled with crazy lines!", "confused");
        on.result.add(ScrollEffect::Confused);
        on.result.turns = on.dice.uniform(1, 30, {tr("Turns of confusion"), "read-scroll/no-map"});
        return;
    }
    if (on.scroll.kind->bare_name == "magic mapping") {
        on.dice.assume(tr("This level can be mapped."));
    }
    on.result.add(ScrollEffect::Revealed);
}

void scroll_of_stinking_cloud(Recital& on) {
    on.result.add(ScrollEffect::OffersCloud);
}

} // namespace farlook
