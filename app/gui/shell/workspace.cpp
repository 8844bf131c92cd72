#include "app/gui/shell/workspace.h"

#include "app/gui/beside/paster.h"
#include "app/gui/browse/search_results.h"
#include "app/gui/browse/subject_tree.h"
#include "app/gui/common/export_button.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/widgets.h"
#include "app/gui/notebook/hero_strip.h"
#include "app/gui/shell/find_bar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>

namespace farlook::gui {
namespace {

/// A tool, question or table that is opened bare holds what it last held.
Place with_entries(Session& session, const Place& place) {
    const auto kept = session.entries().find(entries_key(place));
    const bool is_named = place["view"] == "question" || place["view"] == "table";
    if (place.size() > (is_named ? 2 : 1) || kept == session.entries().end()) {
        return place;
    }
    Place entries = kept->second;
    if (session.hero()) {
        if (is_example(entries)) {
            return place;
        }
        // These come from her, and she may have changed since.
        entries.remove("tourist");
        if (session.hero()->charisma) {
            entries.remove("charisma");
        }
    }
    return entries;
}

} // namespace

Workspace::Workspace(Session& session, const QJsonObject& state)
    : session_(session),
      search_(new QLineEdit),
      game_(make_game_box(session)),
      back_(make_icon_button(Icon::Back, QObject::tr("Back"))),
      forward_(make_icon_button(Icon::Forward, QObject::tr("Forward"))),
      star_(make_icon_button(Icon::Star, QObject::tr("Bookmark"))),
      copy_(make_export_button(session, [this] { return view().selection(); })),
      warning_text_(make_label({})),
      splitter_(new QSplitter),
      sidebar_(new QFrame),
      tree_(new SubjectTree(session)),
      results_(new SearchResults(session, search_)),
      tabs_(new Tabs(session, state)),
      find_bar_(new FindBar([this]() -> View& { return view(); })),
      sidebar_wanted_(state["sidebar"].toBool(true)),
      sidebar_width_(std::clamp(state["sidebar-width"].toInt(290), 150, 600)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(make_top_bar());
    column->addWidget(make_rule());
    column->addWidget(new HeroStrip(session));
    column->addWidget(make_warning());
    column->addWidget(make_panes(), 1);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        sidebar_called_ = !text.isEmpty();
        show_sidebar();
    });
    connect(results_, &SearchResults::finished, this, [this] { view().setFocus(); });
    connect(tabs_, &Tabs::changed, this, &Workspace::refresh);
    connect(&session, &Session::saved_changed, this, &Workspace::refresh);
    refresh();
}

QWidget* Workspace::make_top_bar() {
    QToolButton* sidebar = make_icon_button(Icon::Sidebar, QObject::tr("Sidebar"));
    QToolButton* home = make_icon_button(Icon::Home, QObject::tr("Home"));
    search_->setObjectName("search");
    search_->setAccessibleName(QObject::tr("Search"));
    search_->setPlaceholderText(QObject::tr("Search names, messages and questions (%1)")
                                    .arg(QKeySequence("Ctrl+K").toString(QKeySequence::NativeText)));
    search_->setMaxLength(500);
    Paster::of(session_).watch(search_);
    search_->addAction(icon_of(Icon::Search), QLineEdit::LeadingPosition)->setText(QObject::tr("Search"));
    QAction* clear = search_->addAction(icon_of(Icon::Close), QLineEdit::TrailingPosition);
    clear->setText(QObject::tr("Clear"));
    clear->setVisible(false);
    game_->setObjectName("game");
    game_->setAccessibleName(QObject::tr("Game"));
    back_->setObjectName("back");
    star_->setObjectName("bookmark");
    auto* bar = new QFrame;
    set_role(bar, "frame");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 4, 8, 8);
    row->setSpacing(2);
    for (QWidget* button : {sidebar, back_, forward_, home}) {
        row->addWidget(button);
    }
    row->addSpacing(6);
    row->addWidget(search_, 1);
    row->addSpacing(6);
    row->addWidget(game_);
    row->addSpacing(6);
    row->addWidget(star_);
    row->addWidget(copy_);
    connect(clear, &QAction::triggered, search_, &QLineEdit::clear);
    connect(search_, &QLineEdit::textChanged, clear,
            [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    connect(sidebar, &QToolButton::clicked, this, &Workspace::toggle_sidebar);
    connect(back_, &QToolButton::clicked, this, [this] { tabs_->current().step(-1); });
    connect(forward_, &QToolButton::clicked, this, [this] { tabs_->current().step(1); });
    connect(home, &QToolButton::clicked, this, [this] { session_.open(Place{{"view", "home"}}); });
    connect(star_, &QToolButton::clicked, this, &Workspace::toggle_bookmark);
    connect(game_, &QComboBox::currentIndexChanged, this,
            [this] { session_.set_game(session_.knowledge().game(game_->currentData().toString().toStdString())); });
    connect(&session_, &Session::game_changed, this, [this] { choose(game_, qt(session_.game().id())); });
    return bar;
}

QWidget* Workspace::make_warning() {
    warning_ = new QFrame;
    set_role(warning_, "notice");
    warning_text_->setObjectName("warning");
    QToolButton* close = make_icon_button(Icon::Close, QObject::tr("Close"));
    auto* row = new QHBoxLayout(warning_);
    row->setContentsMargins(14, 3, 8, 3);
    row->addWidget(warning_text_, 1);
    row->addWidget(close);
    connect(close, &QToolButton::clicked, warning_, &QWidget::hide);
    warning_->hide();
    return warning_;
}

QWidget* Workspace::make_panes() {
    set_role(sidebar_, "frame");
    auto* side = new QVBoxLayout(sidebar_);
    side->setContentsMargins(6, 8, 4, 4);
    side->addWidget(tree_);
    side->addWidget(results_);
    auto* main = new QWidget;
    auto* column = new QVBoxLayout(main);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tabs_, 1);
    column->addWidget(find_bar_);
    splitter_->setHandleWidth(1);
    splitter_->setChildrenCollapsible(false);
    splitter_->addWidget(sidebar_);
    splitter_->addWidget(main);
    splitter_->setStretchFactor(1, 1);
    connect(splitter_, &QSplitter::splitterMoved, this, [this](int position) { sidebar_width_ = position; });
    return splitter_;
}

QJsonObject Workspace::state() const {
    QJsonObject state = tabs_->state();
    state["sidebar"] = sidebar_wanted_;
    state["sidebar-width"] = sidebar_width_;
    return state;
}

void Workspace::open(const Place& place, bool new_tab) {
    const QString game_id = place["game"].toString();
    const Game* game = session_.knowledge().find_game(game_id.toStdString());
    if (game == nullptr && !game_id.isEmpty()) {
        warn(missing_game_notice(QObject::tr("This question"), game_id));
        return;
    }
    if (game != nullptr && game != &session_.game()) {
        session_.set_game(*game);
        session_.say(QObject::tr("The game is now %1.").arg(qt(game->name())));
    }
    const bool browsing = tree_->hasFocus() && !narrow();
    sidebar_called_ = false;
    show_sidebar();
    tabs_->current().keep_entries();
    tabs_->open(with_entries(session_, place), new_tab || view().must_stay());
    // For this reason a field selects its text, so that typing replaces the example.
    (browsing ? static_cast<QWidget*>(tree_) : &view())->setFocus(Qt::ShortcutFocusReason);
}

void Workspace::warn(const QString& message) {
    warning_text_->setText("⚠ " + message);
    warning_->show();
}

void Workspace::focus_search() {
    search_->setFocus();
    search_->selectAll();
    sidebar_called_ = !search_->text().isEmpty();
    show_sidebar();
}

void Workspace::choose_game() {
    game_->setFocus();
    game_->showPopup();
}

void Workspace::focus_next_pane() {
    if (search_->hasFocus() && sidebar_->isVisible()) {
        (tree_->isVisible() ? static_cast<QWidget*>(tree_) : results_)->setFocus();
    } else if (tabs_->isAncestorOf(window()->focusWidget())) {
        search_->setFocus();
    } else {
        view().setFocus();
    }
}

void Workspace::toggle_sidebar() {
    const bool show = !sidebar_->isVisible();
    search_->clear();
    sidebar_called_ = show && narrow();
    sidebar_wanted_ = narrow() ? sidebar_wanted_ : show;
    show_sidebar();
    (show ? static_cast<QWidget*>(tree_) : &view())->setFocus();
}

void Workspace::show_sidebar() {
    tree_->setVisible(search_->text().isEmpty());
    results_->setVisible(!search_->text().isEmpty());
    sidebar_->setVisible(sidebar_called_ || (sidebar_wanted_ && !narrow()));
    // A narrow window has room for one or the other; a strip of the page would only be clipped.
    splitter_->widget(1)->setVisible(!narrow() || !sidebar_called_);
    splitter_->setSizes({sidebar_width_, width() - sidebar_width_ - 1});
}

Place Workspace::bookmark_place() const {
    Place place = tabs_->current().place();
    place.remove("scroll");
    place.remove("draft");
    return place;
}

bool Workspace::bookmarked() const {
    const std::vector<Saved>& all = session_.bookmarks();
    const Place place = all.empty() ? Place() : bookmark_place();
    return std::any_of(all.begin(), all.end(), [&](const Saved& saved) { return saved.place == place; });
}

void Workspace::toggle_bookmark() {
    if (bookmarked()) {
        session_.forget(bookmark_place());
    } else {
        session_.add_bookmark({view().title(), bookmark_place()});
    }
}

void Workspace::refresh() {
    back_->setEnabled(tabs_->current().can_step(-1));
    forward_->setEnabled(tabs_->current().can_step(1));
    copy_->setEnabled(view().has_document());
    const bool saved = bookmarked();
    const QString name = saved ? QObject::tr("Remove the bookmark") : QObject::tr("Bookmark");
    if (star_->toolTip() != name) {
        star_->setIcon(icon_of(saved ? Icon::FullStar : Icon::Star));
        star_->setToolTip(name);
        star_->setAccessibleName(name);
    }
}

void Workspace::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    auto* copy = copy_->findChild<QToolButton*>("copy-wiki");
    copy->setToolButtonStyle(narrow() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    copy->setToolTip(copy->text());
    show_sidebar();
}

} // namespace farlook::gui
