#include "data/importer/levels/recorder.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::importer {
namespace {

constexpr std::size_t most_recorded_things = 5'000;

char furniture_symbol(const std::string& kind, const std::string& name) {
    static const std::map<std::string, char> symbols{{"altar", '_'},     {"fountain", '{'}, {"sink", 'K'},
                                                     {"throne", '\\'},   {"pool", 'P'},     {"tree", 'T'},
                                                     {"drawbridge", 'D'}};
    if (kind == "stairs" || kind == "ladder") {
        return name == "up" ? '<' : '>';
    }
    const auto found = symbols.find(kind);
    return found == symbols.end() ? '\0' : found->second;
}

} // namespace

std::pair<int, int> compass_step(const std::string& direction) {
    static const std::map<std::string, std::pair<int, int>> steps{
        {"north", {0, -1}}, {"south", {0, 1}}, {"east", {1, 0}}, {"west", {-1, 0}}};
    if (!steps.contains(direction)) {
        throw BadInput(in_quotes(direction) + " is no direction");
    }
    return steps.at(direction);
}

std::optional<int> Recorder::record(const Call& call) {
    const std::string& name = call.name;
    if (name.starts_with("select-")) {
        return keep(select(call));
    }
    if (name == "edge" || name == "count" || name == "square") {
        return measure(call);
    }
    if (name == "map" || name == "enter-room") {
        return name == "map" ? draw_map(call) : enter_room(call);
    }
    if (name == "put") {
        put(call);
    } else if (name == "terrain") {
        change_terrain(call);
    } else if (name == "fill") {
        fill(call);
    } else if (name == "flags") {
        for (const std::string& flag : split(call.text("flags"), ';')) {
            made_.flags.insert(flag);
        }
    } else if (name == "maze") {
        const MapArea frame = frames_.back().value_or(whole_level);
        const auto [right, down] = compass_step(call.text("direction"));
        made_.canvas.carve_maze(frame.left + call.number("x"), frame.top + call.number("y"), right, down,
                                made_.flags.contains("corrmaze") ? '#' : '.');
        made_.surroundings = "maze";
    } else if (name == "wallify") {
        made_.canvas.add_walls();
    } else if (name == "enter-region") {
        frames_.emplace_back(bounds_of(kept(call, "from").perhaps));
    } else if (name == "leave") {
        frames_.pop_back();
    } else if (name == "forget-map") {
        frames_.back() = whole_level;
    } else if (name == "perhaps") {
        doubts_ += call.number("by");
    } else {
        throw BadInput("a level cannot hold a " + name);
    }
    return {};
}

void Recorder::change_terrain(const Call& call) {
    Selection where = kept(call, "from");
    if (doubts_ > 0 || call.number("some", 0) != 0) {
        where.surely.reset();
    }
    if (call.has("only")) {
        made_.canvas.replace(where, replaced(call.text("only"), "w", " -|"), call.text("to"));
    } else {
        made_.canvas.paint(where, call.text("to"));
    }
}

void Recorder::put(const Call& call) {
    if (made_.things.size() == most_recorded_things) {
        throw BadInput("the level holds too many things");
    }
    const Squares places = call.has("at") ? kept(call, "at").perhaps : Squares();
    LevelFeature feature{.name = call.text("name", "random"),
                         .kind = call.text("kind"),
                         .title = call.text("title"),
                         .species = call.text("species"),
                         .flags = split(call.text("flags"), ';'),
                         .source = {.line = call.line}};
    const int percent = call.number("percent", 100);
    if (percent < 1 || percent > 100) {
        throw BadInput("a room's chance must be from 1 to 100");
    }
    if (doubts_ == 0) {
        feature.chance = fraction(percent, 100);
    }
    made_.things.push_back({std::move(feature), call.text("class"), places});
    furnish(call, places);
}

void Recorder::furnish(const Call& call, const Squares& places) {
    Canvas& canvas = made_.canvas;
    const std::string kind = call.text("kind");
    const std::string name = call.text("name");
    const bool is_fixed = places.count() == 1 && doubts_ == 0;
    if (kind == "door") {
        const Squares others = places & ~canvas.select("+S").surely;
        canvas.paint({is_fixed ? others : Squares(), others}, name == "secret" ? "S" : "+");
    } else if (kind == "room" && name == "throne" && (places & canvas.select("\\").perhaps).none()) {
        ++made_.unplaced['\\'].second;
    } else if (const char symbol = furniture_symbol(kind, name); symbol != '\0' && is_fixed) {
        canvas.paint(exactly(places), {&symbol, 1});
        if (kind == "drawbridge") {
            const auto [right, down] = compass_step(call.text("direction"));
            canvas.paint(exactly(moved(places, right, down)), "G");
        }
    } else if (symbol != '\0') {
        made_.unplaced[symbol].first += doubts_ == 0 ? 1 : 0;
        made_.unplaced[symbol].second += doubts_ == 0 ? 1 : static_cast<int>(places.count());
    }
}

void Recorder::finish(std::string_view layout) {
    Canvas& canvas = made_.canvas;
    const Selection everywhere = exactly(squares_of(whole_level));
    // The maps mark the borders of rooms with 'B'.
    canvas.replace(everywhere, "B", ".");
    if (layout == "baalz") {
        // Its pools only keep two corners of the fly's legs from being joined up.
        canvas.replace(everywhere, "P", "-");
    } else if (layout == "water") {
        // The rock is flooded, and bubbles drift everywhere.
        canvas.replace(everywhere, " W", "WA");
    } else if (layout == "air") {
        canvas.paint({{}, everywhere.perhaps}, "AC");
    }
}

} // namespace farlook::importer
