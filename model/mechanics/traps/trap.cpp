#include "model/mechanics/traps/trap.h"

#include "model/mechanics/traps/encounter.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

constexpr std::array<std::string_view, 20> names_of_traps{"arrow trap",
                                                          "dart trap",
                                                          "falling rock trap",
                                                          "squeaky board",
                                                          "bear trap",
                                                          "land mine",
                                                          "rolling boulder trap",
                                                          "sleeping gas trap",
                                                          "rust trap",
                                                          "fire trap",
                                                          "pit",
                                                          "spiked pit",
                                                          "hole",
                                                          "trap door",
                                                          "teleportation trap",
                                                          "level teleporter",
                                                          "web",
                                                          "magic trap",
                                                          "anti-magic field",
                                                          "polymorph trap"};
constexpr std::array<void (*)(TrapEncounter&), names_of_traps.size()> workings{arrow_trap,
                                                                               dart_trap,
                                                                               falling_rock_trap,
                                                                               squeaky_board,
                                                                               bear_trap,
                                                                               land_mine,
                                                                               rolling_boulder_trap,
                                                                               sleeping_gas_trap,
                                                                               rust_trap,
                                                                               fire_trap,
                                                                               pit,
                                                                               pit,
                                                                               hole,
                                                                               hole,
                                                                               teleportation_trap,
                                                                               level_teleporter,
                                                                               web,
                                                                               magic_trap,
                                                                               anti_magic_field,
                                                                               polymorph_trap};

} // namespace

std::span<const std::string_view> trap_names() {
    return names_of_traps;
}

std::optional<TrapKind> trap_named(std::string_view name) {
    const auto* found = std::ranges::find(names_of_traps, name);
    return found == names_of_traps.end() ? std::nullopt
                                         : std::optional(static_cast<TrapKind>(found - names_of_traps.begin()));
}

TrapResult step_on(Dice& dice, const Character& her, const ItemDestruction& destruction, const Trap& trap) {
    TrapEncounter on{dice, her, destruction, trap};
    const Passing passing = pass_trap(on);
    on.result.add(TrapEffect::Escaped, passing == Passing::Escaped);
    if (passing == Passing::Caught) {
        workings.at(static_cast<std::size_t>(trap.kind))(on);
    }
    if (on.when_saved) {
        on.when_saved->add(TrapEffect::DiedAgain, on.over());
    }
    return on.when_saved.value_or(on.result);
}

} // namespace farlook
