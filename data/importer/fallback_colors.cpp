#include "data/importer/c/interpreter.h"
#include "data/importer/reading.h"

namespace farlook::importer {

/// EvilHack's tables use 256 colours. Its own functions say what a 16-colour terminal shows instead.
void read_fallback_colors(Reading& reading) {
    if (!reading.constants.find("CLR_EXT_MAX")) {
        return;
    }
    const TranslationUnit unit = reading.tree.parse("src/mapglyph.c", TranslationUnit::Keep::Code);
    Functions functions = unit.functions_from("mon_color_fallback");
    functions.merge(unit.functions_from("obj_color_fallback"));
    Interpreter interpreter(std::move(functions));

    for (ItemKind& item : reading.facts.items) {
        if (item.color.empty()) {
            const Datum& color = reading.objects.parts[static_cast<std::size_t>(item.index)]["oc_color"];
            item.color = reading.color(interpreter.call("obj_color_fallback", {color}).number);
        }
    }
    for (Species& species : reading.facts.monsters) {
        if (species.color.empty()) {
            const Datum& color = reading.monsters.parts[static_cast<std::size_t>(species.index)]["mcolor"];
            species.color =
                reading.color(interpreter.call("mon_color_fallback", {{.number = species.index}, color}).number);
        }
    }
}

} // namespace farlook::importer
