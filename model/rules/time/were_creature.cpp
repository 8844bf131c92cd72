#include "model/rules/time/were_creature.h"

#include "model/rules/time/game_time.h"

namespace farlook::rules {
namespace {

/// "wolf" for a werewolf.
std::string animal_of(const Species& were) {
    return were.name.substr(std::string_view("were").size());
}

} // namespace

Parameter were_creature_parameter() {
    return parameter::monster("monster", tr("Monster"), [](const Species& species) { return species.has(Trait::Were); })
        .by_default("werewolf");
}

Parameter were_shape_parameter() {
    return parameter::choice("shape", tr("Were-creature's shape"), {"human", "animal"});
}

std::string shape_change_message(const Species& were, bool to_animal) {
    return monster_message(were, " changes into a " + (to_animal ? animal_of(were) : "human") + ".");
}

} // namespace farlook::rules
