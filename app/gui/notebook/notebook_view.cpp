#include "app/gui/notebook/notebook_view.h"

#include "app/gui/beside/followed_game.h"
#include "app/gui/common/document_view.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "app/gui/notebook/note_history.h"
#include "model/document/cells.h"
#include "model/notebook/notebook_document.h"
#include "model/notebook/noted_tests.h"
#include "model/reading/notebook/notes.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <algorithm>

namespace farlook::gui {
namespace {

/// Gives where it stood, or the end if it is not there.
std::size_t take_note_out(std::vector<Note>& notes, const std::string& text) {
    const auto found = std::ranges::find(notes, text, note_text);
    const auto place = static_cast<std::size_t>(found - notes.begin());
    if (found != notes.end()) {
        notes.erase(found);
    }
    return place;
}

void move_last_note(std::vector<Note>& notes, std::size_t place) {
    std::rotate(notes.begin() + static_cast<std::ptrdiff_t>(std::min(place, notes.size() - 1)), notes.end() - 1,
                notes.end());
}

} // namespace

NotebookView::NotebookView(Session& session, QWidget* parent)
    : View(session, parent),
      job_(new Job(this)),
      entry_(new QLineEdit),
      error_(make_label({}, "error")),
      notes_(new QListWidget),
      undo_(new QPushButton(QObject::tr("Undo"))),
      text_(new DocumentView(session, DocumentView::Look::Pane)) {
    make_view_layout(this, title())->addWidget(make_side_by_side(text_, make_editor(), 64), 1);
    setFocusProxy(entry_);
    fade_while_busy(job_, text_);
    connect(job_, &Job::failed, this, [this](const JobError& error) {
        text_->set_document({{}, {}, {doc::paragraph(error.message.as_sentence())}});
    });
    connect(&session, &Session::game_changed, this, &NotebookView::refresh);
    connect(&session, &Session::hero_changed, this, &NotebookView::refresh);
    refresh();
}

QWidget* NotebookView::make_editor() {
    entry_->setObjectName("note");
    entry_->setPlaceholderText("ruby potion is healing or acid");
    entry_->setToolTip("ruby potion is not acid\noak wand showed The bugs on the floor stop moving!\nT120 "
                       "prayed\nwished\nfelt hopeful\nfelt reconciled\nsaw a clover\n"
                       "got a gift\nfound an altar on level 5\nnote my stash is by the Oracle");
    error_->setObjectName("note-error");
    error_->hide();
    notes_->setObjectName("notes");
    notes_->setAccessibleName(QObject::tr("Notes"));
    notes_->setWordWrap(true);
    notes_->setSpacing(3);
    notes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    undo_->setObjectName("undo-note");
    undo_->setShortcut(QKeySequence::Undo);
    const NoteHistory* history = &NoteHistory::of(session());
    undo_->setEnabled(!history->empty());
    connect(history, &NoteHistory::changed, this, [this, history] { undo_->setEnabled(!history->empty()); });
    auto* prayed = new QPushButton(QObject::tr("I prayed"));
    auto* wished = new QPushButton(QObject::tr("I wished"));
    auto* remove = new QPushButton(QObject::tr("Remove"));
    remove->setObjectName("remove-note");
    remove->setEnabled(false);
    auto* key = new QShortcut(QKeySequence::Delete, notes_);
    key->setContext(Qt::WidgetShortcut);

    connect(entry_, &QLineEdit::returnPressed, this, [this] {
        if (!entry_->text().trimmed().isEmpty() && replace({}, entry_->text().toStdString())) {
            entry_->clear();
        }
    });
    connect(prayed, &QPushButton::clicked, this, [this] { replace({}, "prayed"); });
    connect(wished, &QPushButton::clicked, this, [this] { replace({}, "wished"); });
    connect(key, &QShortcut::activated, remove, &QPushButton::click);
    connect(remove, &QPushButton::clicked, this, [this] {
        if (const QListWidgetItem* item = notes_->currentItem()) {
            replace(item->data(Qt::UserRole).toString().toStdString(), {});
        }
    });
    connect(notes_, &QListWidget::currentRowChanged, remove, [remove](int row) { remove->setEnabled(row >= 0); });
    connect(notes_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        const QString before = item->data(Qt::UserRole).toString();
        if (item->text() != before && !replace(before.toStdString(), item->text().trimmed().toStdString())) {
            item->setText(before);
        }
    });
    connect(undo_, &QPushButton::clicked, this, &NotebookView::undo);

    auto* editor = new QWidget;
    auto* column = new QVBoxLayout(editor);
    column->setContentsMargins({});
    column->addWidget(labelled(QObject::tr("Add a note"), entry_));
    column->addWidget(error_);
    column->addLayout(make_flow({prayed, wished, remove, undo_}));
    column->addWidget(notes_, 1);
    return editor;
}

QString NotebookView::title() const {
    return QObject::tr("Notebook");
}

doc::Document NotebookView::document() const {
    return job_->busy() ? doc::Document() : text_->shown();
}

Place NotebookView::state() const {
    return {{"view", "notebook"}, {"draft", entry_->text()}};
}

void NotebookView::restore(const Place& state) {
    entry_->setText(state["draft"].toString());
}

Hero NotebookView::hero() const {
    return session().hero().value_or(Hero{.game = session().game().id()});
}

bool NotebookView::replace(const std::string& old_note, const std::string& typed) {
    Hero changed = hero();
    NoteHistory::Change change{old_note, {}, take_note_out(changed.notebook, old_note)};
    try {
        if (!typed.empty()) {
            add_note_or_test(changed, session().game(), typed);
            change.added = note_text(changed.notebook.back());
            move_last_note(changed.notebook, change.place);
        }
    } catch (const BadInput& error) {
        error_->setText(session().text(error.phrase().as_sentence()));
        error_->show();
        return false;
    }
    error_->hide();
    NoteHistory::of(session()).push(std::move(change));
    FollowedGame::of(session()).set_notebook(changed.notebook);
    return true;
}

void NotebookView::undo() {
    const NoteHistory::Change change = NoteHistory::of(session()).pop();
    Hero changed = hero();
    take_note_out(changed.notebook, change.added);
    if (!change.removed.empty()) {
        set_notebook(changed, session().game(), notebook_text(changed.notebook) + change.removed);
        move_last_note(changed.notebook, change.place);
    }
    FollowedGame::of(session()).set_notebook(changed.notebook);
}

void NotebookView::refresh() {
    const Hero now = hero();
    // A followed hero changes at every turn, which must not disturb an edit.
    if (std::exchange(listed_, notebook_text(now.notebook)) != notebook_text(now.notebook)) {
        notes_->clear();
        for (const Note& note : now.notebook) {
            auto* item = new QListWidgetItem(qt(note_text(note)));
            item->setData(Qt::UserRole, item->text());
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            notes_->insertItem(0, item);
        }
    }
    job_->start(
        [game = &session().game(), now](Job::Flag cancelled) { return notebook_document(*game, now, cancelled); },
        [this](doc::Document document) { text_->set_document(std::move(document)); });
}

} // namespace farlook::gui
