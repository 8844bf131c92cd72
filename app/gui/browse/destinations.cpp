#include "app/gui/browse/destinations.h"

#include "model/pages/tables.h"
#include "model/rules/catalogue.h"

#include <algorithm>

namespace farlook::gui {

std::vector<Destination> tool_destinations() {
    const auto tool = [](const char* view, Icon icon, const QString& title, const QString& detail) {
        return Destination{title, detail, icon, {{"view", view}}};
    };
    return {
        tool("hero", Icon::Hero, QObject::tr("My hero"), QObject::tr("Paste your inventory, see your risks")),
        tool("trouble", Icon::Plus, QObject::tr("I am in trouble"), QObject::tr("What in your pack saves you (F2)")),
        tool("notebook", Icon::Page, QObject::tr("Notebook"), QObject::tr("What each unknown item may be (F4)")),
        tool("prices", Icon::Price, QObject::tr("Price identification"), QObject::tr("What a shop's price gives away")),
        tool("try", Icon::Question, QObject::tr("Try an unknown item"),
             QObject::tr("The odds of drinking, reading or wearing it")),
        tool("dungeon", Icon::Stairs, QObject::tr("Dungeon overview"),
             QObject::tr("How deep each branch and level lies")),
        tool("map", Icon::Map, QObject::tr("Maps"), QObject::tr("Every special level, and what it holds")),
        tool("calendar", Icon::Calendar, QObject::tr("Calendar"), QObject::tr("The game's moon, and Fridays the 13th")),
        tool("diff", Icon::Differences, QObject::tr("Version differences"),
             QObject::tr("What changed between two games")),
        tool("audit", Icon::Tick, QObject::tr("Wiki audit"), QObject::tr("Check a page's tables against the game")),
        tool("bulk-export", Icon::Export, QObject::tr("Export everything"),
             QObject::tr("A web site, a wiki dump or Lua modules")),
        tool("sokoban-solver", Icon::Boulder, QObject::tr("Sokoban solver"),
             QObject::tr("Push by push, from wherever you stand")),
    };
}

Destination tool_destination(const QString& view) {
    const std::vector<Destination> tools = tool_destinations();
    return *std::ranges::find_if(tools, [&](const Destination& tool) { return tool.place["view"] == view; });
}

QString entries_key(const Place& place) {
    const QString view = place["view"].toString();
    if (view == "question" || view == "table") {
        return view + '/' + place["name"].toString();
    }
    // The audit of a whole wiki is a view of its own.
    const auto is_it = [&](const Destination& tool) { return tool.place["view"] == view; };
    return std::ranges::any_of(tool_destinations(), is_it) && !place.contains("wiki") ? view : QString();
}

Icon icon_for(const Place& place) {
    const QString view = place["view"].toString();
    for (const Destination& tool : tool_destinations()) {
        if (tool.place["view"] == view) {
            return tool.icon;
        }
    }
    static const std::map<QString, Icon> icons{{"home", Icon::Home},
                                               {"table", Icon::Table},
                                               {"question", Icon::Question},
                                               {"questions", Icon::Question},
                                               {"export", Icon::Export}};
    const auto found = icons.find(view);
    return found == icons.end() ? Icon::Page : found->second;
}

Place place_named(const Session& session, const std::string& name, const doc::Settings& given) {
    using To = doc::Link::To;
    if (!given.empty()) {
        return place_of({scenario_named(name).name, {}, To::Question, given});
    }
    for (const Destination& tool : tool_destinations()) {
        if (tool.place["view"] == qt(name)) {
            return tool.place;
        }
    }
    if (session.knowledge().pages_spelled(session.game(), name).empty()) {
        if (const Scenario* scenario = find_scenario(name)) {
            return place_of({scenario->name, {}, To::Question});
        }
        for (const pages::TableName& table : pages::table_names(session.knowledge())) {
            if (table.name == name) {
                return place_of({name, {}, To::Table});
            }
        }
    }
    return place_of({name});
}

} // namespace farlook::gui
