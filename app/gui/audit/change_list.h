#pragma once

#include "app/gui/common/session.h"
#include "export/audit/audit.h"

#include <QTextBrowser>

namespace farlook::gui {

/// A page's fix as a diff, in which each change is accepted or not. All are at first.
class ChangeList : public QTextBrowser {
public:
    /// `chosen` is called when the user has accepted or rejected something.
    ChangeList(Session& session, std::function<void()> chosen);

    /// Both must outlive their showing. Null shows nothing.
    void show_audit(const AuditResult* result, std::vector<bool>* accepted);

private:
    void choose(const QString& address);
    void render();

    Session& session_;
    std::function<void()> chosen_;
    const AuditResult* result_ = nullptr;
    std::vector<bool>* accepted_ = nullptr;
};

std::vector<PageChange> accepted_changes(const AuditResult& result, const std::vector<bool>& accepted);

} // namespace farlook::gui
