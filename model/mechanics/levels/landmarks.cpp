#include "model/mechanics/levels/placement.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr long deepest_find = 200;

Find read_find(const std::string& entry) {
    const std::string words = simplified(replaced(replaced(lower_case(entry), "=", " "), ":", " "));
    const std::size_t gap = words.rfind(' ');
    const std::string last = words.substr(gap + 1);
    const std::optional<long> depth = last == "none" ? no_such_level : parse_integer(last);
    if (gap == std::string::npos || !depth || (last != "none" && (*depth < 1 || *depth > deepest_find))) {
        throw BadInput(
            tr("%1 is not a place and its depth, such as 'oracle 7' or 'big-room none'").arg(in_quotes(entry)));
    }
    return {landmark_named(words.substr(0, gap)), static_cast<int>(*depth)};
}

std::string possible_depths(const Distribution<int>& depths) {
    std::vector<std::string> words;
    for (const auto& entry : depths) {
        words.push_back(entry.first == no_such_level ? "none" : std::to_string(entry.first));
    }
    return joined(words, ", ");
}

} // namespace

const std::vector<Landmark>& landmarks() {
    static const std::vector<Landmark> all{{"mines", "The Gnomish Mines"}, {"minetown", "minetn"},
                                           {"mines-end", "minend"},        {"oracle", "oracle"},
                                           {"sokoban", "Sokoban"},         {"big-room", "bigrm"},
                                           {"quest", "The Quest"},         {"rogue", "rogue"},
                                           {"medusa", "medusa"},           {"castle", "castle"},
                                           {"valley", "valley"},           {"asmodeus", "asmodeus"},
                                           {"juiblex", "juiblex"},         {"baalzebub", "baalz"},
                                           {"vlad-tower", "Vlad's Tower"}, {"orcus", "orcus"},
                                           {"wizard-tower", "wizard1"},    {"wizard-portal", "fakewiz1"},
                                           {"fake-tower", "fakewiz2"},     {"vibrating-square", "sanctum", -1},
                                           {"sanctum", "sanctum"}};
    return all;
}

std::vector<std::string> landmark_keys() {
    std::vector<std::string> keys;
    for (const Landmark& landmark : landmarks()) {
        keys.push_back(landmark.key);
    }
    return keys;
}

const Landmark& landmark_named(std::string_view key) {
    const std::string spelled = replaced(replaced(lower_case(key), " ", "-"), "'", "");
    const auto found = std::find_if(landmarks().begin(), landmarks().end(),
                                    [&](const Landmark& landmark) { return landmark.key == spelled; });
    if (found == landmarks().end()) {
        throw BadInput(unknown_name(tr("place"), key, landmark_keys()));
    }
    return *found;
}

std::vector<Find> read_finds(const Game& game, std::string_view text) {
    std::vector<Find> finds;
    for (const std::string& entry : split(text, ',')) {
        const Find find = read_find(entry);
        const auto repeats = [&](const Find& other) {
            return other.landmark.key == find.landmark.key && other.depth == find.depth;
        };
        if (std::any_of(finds.begin(), finds.end(), repeats)) {
            continue;
        }
        if (const Distribution<int> depths = depths_of(game, find.landmark, finds); !depths.contains(find.depth)) {
            throw BadInput(tr("no game has %1%2; it can be %3")
                               .arg(in_quotes(entry))
                               .arg(finds.empty() ? Phrase() : tr(" with the finds before it"))
                               .arg(possible_depths(depths)));
        }
        finds.push_back(find);
    }
    return finds;
}

} // namespace farlook
