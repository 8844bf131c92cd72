#include "data/importer/c/interpreter.h"
#include "data/importer/c/slicing.h"
#include "data/importer/reading.h"

#include "model/text/errors.h"

#include <algorithm>

namespace farlook::importer {

namespace {

/// dmgval() opens with one branch on the target's size, in which each side adds up the dice of the weapon's kind.
/// Each side becomes a function of the kind.
Functions sides_of_size_branch(const Functions& functions) {
    const std::vector<Syntax>& body = functions.at("dmgval").body.parts;
    const auto branch = std::ranges::find_if(body, [](const Syntax& statement) {
        return statement.kind == Syntax::Kind::If && statement.parts.size() == 3 &&
               mentions(statement.parts[1], "oc_wldam") && mentions(statement.parts[2], "oc_wsdam");
    });
    if (branch == body.end()) {
        throw BadInput("dmgval() has no branch on the target's size");
    }
    const auto function_of = [](const Syntax& side) {
        const Syntax result{.kind = Syntax::Kind::Return, .parts = {variable_named("tmp")}};
        return Function{{"otyp", "tmp"}, {.kind = Syntax::Kind::Block, .parts = {side, result}}};
    };
    return {{"large", function_of(branch->parts[1])}, {"small", function_of(branch->parts[2])}};
}

/// Runs a side with every die at its least and then at its most, which shows that the dice are simply added.
DamageDice dice_rolled(Interpreter& interpreter, const std::string& side, int item) {
    DamageDice dice;
    const auto total_with = [&](bool highest) {
        dice = {};
        const auto roll = [&dice, highest](Integer count, Integer sides) {
            if (count < 1 || count > most_damage_dice || sides < 1 || sides > most_damage_sides) {
                throw BadInput("it rolls impossible dice");
            }
            dice.add({static_cast<int>(count), static_cast<int>(sides)});
            return highest ? count * sides : count;
        };
        interpreter.provide("rnd", [roll](const std::vector<Datum>& given) { return roll(1, given.at(0).number); });
        for (const char* name : {"d", "dice"}) {
            interpreter.provide(
                name, [roll](const std::vector<Datum>& given) { return roll(given.at(0).number, given.at(1).number); });
        }
        return static_cast<int>(interpreter.call(side, {{.number = item}, {}}).number);
    };
    const int most = total_with(true);
    const int least = total_with(false);
    dice.flat = least - dice.least();
    if (dice.most() != most) {
        throw BadInput("its dice are not simply added");
    }
    return dice;
}

} // namespace

void read_weapon_dice(Reading& reading) {
    const TranslationUnit unit = reading.tree.parse("src/weapon.c", TranslationUnit::Keep::Code);
    Interpreter interpreter(sides_of_size_branch(unit.function_named("dmgval")));
    interpreter.define("objects", reading.objects);
    for (ItemKind& item : reading.facts.items) {
        if (item.small_damage.empty()) {
            continue;
        }
        reading.attempt("the whole damage of " + item.name, [&] {
            DamageDice small = dice_rolled(interpreter, "small", item.index);
            item.large_dice = dice_rolled(interpreter, "large", item.index);
            item.small_dice = std::move(small);
        });
    }
}

} // namespace farlook::importer
