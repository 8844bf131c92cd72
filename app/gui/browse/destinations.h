#pragma once

#include "app/gui/common/icons.h"
#include "app/gui/common/session.h"

namespace farlook::gui {

/// Somewhere to go, as menus, the home page, the tree and the search offer it.
struct Destination {
    QString title;
    QString detail;
    Icon icon = Icon::Page;
    Place place;
};

std::vector<Destination> tool_destinations();
/// For the "view" of one of those.
Destination tool_destination(const QString& view);

/// Under which Session::entries keeps what was entered there. Empty for a place that takes no entries.
QString entries_key(const Place& place);
/// For the kind of view that a place names.
Icon icon_for(const Place& place);

/// The place for a name on the command line: a page, or else a question, table or tool. Settings make it a question.
Place place_named(const Session& session, const std::string& name, const doc::Settings& given);

} // namespace farlook::gui
