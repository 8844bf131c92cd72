#include "app/gui/common/document_view.h"

#include "app/gui/common/export_button.h"
#include "app/gui/common/job.h"
#include "app/gui/common/map_cursor.h"
#include "export/formats/layout.h"
#include "model/document/cells.h"
#include "model/pages/page.h"
#include "model/rules/catalogue.h"
#include "model/text/overloaded.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QContextMenuEvent>
#include <QDesktopServices>
#include <QMenu>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

#include <algorithm>

namespace farlook::gui {
namespace {

constexpr int widest_text = 920;
constexpr int narrowest_beside_box = 680;
/// Tables are fitted anew at each such step of the width.
constexpr int width_step = 40;

int top_of_block(const QTextBlock& block) {
    return qRound(block.document()->documentLayout()->blockBoundingRect(block).top());
}

/// Where each heading is. A reader's place is a distance from one, which outlasts a change of the text above it.
std::vector<std::pair<QString, int>> heading_positions(const QTextDocument& text) {
    std::vector<std::pair<QString, int>> headings;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) {
            headings.emplace_back(block.text(), top_of_block(block));
        }
    }
    return headings;
}

} // namespace

DocumentView::DocumentView(Session& session, Look look, QWidget* parent)
    : QTextBrowser(parent), session_(session), look_(look), preview_job_(new Job(this)) {
    new MapCursor(session, this);
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    // A number broken over two lines would read as two.
    setWordWrapMode(QTextOption::WordWrap);
    setStyleSheet("QTextBrowser { background: transparent; }");
    document()->setIndentWidth(22);
    if (look == Look::Embedded) {
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this](const QSizeF& size) {
                    const int bar = size.width() > viewport()->width() ? horizontalScrollBar()->sizeHint().height() : 0;
                    setFixedHeight(qCeil(size.height()) + bar);
                });
    }
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) { follow(url.toString(), false); });
    connect(this, &QTextBrowser::highlighted, preview_job_, &Job::cancel);
    connect(&session, &Session::theme_changed, this, &DocumentView::render);
    connect(&session, &Session::zoom_changed, this, &DocumentView::render);
}

void DocumentView::set_document(doc::Document document, std::optional<doc::Document> baseline) {
    shown_ = std::move(document);
    baseline_ = std::move(baseline);
    long_tables_.clear();
    if (!shown_.title.empty()) {
        setAccessibleName(session_.text(shown_.title));
    }
    render();
}

void DocumentView::set_language(Language language) {
    language_ = std::move(language);
    render();
}

RichTextOptions DocumentView::options() const {
    const double scale = (look_ == Look::Embedded ? 1.0 : 1.08) * session_.zoom() / 100;
    return {.theme = session_.theme(),
            .language = language_.value_or(session_.language()),
            .points = QApplication::font().pointSizeF() * scale,
            .title = look_ == Look::Page,
            .wide = wide_,
            .width = text_width_,
            .baseline = baseline_ ? &*baseline_ : nullptr,
            .long_tables = long_tables_};
}

void DocumentView::render() {
    const int scrolled = verticalScrollBar()->value();
    std::pair<QString, int> place{{}, 0};
    if (scrolled > 0) {
        for (const auto& heading : heading_positions(*document())) {
            place = heading.second <= scrolled ? heading : place;
        }
    }
    const RichTextOptions chosen = options();
    text_ = rich_text(shown_, chosen);
    QFont font = QApplication::font();
    font.setPointSizeF(chosen.points);
    if (font != document()->defaultFont()) {
        document()->setDefaultFont(font);
    }
    setExtraSelections({});
    // As one edit, so that the text is laid out once and not again for its margins.
    QTextCursor edit(document());
    edit.beginEditBlock();
    document()->setHtml(text_.html);
    set_margins();
    edit.endEditBlock();
    setTextCursor(QTextCursor(document()));
    verticalScrollBar()->setValue(0);
    if (scrolled > 0) {
        int shift = 0;
        for (const auto& [title, top] : heading_positions(*document())) {
            shift = title == place.first ? top - place.second : shift;
        }
        top_of_block(document()->lastBlock()); // Finishes the layout, and so gives the scroll bar its range.
        verticalScrollBar()->setValue(scrolled + shift);
    }
}

void DocumentView::set_margins() {
    QTextFrameFormat format = document()->rootFrame()->frameFormat();
    const int spare = (width() - widest_text * session_.zoom() / 100) / 2;
    const int side = look_ != Look::Page ? 0 : std::max(wide_ ? 32 : 18, spare);
    format.setLeftMargin(side);
    format.setRightMargin(side);
    format.setTopMargin(look_ == Look::Embedded ? 0 : look_ == Look::Pane ? 4 : 22);
    format.setBottomMargin(look_ == Look::Embedded ? 0 : 28);
    if (format != document()->rootFrame()->frameFormat()) {
        document()->rootFrame()->setFrameFormat(format);
    }
}

int DocumentView::reading_position() const {
    return verticalScrollBar()->value() == 0 ? 0 : cursorForPosition({0, 0}).position();
}

void DocumentView::set_reading_position(int position) {
    if (position > 0) {
        top_of_block(document()->lastBlock());
    }
    const QTextBlock block = document()->findBlock(position);
    verticalScrollBar()->setValue(position > 0 && block.isValid() ? top_of_block(block) : 0);
}

bool DocumentView::find_text(const QString& text, bool backwards) {
    // Folded rows are on the page too.
    const std::size_t unfolded = long_tables_.size();
    for (const Anchor& anchor : text_.anchors) {
        if (const auto* table = std::get_if<Anchor::ShowAll>(&anchor.target); table != nullptr && !text.isEmpty()) {
            long_tables_.insert(table->block);
        }
    }
    if (long_tables_.size() > unfolded) {
        render();
    }
    QList<QTextEdit::ExtraSelection> matches;
    QTextCharFormat tint;
    tint.setBackground(session_.theme().marked);
    tint.setFontUnderline(true);
    for (QTextCursor match = document()->find(text); !match.isNull() && matches.size() < 1000;
         match = document()->find(text, match)) {
        matches.append({match, tint});
    }
    setExtraSelections(matches);
    QTextCursor cursor = textCursor();
    // A longer word is first tried where the shorter one matched.
    if (cursor.selectedText().compare(text, Qt::CaseInsensitive) != 0) {
        cursor.setPosition(cursor.selectionStart());
        setTextCursor(cursor);
    }
    if (!matches.isEmpty() && !find(text, backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags())) {
        setTextCursor((backwards ? matches.last() : matches.first()).cursor);
    }
    return !matches.isEmpty();
}

std::optional<Anchor> DocumentView::anchor_for(const QString& address) const {
    bool valid = false;
    const std::size_t index = address.section(':', 1).toUInt(&valid);
    return valid && index < text_.anchors.size() ? std::optional(text_.anchors[index]) : std::nullopt;
}

void DocumentView::follow(const QString& address, bool new_tab) {
    const Overloaded act{
        [&](const doc::Link& link) { session_.open(link, new_tab); },
        [&](const Source& source) {
            const std::string url = web_address(source);
            if (url.empty() || !QDesktopServices::openUrl(QUrl(qt(url)))) {
                session_.say(qt(url.empty() ? full_source_text(source) : url));
            }
        },
        [&](const doc::Message& message) { session_.say(session_.text(message.meaning)); },
        [&](const Anchor::Sort& sort) { sort_table(sort); },
        [&](const Anchor::ShowAll& table) {
            long_tables_.insert(table.block);
            render();
        },
        [&](const Anchor::Copy& table) {
            copy_document(session_, {shown_.title, shown_.games, {shown_.blocks[table.block]}}, Format::MediaWiki);
        },
    };
    if (const auto anchor = anchor_for(address)) {
        std::visit(act, anchor->target);
    }
}

void DocumentView::sort_table(const Anchor::Sort& sort) {
    auto& rows = std::get<doc::Table>(shown_.blocks[sort.block]).rows;
    const auto before = [&](const doc::Row& left, const doc::Row& right) {
        return doc::sorts_before(cell_at(left, sort.column).value, cell_at(right, sort.column).value);
    };
    if (std::is_sorted(rows.begin(), rows.end(), before)) {
        std::reverse(rows.begin(), rows.end());
    } else {
        std::stable_sort(rows.begin(), rows.end(), before);
    }
    render();
}

void DocumentView::preview(const QPoint& point) {
    const auto show = [this, point](const QString& html) {
        QToolTip::showText(viewport()->mapToGlobal(point), "<qt>" + html + "</qt>", viewport());
    };
    const Overloaded describe{
        [&](const doc::Link& link) {
            if (link.to == doc::Link::To::Page) {
                preview_job_->start([knowledge = &session_.knowledge(), game = &session_.game(), name = link.target](
                                        Job::Flag flag) { return pages::page(*knowledge, *game, name, flag); },
                                    [this, show](const doc::Document& page) { show(preview_text(page, options())); });
            } else if (const Scenario* scenario = find_scenario(link.target)) {
                show(session_.text(scenario->question).toHtmlEscaped());
            }
        },
        [&](const Source& source) { show("<nobr>" + escaped(full_source_text(source)) + "</nobr>"); },
        [&](const doc::Message& message) { show(session_.text(message.meaning).toHtmlEscaped()); },
        [&](const Anchor::Sort&) { show(tr("Sort by this column")); },
        [](const auto&) {},
    };
    if (const auto anchor = anchor_for(anchorAt(point))) {
        std::visit(describe, anchor->target);
    } else {
        QToolTip::hideText();
    }
}

bool DocumentView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        preview(static_cast<QHelpEvent*>(event)->pos());
        return true;
    }
    if (event->type() == QEvent::Leave) {
        preview_job_->cancel();
    }
    return QTextBrowser::viewportEvent(event);
}

void DocumentView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    const bool wide = width() >= narrowest_beside_box * session_.zoom() / 100;
    const int inner =
        look_ == Look::Page ? std::min(width() - (wide ? 64 : 36), widest_text * session_.zoom() / 100) : width();
    const int text_width = (inner - verticalScrollBar()->sizeHint().width()) / width_step * width_step;
    const bool has_table = std::any_of(shown_.blocks.begin(), shown_.blocks.end(), [](const doc::Block& block) {
        return std::holds_alternative<doc::Table>(block);
    });
    const bool refits = std::exchange(text_width_, text_width) != text_width && has_table;
    if ((std::exchange(wide_, wide) != wide && look_ != Look::Embedded) || refits) {
        render();
    } else {
        set_margins();
    }
}

void DocumentView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) {
        follow(anchorAt(event->position().toPoint()), true);
    } else {
        QTextBrowser::mouseReleaseEvent(event);
    }
}

void DocumentView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() == Qt::ControlModifier && event->angleDelta().y() != 0) {
        session_.set_zoom(session_.zoom() + (event->angleDelta().y() > 0 ? 10 : -10));
    } else {
        QTextBrowser::wheelEvent(event);
    }
}

void DocumentView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString address = anchorAt(event->pos());
    if (const auto anchor = anchor_for(address); anchor && std::holds_alternative<doc::Link>(anchor->target)) {
        menu->addAction(tr("Open in a new tab"), this, [this, address] { follow(address, true); });
    }
    menu->addAction(tr("Copy"), this, &QTextEdit::copy)->setEnabled(textCursor().hasSelection());
    menu->addSeparator();
    add_export_actions(*menu, session_, [this] { return shown_; });
    menu->popup(event->globalPos());
}

} // namespace farlook::gui
