#include "app/gui/browse/subject_tree.h"

#include "app/gui/browse/destinations.h"
#include "app/gui/browse/listings.h"
#include "app/gui/common/job.h"

#include <QKeyEvent>
#include <QMenu>

namespace farlook::gui {
namespace {

constexpr int fixed_branches = 3;

QTreeWidgetItem* add_tree_item(QTreeWidgetItem* parent, const QString& title, const Place& place = {},
                               const QIcon& icon = {}) {
    auto* item = new QTreeWidgetItem(parent, {title});
    item->setData(0, Qt::UserRole, place);
    item->setIcon(0, icon);
    item->setToolTip(0, "<nobr>" + title.toHtmlEscaped() + "</nobr>");
    if (parent->treeWidget()->invisibleRootItem() == parent) {
        QFont font = item->font(0);
        font.setBold(true);
        item->setFont(0, font);
    }
    return item;
}

Place place_of_item(const QTreeWidgetItem* item) {
    return item == nullptr ? Place() : item->data(0, Qt::UserRole).toJsonObject();
}

QString path_of_item(const QTreeWidgetItem* item) {
    return item == nullptr ? QString() : path_of_item(item->parent()) + '\n' + item->text(0);
}

} // namespace

SubjectTree::SubjectTree(Session& session)
    : session_(session),
      job_(new Job(this)),
      bookmarks_(add_tree_item(invisibleRootItem(), QObject::tr("Bookmarks"))),
      questions_(add_tree_item(invisibleRootItem(), QObject::tr("Saved questions"))) {
    setObjectName("subjects");
    setAccessibleName(QObject::tr("Subjects"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(16);
    setIconSize({17, 17});
    setExpandsOnDoubleClick(false);
    QTreeWidgetItem* tools = add_tree_item(invisibleRootItem(), QObject::tr("Farlook's tools"));
    for (const Destination& tool : tool_destinations()) {
        add_tree_item(tools, tool.title, tool.place, icon_of(tool.icon));
    }
    for (QTreeWidgetItem* branch : {bookmarks_, questions_, tools}) {
        branch->setExpanded(true);
    }
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) { activate(item, false); });
    connect(this, &QTreeWidget::itemExpanded, this, &SubjectTree::fill);
    connect(job_, &Job::failed, this, [this](const JobError& error) { session_.warn(session_.text(error.message)); });
    connect(&session, &Session::game_changed, this, &SubjectTree::load);
    connect(&session, &Session::saved_changed, this, &SubjectTree::show_saved);
    show_saved();
    load();
}

void SubjectTree::load() {
    job_->start(
        [knowledge = &session_.knowledge(), game = &session_.game()](Job::Flag) {
            std::vector<pages::Subject> subjects = pages::subject_tree(*knowledge, *game);
            if (pages::Subject questions = question_subjects(*game); !questions.children.empty()) {
                subjects.insert(subjects.begin(), std::move(questions));
            }
            return subjects;
        },
        [this](std::vector<pages::Subject> subjects) { show_subjects(std::move(subjects)); });
}

void SubjectTree::show_subjects(std::vector<pages::Subject> subjects) {
    QSet<QString> open;
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::HasChildren); *item != nullptr; ++item) {
        if ((*item)->isExpanded()) {
            open.insert(path_of_item(*item));
        }
    }
    while (topLevelItemCount() > fixed_branches) {
        delete takeTopLevelItem(fixed_branches);
    }
    unfilled_.clear();
    subjects_ = std::move(subjects);
    add(invisibleRootItem(), subjects_);
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item) {
        if (open.contains(path_of_item(*item))) {
            fill(*item);
            (*item)->setExpanded(true);
        }
    }
}

void SubjectTree::add(QTreeWidgetItem* parent, const std::vector<pages::Subject>& subjects) {
    for (const pages::Subject& subject : subjects) {
        QTreeWidgetItem* item =
            add_tree_item(parent, session_.text(subject.title), subject.link ? place_of(*subject.link) : Place(),
                          subject.glyph ? icon_of(*subject.glyph) : QIcon());
        if (!subject.children.empty()) {
            item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
            unfilled_.insert(item, &subject);
        }
    }
}

void SubjectTree::fill(QTreeWidgetItem* branch) {
    if (const pages::Subject* subject = unfilled_.take(branch)) {
        add(branch, subject->children);
    }
}

void SubjectTree::show_saved() {
    const auto show = [](QTreeWidgetItem* branch, const std::vector<Saved>& list) {
        qDeleteAll(branch->takeChildren());
        for (const Saved& saved : list) {
            add_tree_item(branch, saved.title, saved.place, icon_of(icon_for(saved.place)));
        }
        branch->setHidden(list.empty());
    };
    show(bookmarks_, session_.bookmarks());
    show(questions_, session_.saved_questions());
}

bool SubjectTree::is_saved(const QTreeWidgetItem* item) const {
    return item != nullptr && (item->parent() == bookmarks_ || item->parent() == questions_);
}

void SubjectTree::activate(QTreeWidgetItem* item, bool new_tab) {
    if (const Place place = place_of_item(item); !place.isEmpty()) {
        session_.open(place, new_tab);
    } else if (item != nullptr) {
        item->setExpanded(!item->isExpanded());
    }
}

void SubjectTree::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        activate(currentItem(), event->modifiers().testFlag(Qt::ControlModifier));
    } else if (event->key() == Qt::Key_Delete && is_saved(currentItem())) {
        session_.forget(place_of_item(currentItem()), currentItem()->text(0));
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void SubjectTree::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) {
        activate(itemAt(event->position().toPoint()), true);
    } else {
        QTreeWidget::mouseReleaseEvent(event);
    }
}

void SubjectTree::contextMenuEvent(QContextMenuEvent* event) {
    const QTreeWidgetItem* item = event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem();
    const Place place = place_of_item(item);
    if (place.isEmpty()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(QObject::tr("Open in a new tab"), this, [this, place] { session_.open(place, true); });
    if (is_saved(item)) {
        menu->addAction(QObject::tr("Remove"), this,
                        [this, place, title = item->text(0)] { session_.forget(place, title); });
    }
    menu->popup(event->globalPos());
}

} // namespace farlook::gui
