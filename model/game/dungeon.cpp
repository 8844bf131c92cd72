#include "model/game/dungeon.h"

namespace farlook {

std::string LevelLayout::terrains_at(std::size_t column, std::size_t row) const {
    const char symbol = rows.at(row).at(column);
    for (const std::string& mixture : mixtures) {
        if (mixture.front() == symbol) {
            return mixture.substr(1);
        }
    }
    return {symbol};
}

TerrainCount LevelLayout::count(char terrain) const {
    const auto found =
        std::find_if(counts.begin(), counts.end(), [&](const TerrainCount& count) { return count.terrain == terrain; });
    return found == counts.end() ? TerrainCount{terrain} : *found;
}

} // namespace farlook
