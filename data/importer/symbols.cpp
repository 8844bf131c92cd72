#include "data/importer/reading.h"

#include "model/text/errors.h"

namespace farlook::importer {

namespace {

/// Older games keep symbols and explanations in two arrays, newer ones in one array of structs.
std::map<Integer, ClassSymbol> class_symbols(const Datum& symbols, const std::optional<Datum>& explanations) {
    std::map<Integer, ClassSymbol> classes;
    for (std::size_t number = 0; number < symbols.parts.size(); ++number) {
        const Datum& entry = symbols.parts[number];
        ClassSymbol& found = classes[static_cast<Integer>(number)];
        const Integer symbol = entry.number_or("sym", entry.number);
        found.symbol = symbol > ' ' && symbol <= '~' ? static_cast<char>(symbol) : ' ';
        if (const Datum* explanation = entry.find("explain")) {
            found.name = explanation->text;
        } else if (explanations && number < explanations->parts.size()) {
            found.name = explanations->parts[number].text;
        }
    }
    return classes;
}

} // namespace

void read_symbols(Reading& reading) {
    std::map<std::string, std::optional<Datum>> tables = {{"def_oc_syms", {}}, {"def_monsyms", {}}, {"monexplain", {}}};
    for (const std::string_view file : {"src/drawing.c", "src/symclass.c", "src/pager.c"}) {
        const auto& monsters = tables["def_monsyms"];
        const bool explained = tables["monexplain"] || (monsters && monsters->parts.at(0).find("explain"));
        if ((monsters && explained) || reading.tree.find(file).empty()) {
            continue;
        }
        const TranslationUnit unit = reading.tree.parse(file);
        for (auto& [name, table] : tables) {
            if (!table) {
                table = unit.table_named(name);
            }
        }
    }
    if (!tables["def_oc_syms"] || !tables["def_monsyms"]) {
        throw BadInput("found no def_oc_syms and def_monsyms in src/drawing.c");
    }
    reading.item_symbols = class_symbols(*tables["def_oc_syms"], std::nullopt);
    reading.monster_symbols = class_symbols(*tables["def_monsyms"], tables["monexplain"]);
}

} // namespace farlook::importer
