#include "model/mechanics/potions/new_body_blast.h"

#include "model/mechanics/harm/artifact_touch.h"
#include "model/mechanics/harm/level_drain.h"
#include "model/mechanics/harm/reverting.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook {
namespace {

[[noreturn]] void refuse_blast(const Artifact& artifact, int most) {
    throw BadInput(tr("if you are polymorphed, %1 blasts you anew, for up to %2 hit points in all, and Farlook cannot "
                      "tell whether your changed body would outlive that; put it down or in a bag first")
                       .arg(artifact.name)
                       .arg(most));
}

Character own_body(const Character& her, const Artifact& artifact, bool needs_maximum) {
    if (her.form() == nullptr) {
        return her;
    }
    if (!her.own_hit_points() || (needs_maximum && !her.own_maximum_hit_points())) {
        const char* key = her.own_hit_points() ? "own-max-hp" : "own-hp";
        throw BadInput(key,
                       tr("if you are polymorphed, %1 blasts you anew, which may kill you; give the hit points that "
                          "you had before you took this form")
                           .arg(artifact.name),
                       key);
    }
    return in_own_form(her);
}

void check_outlives(Dice& dice, const Artifact& artifact, int most, int hit_points) {
    if (most >= hit_points) {
        refuse_blast(artifact, most);
    }
    dice.note({{}, "mauling/retouch"});
    dice.assume(
        tr("%1 blasts your changed body, which may end a form at once but cannot kill you.").arg(artifact.name));
}

} // namespace

void check_outlives_blast_in_form(Dice& dice, const Character& her, int hit_points) {
    const Artifact* artifact = artifact_that_blasts_anew(her);
    if (artifact == nullptr) {
        return;
    }
    const Character own = own_body(her, *artifact, false);
    // The form may have shed what gave her magic resistance.
    const Character bare = own.with([](CharacterSheet& sheet) {
        std::erase_if(sheet.pack, [](const Possession& item) {
            return item.wielded || (item.worn && item.kind->item_class != ItemClass::Amulet);
        });
    });
    // If her second weapon ends the form, her first is touched twice more.
    const int touches = her.second_weapon() != nullptr && her.second_weapon()->artifact != nullptr ? 2 : 1;
    check_outlives(dice, *artifact, touches * worst_blasts_anew(own, bare.has(Property::MagicResistance)),
                   her.form() == nullptr ? hit_points : own.hit_points());
}

void check_outlives_blast_as_dragon(Dice& dice, const Character& her, const Species& dragon, int hit_points) {
    const Artifact* artifact = artifact_that_blasts_anew(her);
    const int least = 5 * dragon.level;
    if (const int most = worst_blasts_anew(her, false); artifact != nullptr && most < least) {
        check_outlives(dice, *artifact, most, least);
    } else {
        check_outlives_blast_in_form(dice, her, hit_points);
    }
}

void check_outlives_blast_remade(Dice& dice, const Character& her, int hit_points, int level) {
    const Artifact* artifact = artifact_that_blasts_anew(her);
    if (artifact == nullptr) {
        return;
    }
    const Character own = own_body(her, *artifact, true);
    // Each level is rolled anew, with a Constitution that may be two less, and she keeps her share of the whole.
    const long least_maximum = least_hit_points_at(own, level, own.constitution() - 2);
    const long least =
        (her.form() == nullptr ? hit_points : own.hit_points()) * least_maximum / own.maximum_hit_points();
    check_outlives(dice, *artifact, worst_blasts_anew(own, own.has(Property::MagicResistance)),
                   static_cast<int>(least));
    dice.assume(tr("Your maximum hit points have not been worn down below what your levels gave."));
}

} // namespace farlook
