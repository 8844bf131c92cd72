#include "app/gui/shell/make_view.h"

#include "app/gui/audit/audit_view.h"
#include "app/gui/audit/wiki_audit_view.h"
#include "app/gui/beside/paste_view.h"
#include "app/gui/browse/home_view.h"
#include "app/gui/browse/page_view.h"
#include "app/gui/dungeon/dungeon_view.h"
#include "app/gui/dungeon/map_view.h"
#include "app/gui/hero/hero_view.h"
#include "app/gui/notebook/notebook_view.h"
#include "app/gui/notebook/trouble_view.h"
#include "app/gui/sokoban/sokoban_view.h"
#include "app/gui/tables/table_view.h"
#include "app/gui/tools/bulk_view.h"
#include "app/gui/tools/calendar_view.h"
#include "app/gui/tools/diff_view.h"
#include "app/gui/tools/export_view.h"
#include "app/gui/tools/prices_view.h"
#include "app/gui/tools/try_view.h"
#include "app/gui/workbench/workbench_view.h"
#include "model/rules/catalogue.h"

namespace farlook::gui {
namespace {

View* construct_view(Session& session, const Place& place, QWidget* parent) {
    const QString kind = place["view"].toString();
    if (kind == "question" && find_scenario(link_of(place).target) != nullptr) {
        return new WorkbenchView(session, link_of(place), parent);
    }
    if (kind == "page" || kind == "subject" || kind == "questions" || kind == "question") {
        return new PageView(session, place, parent);
    }
    if (kind == "table") {
        return new TableView(session, place, parent);
    }
    if (kind == "hero") {
        return new HeroView(session, place, parent);
    }
    if (kind == "trouble") {
        return new TroubleView(session, parent);
    }
    if (kind == "notebook") {
        return new NotebookView(session, parent);
    }
    if (kind == "paste") {
        return new PasteView(session, place, parent);
    }
    if (kind == "prices") {
        return new PricesView(session, place, parent);
    }
    if (kind == "try") {
        return new TryView(session, place, parent);
    }
    if (kind == "dungeon") {
        return new DungeonView(session, place, parent);
    }
    if (kind == "map") {
        return new MapView(session, place, parent);
    }
    if (kind == "calendar") {
        return new CalendarView(session, place, parent);
    }
    if (kind == "sokoban-solver") {
        return new SokobanView(session, place, parent);
    }
    if (kind == "diff") {
        return new DiffView(session, place, parent);
    }
    if (kind == "audit" && place.contains("wiki")) {
        return new WikiAuditView(session, place, parent);
    }
    if (kind == "audit") {
        return new AuditView(session, place, parent);
    }
    if (kind == "bulk-export") {
        return new BulkView(session, place, parent);
    }
    if (kind == "export") {
        return new ExportView(session, place, parent);
    }
    return new HomeView(session, parent);
}

} // namespace

View* make_view(Session& session, const Place& place, QWidget* parent) {
    // An export's document lasts for one run. After that, its tab shows where the document came from.
    if (place["view"] == "export" && !session.exports().contains(place["document"].toString())) {
        return make_view(session, place["from"].toObject(), parent);
    }
    View* view = construct_view(session, place, parent);
    view->restore(place);
    return view;
}

} // namespace farlook::gui
