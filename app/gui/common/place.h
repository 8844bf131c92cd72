#pragma once

#include "model/document/document.h"

#include <QJsonObject>

namespace farlook::gui {

/// What a tab shows, as history, bookmarks and the last state store it. "view" names the kind of view: "home", "page",
/// "table", "question" and so on. "name" and "given" are those of a link. Other keys are the view's own.
using Place = QJsonObject;

Place place_of(const doc::Link& link);
/// A question that is not asked about the hero.
bool is_example(const Place& place);
/// For the kinds "page", "table" and "question".
doc::Link link_of(const Place& place);

} // namespace farlook::gui
