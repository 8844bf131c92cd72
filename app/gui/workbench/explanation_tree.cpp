#include "app/gui/workbench/explanation_tree.h"

#include "model/document/cells.h"

#include <QDesktopServices>
#include <QHeaderView>
#include <QResizeEvent>
#include <QStyledItemDelegate>
#include <QUrl>

#include <deque>

namespace farlook::gui {
namespace {

constexpr int rows_open_at_first = 24;

/// A tree view wraps its text but does not make room for the lines.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* tree) : QStyledItemDelegate(tree), tree_(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        int width = tree_->columnWidth(0) - 14;
        for (QModelIndex level = index; level.isValid(); level = level.parent()) {
            width -= tree_->indentation();
        }
        QStyleOptionViewItem styled = option;
        initStyleOption(&styled, index);
        const QRect text = styled.fontMetrics.boundingRect(0, 0, std::max(width, 60), 0, Qt::TextWordWrap, styled.text);
        return {width, text.height() + 8};
    }

private:
    QTreeView* tree_;
};

} // namespace

ExplanationTree::ExplanationTree(Session& session) : session_(session) {
    setObjectName("explanation");
    setAccessibleName(QObject::tr("Why"));
    setColumnCount(2);
    setHeaderHidden(true);
    setWordWrap(true);
    setIndentation(16);
    setItemDelegateForColumn(0, new WrappingDelegate(this));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemExpanded, this, &ExplanationTree::fit_height);
    connect(this, &QTreeWidget::itemCollapsed, this, &ExplanationTree::fit_height);
    connect(header(), &QHeaderView::sectionResized, this, &ExplanationTree::fit_height, Qt::QueuedConnection);
    const auto open_source = [](const QTreeWidgetItem* item) {
        if (const QUrl url = item->data(1, Qt::UserRole).toUrl(); !url.isEmpty()) {
            QDesktopServices::openUrl(url);
        }
    };
    connect(this, &QTreeWidget::itemActivated, this, open_source);
    connect(this, &QTreeWidget::itemClicked, this, [open_source](const QTreeWidgetItem* item, int column) {
        if (column == 1) {
            open_source(item);
        }
    });
}

void ExplanationTree::show_list(const doc::List& list) {
    const QSignalBlocker quiet(this);
    clear();
    add(invisibleRootItem(), list.items);
    // Level by level, for as long as it stays short.
    int rows = 0;
    for (std::deque<QTreeWidgetItem*> waiting{invisibleRootItem()}; !waiting.empty(); waiting.pop_front()) {
        QTreeWidgetItem* item = waiting.front();
        if (rows == 0 || rows + item->childCount() <= rows_open_at_first) {
            rows += item->childCount();
            item->setExpanded(true);
            for (int child = 0; child < item->childCount(); ++child) {
                waiting.push_back(item->child(child));
            }
        }
    }
    fit_height();
}

void ExplanationTree::add(QTreeWidgetItem* parent, const std::vector<doc::ListItem>& items) {
    for (const doc::ListItem& entry : items) {
        auto* item = new QTreeWidgetItem(parent, {qt(doc::plain_text(entry.content, session_.language()))});
        for (const doc::Inline& part : entry.content) {
            if (const auto* citation = std::get_if<doc::Citation>(&part)) {
                const Source& source = citation->source;
                item->setText(1, qt(source.file) + ':' + QString::number(source.line));
                item->setToolTip(1, escaped(source.game_name + ", " + doc::source_text(source)));
                item->setData(1, Qt::UserRole, QUrl(qt(source.url)));
                item->setForeground(1, session_.theme().accent);
            } else if (std::holds_alternative<doc::Message>(part)) {
                item->setForeground(0, session_.theme().muted);
            } else if (const auto* text = std::get_if<doc::Text>(&part);
                       text != nullptr && text->style == doc::Style::Strong) {
                QFont bold = font();
                bold.setBold(true);
                item->setFont(0, bold);
            }
        }
        add(item, entry.children);
    }
}

void ExplanationTree::fit_height() {
    doItemsLayout();
    int height = 4;
    for (QModelIndex row = model()->index(0, 0); row.isValid(); row = indexBelow(row)) {
        height += rowHeight(row);
    }
    setFixedHeight(height);
}

void ExplanationTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fit_height();
    }
}

} // namespace farlook::gui
