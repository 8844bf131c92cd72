#include "model/mechanics/mauling/handlers.h"

#include "model/mechanics/harm/defences.h"
#include "model/mechanics/mauling/settings.h"

#include <algorithm>

namespace farlook {
namespace {

bool moon_ensures_stoning(Dice& dice, const Assailant& it) {
    if (!it.hour.new_moon) {
        return false;
    }
    const bool has_lizard = std::ranges::any_of(it.her.pack(), [](const Possession& item) {
        return item.is("corpse") && item.species != nullptr && item.species->name == "lizard";
    });
    if (has_lizard && it.her.game()[setting::lizard_blocks_new_moon]) {
        dice.note({tr("A lizard corpse cancels the new moon's effect"), "cockatrice-hiss/new-moon"});
        return false;
    }
    dice.note({has_lizard ? tr("At new moon every hiss petrifies, even with a lizard corpse in the pack")
                          : tr("At new moon every hiss petrifies"),
               "cockatrice-hiss/new-moon"});
    return true;
}

} // namespace

Hiss roll_hiss(Dice& dice, const Assailant& it) {
    const bool no_second_roll = moon_ensures_stoning(dice, it);
    if (!dice.one_in(3, {tr("It tries to hiss"), "cockatrice-hiss/hiss"})) {
        return Hiss::None;
    }
    if (it.cancelled()) {
        dice.note({tr("A cancelled one only coughs"), "cockatrice-hiss/cancelled"});
        dice.say("You hear a cough from the " + it.species().name + "!");
        return Hiss::None;
    }
    return no_second_roll || dice.one_in(10, {tr("The hiss petrifies"), "cockatrice-hiss/petrify"}) ? Hiss::Petrifying
                                                                                                    : Hiss::Harmless;
}

bool start_stoning(Assault& assault) {
    Dice& dice = assault.dice;
    dice.note({{}, "mauling/stoning"});
    if (assault.footing.stoning || assault.her().is(Condition::Stoning)) {
        return false;
    }
    switch (stoning_of(assault.her())) {
    case Stoning::Resisted:
        dice.note({tr("You resist stoning"), "cockatrice-hiss/resistance"});
        return false;
    case Stoning::BecomesStoneGolem:
        dice.note({tr("A golem becomes a stone golem instead"), "cockatrice-hiss/golem"});
        dice.say("You turn into a stone golem!");
        assault.got.add(Affliction::Polymorphed);
        assault.footing.over = true;
        return false;
    default:
        dice.say("You are slowing down.", "stoning");
        assault.got.add(Affliction::Stoning);
        assault.footing.stoning = true;
        return true;
    }
}

} // namespace farlook
