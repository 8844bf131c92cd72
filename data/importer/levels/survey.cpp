#include "data/importer/levels/survey.h"

#include "data/importer/levels/runs.h"
#include "data/importer/levels/table_names.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <unordered_map>

namespace farlook::importer {
namespace {

constexpr std::size_t most_feature_areas = 100;

/// Gathers what the runs have in common, and where they differ.
class Survey {
public:
    void add(const Recording& run, const std::optional<Fraction>& chance) {
        if (++runs_ == 1) {
            all_ = run;
        }
        all_.canvas.merge(run.canvas);
        all_.flags.insert(run.flags.begin(), run.flags.end());
        count_terrain(run);
        std::unordered_map<std::string, int> copies;
        std::unordered_map<std::string, int> totals;
        for (const PlacedThing& thing : run.things) {
            ++totals[identity(thing)];
            const std::string key = identity(thing) + std::to_string(std::hash<Squares>()(thing.places)) + ' ';
            const auto [entry, is_new] = numbers_.emplace(key + std::to_string(++copies[key]), seen_.size());
            if (is_new) {
                seen_.push_back({thing});
            }
            Sighting& sighting = seen_[entry->second];
            ++sighting.runs;
            sighting.chance =
                chance && sighting.chance ? std::optional<Fraction>(*sighting.chance + *chance) : std::nullopt;
        }
        if (runs_ == 1) {
            steady_totals_ = totals;
        }
        std::erase_if(steady_totals_, [&](const auto& steady) { return totals[steady.first] != steady.second; });
    }

    SurveyedLayout result(const std::string& name, const std::string& file, const GameFacts& game) const {
        const MapArea frame = bounds_of(all_.canvas.shown());
        SurveyedLayout result{{.name = name,
                               .flags = {all_.flags.begin(), all_.flags.end()},
                               .surroundings = all_.surroundings,
                               .source = {.file = file, .line = std::max(all_.first_map_line, first_line())}}};
        draw(result.layout, frame);
        for (const auto& [terrain, count] : counts_) {
            if (count.drawn > 0 || count.most > 0) {
                result.layout.counts.push_back(count);
            }
        }
        for (const Sighting& sighting : with_wanderers_joined()) {
            LevelFeature feature = with_table_names(sighting.thing.feature, sighting.thing.item_class, game);
            feature.layout = name;
            feature.source.file = file;
            place(feature, sighting.thing.places, frame);
            if (feature.chance && sighting.runs < runs_) {
                feature.chance =
                    sighting.chance ? std::optional<Fraction>(*feature.chance * *sighting.chance) : std::nullopt;
            }
            add_feature(result.features, std::move(feature));
        }
        return result;
    }

private:
    struct Sighting {
        PlacedThing thing;
        int runs = 0;
        std::optional<Fraction> chance = Fraction(0);
    };

    static std::string identity(const PlacedThing& thing) {
        const LevelFeature& feature = thing.feature;
        return joined({feature.kind, feature.name, thing.item_class, feature.title, feature.species,
                       joined(feature.flags, ";"), feature.chance ? fraction_text(*feature.chance) : "", ""},
                      "\t");
    }

    /// What every run makes as many of, though at other places, is certain to be at one of them.
    std::vector<Sighting> with_wanderers_joined() const {
        std::vector<Sighting> sightings;
        std::unordered_map<std::string, int> left = steady_totals_;
        std::map<std::string, Sighting> wanderers;
        for (const Sighting& sighting : seen_) {
            const std::string key = identity(sighting.thing);
            if (sighting.runs < runs_ && left.contains(key)) {
                Squares& places = wanderers.emplace(key, Sighting{sighting.thing, runs_}).first->second.thing.places;
                places = places.none() || sighting.thing.places.none() ? Squares() : places | sighting.thing.places;
            } else {
                sightings.push_back(sighting);
                if (left.contains(key)) {
                    --left[key];
                }
            }
        }
        for (const auto& [key, sighting] : wanderers) {
            sightings.insert(sightings.end(), static_cast<std::size_t>(left[key]), sighting);
        }
        return sightings;
    }

    int first_line() const {
        return all_.first_map_line > 0 || seen_.empty() ? 1 : seen_.front().thing.feature.source.line;
    }

    void count_terrain(const Recording& run) {
        for (const auto& [terrain, name] : counted_terrains) {
            const Selection squares = run.canvas.select({&terrain, 1});
            const auto [least, most] = run.unplaced.contains(terrain) ? run.unplaced.at(terrain) : std::pair{0, 0};
            const TerrainCount found{terrain, run.drawn.contains(terrain) ? run.drawn.at(terrain) : 0,
                                     least + static_cast<int>(squares.surely.count()),
                                     most + static_cast<int>(squares.perhaps.count())};
            TerrainCount& count = counts_.emplace(name, found).first->second;
            count.least = std::min(count.least, found.least);
            count.most = std::max(count.most, found.most);
        }
    }

    void draw(LevelLayout& layout, const MapArea& frame) const {
        constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789";
        std::map<std::string, char> mixtures;
        for (int y = frame.top; y < frame.top + frame.height; ++y) {
            std::string& row = layout.rows.emplace_back();
            for (int x = frame.left; x < frame.left + frame.width; ++x) {
                const std::string terrains = all_.canvas.terrains_at(x, y);
                const bool is_shown = holds(all_.canvas.shown(), x, y);
                if (!is_shown || terrains.size() == 1) {
                    row += is_shown || (terrains.size() == 1 && all_.surroundings.empty()) ? terrains.front()
                                                                                           : random_square;
                    continue;
                }
                if (!mixtures.contains(terrains)) {
                    if (mixtures.size() == letters.size()) {
                        throw BadInput(layout.source.file + ": the map varies in too many ways");
                    }
                    layout.mixtures.push_back(letters[mixtures.size()] + terrains);
                    mixtures[terrains] = layout.mixtures.back().front();
                }
                row += mixtures[terrains];
            }
        }
    }

    /// What may lie beyond the map gets no places on it.
    static void place(LevelFeature& feature, const Squares& places, const MapArea& frame) {
        const bool covers = feature.kind == "undiggable" || feature.kind == "unphaseable";
        if (covers || (places & ~squares_of(frame)).none()) {
            feature.places = areas_of(places, frame);
        }
        if (feature.places.size() > most_feature_areas) {
            feature.places.clear();
        }
    }

    static void add_feature(std::vector<LevelFeature>& features, LevelFeature feature) {
        const auto same = std::find_if(features.begin(), features.end(), [&](const LevelFeature& other) {
            return std::tie(other.kind, other.name, other.title, other.species, other.flags, other.places,
                            other.chance) == std::tie(feature.kind, feature.name, feature.title, feature.species,
                                                      feature.flags, feature.places, feature.chance);
        });
        if (same == features.end()) {
            features.push_back(std::move(feature));
        } else {
            ++same->count;
        }
    }

    int runs_ = 0;
    Recording all_;
    std::map<std::string_view, TerrainCount> counts_;
    std::vector<Sighting> seen_;
    std::unordered_map<std::string, int> steady_totals_; ///< Of what has been as many in every run.
    std::unordered_map<std::string, std::size_t> numbers_;
};

} // namespace

SurveyedLayout survey_layout(const std::string& name, const LevelScript& script, const GameFacts& game, long steps) {
    Survey survey;
    const auto add = [&](const Recording& run, const std::optional<Fraction>& chance) { survey.add(run, chance); };
    if (!visit_every_run(script, name, steps, add)) {
        survey = {};
        visit_extreme_runs(script, name, steps, add);
    }
    return survey.result(name, script.file, game);
}

} // namespace farlook::importer
