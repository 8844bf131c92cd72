#include "data/importer/levels/table_names.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::importer {
namespace {

std::string species_in_table(const std::string& name, const GameFacts& game) {
    const auto is_it = [&](const std::string& other) { return same_ignoring_case(name, other); };
    for (const Species& species : game.monsters) {
        if (is_it(species.name) || std::any_of(species.aliases.begin(), species.aliases.end(), is_it)) {
            return species.name;
        }
    }
    return {};
}

std::string item_in_table(const std::string& name, const std::string& item_class, const GameFacts& game) {
    for (const ItemKind& item : game.items) {
        const bool is_of_class = item_class.size() != 1 || item_class.front() == item.symbol;
        if (is_of_class && (same_ignoring_case(name, item.name) || same_ignoring_case(name, item.bare_name))) {
            return item.name;
        }
    }
    for (const ItemKind& item : game.items) {
        if (!item.is_shuffled() && same_ignoring_case(name, item.appearance)) {
            return item.name;
        }
    }
    return {};
}

} // namespace

LevelFeature with_table_names(LevelFeature feature, const std::string& item_class, const GameFacts& game) {
    if (const std::string species = species_in_table(feature.species, game); !species.empty()) {
        feature.species = species;
    }
    if ((feature.kind != "monster" && feature.kind != "object") || feature.name == "random") {
        return feature;
    }
    std::vector<std::string> names = split(replaced(feature.name, " or ", "\t"), '\t');
    for (std::string& name : names) {
        const std::string found = name.size() == 1            ? name
                                  : feature.kind == "monster" ? species_in_table(name, game)
                                                              : item_in_table(name, item_class, game);
        if (found.empty()) {
            throw BadInput("line " + std::to_string(feature.source.line) + ": the game has no " + feature.kind + ' ' +
                           in_quotes(name));
        }
        name = found;
    }
    // The ghosts' symbol is a blank.
    feature.name = names.empty() ? "ghost or shade" : joined(names, " or ");
    return feature;
}

} // namespace farlook::importer
