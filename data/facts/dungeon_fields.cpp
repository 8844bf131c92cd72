#include "data/facts/fields.h"
#include "model/game/terrain.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::fields {

std::string written(const std::vector<TerrainCount>& values) {
    std::vector<std::string> parts;
    for (const TerrainCount& count : values) {
        for (const CountedTerrain& terrain : counted_terrains) {
            if (terrain.symbol == count.terrain) {
                parts.push_back(joined(
                    {std::string(terrain.name), written(count.drawn), written(count.least), written(count.most)}, " "));
            }
        }
    }
    return written(parts);
}

void read(std::string_view field, std::vector<TerrainCount>& values) {
    while (!field.empty()) {
        std::string_view rest = take_part(field);
        const std::string_view name = take_part(rest, ' ');
        const auto* const terrain = std::find_if(counted_terrains.begin(), counted_terrains.end(),
                                                 [&](const CountedTerrain& known) { return known.name == name; });
        if (terrain == counted_terrains.end()) {
            throw BadInput(tr("%1 is no terrain that is counted").arg(in_quotes(name)));
        }
        TerrainCount& count = values.emplace_back(TerrainCount{terrain->symbol});
        read(take_part(rest, ' '), count.drawn);
        read(take_part(rest, ' '), count.least);
        read(rest, count.most);
    }
}

std::string written(const std::vector<MapArea>& values) {
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const MapArea& area : values) {
        const bool is_square = area.width == 1 && area.height == 1;
        parts.push_back(written(area.left) + ',' + written(area.top) +
                        (is_square ? "" : ',' + written(area.width) + ',' + written(area.height)));
    }
    return written(parts);
}

void read(std::string_view field, std::vector<MapArea>& values) {
    while (!field.empty()) {
        std::string_view rest = take_part(field);
        MapArea& area = values.emplace_back();
        read(take_part(rest, ','), area.left);
        read(take_part(rest, ','), area.top);
        if (!rest.empty()) {
            read(take_part(rest, ','), area.width);
            read(rest, area.height);
        }
    }
}

std::string written(const std::optional<Fraction>& value) {
    return value ? fraction_text(*value) : "";
}

void read(std::string_view field, std::optional<Fraction>& value) {
    if (field.empty()) {
        return;
    }
    std::string_view rest = field;
    const long numerator = parse_integer(take_part(rest, '/')).value_or(0);
    const long denominator = rest.empty() ? 1 : parse_integer(rest).value_or(0);
    if (numerator < 1 || denominator < numerator) {
        throw BadInput(tr("%1 is not a chance such as '3/4'").arg(in_quotes(field)));
    }
    value = Fraction(numerator) / denominator;
}

} // namespace farlook::fields
