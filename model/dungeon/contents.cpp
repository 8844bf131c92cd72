#include "model/dungeon/contents.h"

#include "model/dungeon/levels.h"
#include "model/dungeon/looks.h"
#include "model/game/terrain.h"
#include "model/wiki/subject.h"

#include <functional>
#include <set>

namespace farlook::dungeon {
namespace {

struct ContentGroup {
    doc::MapKey look;
    const LevelFeature* first = nullptr;
    int count = 0;
};

std::vector<Phrase> remarks_on(const LevelFeature& feature) {
    static const std::vector<std::pair<const char*, Phrase>> remarks{
        {"peaceful", tr("peaceful")},
        {"asleep", tr("asleep")},
        {"disguised", tr("disguised")},
        {"cursed", tr("cursed")},
        {"blessed", tr("blessed")},
        {"contained", tr("inside something")},
        {"carried", tr("carried")},

        {"rarer-for-own-race", tr("mostly replaced if of your own race")}};
    std::vector<Phrase> result;
    for (const auto& [flag, remark] : remarks) {
        if (feature.has(flag)) {
            result.push_back(remark);
        }
    }
    if (!feature.is_certain() && !feature.has("rarer-for-own-race")) {
        result.push_back(feature.chance ? Phrase::chance(*feature.chance) : tr("sometimes"));
    }
    return result;
}

/// "Monsters: Medusa (asleep), 2 × giant eel"; nothing if there are none.
void add_contents(doc::List& list, const Phrase& label, const Game& game, const LevelLayout& layout,
                  const std::vector<LevelFeature>& features, const std::function<bool(const LevelFeature&)>& belongs) {
    std::vector<ContentGroup> groups;
    for (const LevelFeature& feature : features) {
        if (!belongs(feature)) {
            continue;
        }
        const doc::MapKey look = feature_look(game, layout, feature);
        const auto same = std::find_if(groups.begin(), groups.end(), [&](const ContentGroup& group) {
            return group.look.name == look.name && remarks_on(*group.first) == remarks_on(feature);
        });
        (same == groups.end() ? groups.emplace_back(ContentGroup{look, &feature}) : *same).count += feature.count;
    }
    if (groups.empty()) {
        return;
    }
    std::stable_partition(groups.begin(), groups.end(),
                          [](const ContentGroup& group) { return !group.look.page.empty(); });
    doc::Inlines& line = list.items.emplace_back().content;
    line = {doc::Text{label, doc::Style::Strong}, doc::Text{": "}};
    for (const ContentGroup& group : groups) {
        // What is only sometimes there may be listed once for each of its places.
        const bool is_counted = group.count > 1 && group.first->chance;
        line.emplace_back(doc::Text{(&group == &groups.front() ? "" : ", ") +
                                    (is_counted ? std::to_string(group.count) + " × " : std::string())});
        line.push_back(group.look.page.empty() ? doc::Inline(doc::Text{group.look.name})
                                               : doc::Link{group.look.page, group.look.name});
        if (const std::vector<Phrase> remarks = remarks_on(*group.first); !remarks.empty()) {
            line.emplace_back(doc::Text{Phrase::list({" [", Phrase::list(remarks), "]"}, ""), doc::Style::Muted});
        }
    }
    line.emplace_back(doc::Citation{groups.front().first->source});
}

std::vector<Phrase> restrictions_of(const LevelLayout& layout, const std::vector<LevelFeature>& features) {
    const auto has_kind = [&](std::string_view kind) {
        return std::any_of(features.begin(), features.end(),
                           [&](const LevelFeature& feature) { return feature.kind == kind; });
    };
    std::vector<Phrase> result;
    for (const auto& [applies, phrase] : {std::pair{layout.has("noteleport"), tr("no teleporting within the level")},
                                          {layout.has("hardfloor"), tr("no digging down")},
                                          {has_kind("undiggable"), tr("walls that cannot be dug")},
                                          {has_kind("unphaseable"), tr("walls that cannot be phased through")},
                                          {layout.has("nommap"), tr("no magic mapping")}}) {
        if (applies) {
            result.push_back(phrase);
        }
    }
    return result;
}

std::vector<Phrase> terrain_figures(const LevelLayout& layout) {
    std::vector<Phrase> figures;
    for (const TerrainCount& count : layout.counts) {
        const Phrase name = terrain_look(count.terrain).name;
        if (count.most > 0 && count.terrain != '_') {
            figures.push_back(count.least == count.most ? Phrase::list({std::to_string(count.most) + " ×", name}, " ")
                              : count.least > 0         ? tr("at least %1 × %2").arg(count.least).arg(name)
                                                        : tr("perhaps %1").arg(name));
        }
    }
    return figures;
}

Phrase surroundings_of(const LevelLayout& layout) {
    const std::string& style = layout.surroundings;
    return style == "maze"     ? tr("a maze")
           : style == "cavern" ? tr("a cavern")
           : style == "swamp"  ? tr("a swamp")
                               : tr("rooms and corridors");
}

} // namespace

std::vector<std::string> always_there(const Game& game, const std::vector<LevelFeature>& features,
                                      std::string_view kind) {
    std::set<std::string> names;
    for (const LevelFeature& feature : features) {
        if (feature.kind == kind && feature.is_certain() &&
            (kind == "monster" ? game.find_monster(feature.name) != nullptr
                               : game.find_item(feature.name) != nullptr)) {
            names.insert(feature.name);
        }
    }
    return {names.begin(), names.end()};
}

std::vector<doc::Block> layout_blocks(const Game& game, const LevelLayout& layout, Flips flips) {
    const std::vector<LevelFeature> features = game.features(layout);
    doc::List list;
    const auto add_line = [&](const Phrase& label, const std::vector<Phrase>& parts,
                              doc::Style style = doc::Style::Strong) {
        if (!parts.empty()) {
            list.items.push_back({{doc::Text{label, style}, doc::Text{": "}, doc::Text{Phrase::list(parts)},
                                   doc::Citation{layout.source}}});
        }
    };
    const auto add = [&](const Phrase& label, const std::set<std::string>& kinds, std::optional<bool> certain = {}) {
        add_contents(list, label, game, layout, features, [&](const LevelFeature& feature) {
            return kinds.contains(feature.kind) && certain.value_or(feature.is_certain()) == feature.is_certain();
        });
    };
    add_line(tr("Beware"), restrictions_of(layout, features), doc::Style::Danger);
    add(tr("Monsters"), {"monster"}, true);
    add(tr("Items"), {"object"}, true);
    add(tr("Not always there"), {"monster", "object"}, false);
    add(tr("Traps"), {"trap"});
    add(tr("Rooms and altars"), {"room", "altar"});
    add(tr("Stairs and portals"), {"stairs", "ladder", "portal"});
    add_line(tr("Terrain"), terrain_figures(layout));
    if (!layout.surroundings.empty()) {
        add_line(tr("Made at random"), {surroundings_of(layout)});
    }
    if (const std::size_t ways = possible_flips(layout).size(); ways > 1) {
        add_line(tr("May be flipped"), {ways > 2                         ? tr("left to right, top to bottom, or both")
                                        : layout.has("flips-vertically") ? tr("top to bottom")
                                                                         : tr("left to right")});
    }
    if (layout.rows.empty()) {
        return {doc::Paragraph{{doc::Text{tr("%1 has no fixed map.").arg(layout_title(game, layout))}}}, list};
    }
    return {level_map(game, layout, features, flips), list};
}

doc::Document layout_document(const Game& game, const LevelLayout& layout, Flips flips) {
    return {{},
            {game.id()},
            layout_blocks(game, layout, flips),
            wiki::subject_of_level(game, layout_title(game, layout).english())};
}

} // namespace farlook::dungeon
