#include "app/gui/common/view.h"

#include "app/gui/common/document_view.h"

namespace farlook::gui {

bool View::find_text(const QString& text, bool backwards) {
    bool found = false;
    for (DocumentView* document : findChildren<DocumentView*>()) {
        found = (document->isVisibleTo(this) && document->find_text(text, backwards)) || found;
    }
    return found;
}

} // namespace farlook::gui
