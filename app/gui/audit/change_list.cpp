#include "app/gui/audit/change_list.h"

#include "app/gui/common/widgets.h"
#include "model/text/strings.h"

#include <QApplication>
#include <QScrollBar>

#include <algorithm>

namespace farlook::gui {
namespace {

/// One side of a change, with what the other side lacks in bold.
QString diff_row(const QString& number, const QString& text, const QString& other, const QString& sign,
                 const QColor& tint) {
    auto start = std::mismatch(text.begin(), text.end(), other.begin(), other.end()).first - text.begin();
    const auto shared_end =
        std::mismatch(text.rbegin(), text.rend(), other.rbegin(), other.rend()).first - text.rbegin();
    auto end = text.size() - std::min<qsizetype>(shared_end, std::min(text.size(), other.size()) - start);
    while (start > 0 && text[start - 1].isLetterOrNumber()) {
        --start;
    }
    while (end < text.size() && text[end].isLetterOrNumber()) {
        ++end;
    }
    const QString line = text.left(start).toHtmlEscaped() + "<b><u>" + text.mid(start, end - start).toHtmlEscaped() +
                         "</u></b>" + text.mid(end).toHtmlEscaped();
    return QString("<tr bgcolor='%1'><td style='white-space:pre'>%2</td><td><b>%3</b></td><td width=100% "
                   "style='white-space:pre-wrap'>%4</td></tr>")
        .arg(tint.name(), number.rightJustified(4), sign, line);
}

/// "dagger: price", for each finding on the change's lines.
QString change_title(const AuditResult& result, const PageChange& change) {
    constexpr qsizetype most_named = 3;
    const auto last = change.line + std::count(change.before.begin(), change.before.end(), '\n');
    auto finding = std::partition_point(result.findings.begin(), result.findings.end(),
                                        [&](const AuditFinding& each) { return each.line < change.line; });
    QStringList parts;
    for (; finding != result.findings.end() && finding->line <= last && parts.size() <= most_named; ++finding) {
        if (finding->fixable) {
            parts << (parts.size() == most_named ? "…"
                                                 : qt(finding->name + ": " + replaced(finding->column, "-", " ")));
        }
    }
    return parts.join(", ").toHtmlEscaped();
}

} // namespace

ChangeList::ChangeList(Session& session, std::function<void()> chosen) : session_(session), chosen_(std::move(chosen)) {
    setObjectName("changes");
    setAccessibleName(QObject::tr("Changes"));
    setStyleSheet("QTextBrowser { background: transparent; }");
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& address) { choose(address.toString()); });
    connect(&session, &Session::theme_changed, this, &ChangeList::render);
}

void ChangeList::show_audit(const AuditResult* result, std::vector<bool>* accepted) {
    result_ = result;
    accepted_ = accepted;
    render();
}

void ChangeList::choose(const QString& address) {
    if (address == "all" || address == "none") {
        accepted_->assign(accepted_->size(), address == "all");
    } else {
        accepted_->at(address.toULong()).flip();
    }
    const int scrolled = verticalScrollBar()->value();
    const int position = textCursor().selectionEnd();
    render();
    // Tab then goes on from the same change.
    QTextCursor cursor(document());
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
    chosen_();
}

void ChangeList::render() {
    if (result_ == nullptr) {
        clear();
        return;
    }
    const Theme& theme = session_.theme();
    const auto link = [](const QString& address, const QString& words) {
        return "<a href='" + address + "' style='text-decoration:none'>" + words + "</a>";
    };
    QString html = "<p>" +
                   (result_->changes.empty()
                        ? QObject::tr("Farlook has nothing to change.")
                        : link("all", QObject::tr("Accept all")) + " · " + link("none", QObject::tr("Reject all"))) +
                   "</p>";
    for (std::size_t each = 0; each < result_->changes.size(); ++each) {
        const PageChange& change = result_->changes[each];
        const bool is_accepted = accepted_->at(each);
        const QString before = qt(change.before).remove('\r');
        const QString after = qt(change.after).remove('\r');
        const QColor plain = QApplication::palette().color(QPalette::Window);
        html +=
            "<p style='margin:12px 0 2px 0'>" +
            link(QString::number(each), is_accepted ? "☑ " + QObject::tr("Accepted") : "☐ " + QObject::tr("Rejected")) +
            " &nbsp; " + change_title(*result_, change) +
            "</p><table width=100% cellspacing=0 cellpadding=4 style=\"font-family:'" + fixed_font().family() + "'\">" +
            diff_row(QString::number(change.line), before, after, "−", is_accepted ? theme.fatal_tint : plain) +
            diff_row({}, after, before, "+", is_accepted ? theme.good_tint : plain) + "</table>";
    }
    if (!result_->skipped.empty() || !result_->missing.empty() ||
        std::any_of(result_->findings.begin(), result_->findings.end(),
                    [](const AuditFinding& each) { return !each.note.empty(); })) {
        html += "<p>⚠ " + QObject::tr("The report lists what you still need to check yourself.") + "</p>";
    }
    setHtml(html);
}

std::vector<PageChange> accepted_changes(const AuditResult& result, const std::vector<bool>& accepted) {
    std::vector<PageChange> changes;
    for (std::size_t each = 0; each < accepted.size(); ++each) {
        if (accepted[each]) {
            changes.push_back(result.changes[each]);
        }
    }
    return changes;
}

} // namespace farlook::gui
