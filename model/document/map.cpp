#include "model/document/map.h"

#include <algorithm>

namespace farlook::doc {

std::size_t add_key(Map& map, const MapKey& key) {
    const auto found = std::find_if(map.keys.begin(), map.keys.end(), [&](const MapKey& other) {
        return other.glyph.symbol == key.glyph.symbol && other.glyph.color == key.glyph.color && other.name == key.name;
    });
    const auto place = static_cast<std::size_t>(found - map.keys.begin());
    if (found == map.keys.end()) {
        map.keys.push_back(key);
    }
    return place;
}

std::vector<MapRun> runs_of(const Map& map, std::size_t row) {
    std::vector<MapRun> runs;
    for (const std::size_t square : map.rows.at(row)) {
        const MapKey& key = map.keys.at(square);
        const bool blank = key.glyph.symbol == ' ';
        if (runs.empty() || runs.back().key->glyph.color != key.glyph.color ||
            blank != (runs.back().key->glyph.symbol == ' ')) {
            runs.push_back({{}, &key});
        }
        runs.back().symbols += key.glyph.symbol;
    }
    if (!runs.empty() && runs.back().key->glyph.symbol == ' ') {
        runs.pop_back();
    }
    return runs;
}

std::vector<std::string> symbol_rows(const Map& map) {
    std::vector<std::string> rows;
    for (const std::vector<std::size_t>& squares : map.rows) {
        std::string& row = rows.emplace_back();
        for (const std::size_t square : squares) {
            row += map.keys.at(square).glyph.symbol;
        }
    }
    return rows;
}

List legend_of(const Map& map) {
    List legend;
    for (auto key = map.keys.begin(); key != map.keys.end(); ++key) {
        const auto named_alike = [&](const MapKey& other) {
            return other.glyph.symbol != ' ' && other.name == key->name;
        };
        if (!named_alike(*key) || std::any_of(map.keys.begin(), key, named_alike)) {
            continue;
        }
        Inlines& entry = legend.items.emplace_back().content;
        for (auto other = key; other != map.keys.end(); ++other) {
            if (named_alike(*other)) {
                entry.insert(entry.end(), {other->glyph, Text{" "}});
            }
        }
        entry.push_back(key->page.empty() ? Inline(Text{key->name}) : Inline(Link{key->page, key->name}));
    }
    return legend;
}

} // namespace farlook::doc
