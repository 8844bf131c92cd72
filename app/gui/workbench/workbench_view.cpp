#include "app/gui/workbench/workbench_view.h"

#include "app/gui/common/confirm.h"
#include "app/gui/common/widgets.h"
#include "app/gui/workbench/answer_panel.h"
#include "app/gui/workbench/damage_panel.h"
#include "app/gui/workbench/question_form.h"
#include "app/gui/workbench/sweep_panel.h"
#include "app/gui/workbench/threats_panel.h"
#include "app/gui/workbench/threshold_panel.h"
#include "app/gui/workbench/weapons_panel.h"
#include "export/wiki/command_comment.h"
#include "model/answers/answer_document.h"
#include "model/answers/threshold.h"
#include "model/rules/catalogue.h"
#include "model/text/strings.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QToolButton>

namespace farlook::gui {
namespace {

constexpr int widest_form = 290;
/// Half a screen still shows the answer beside the form.
constexpr int narrowest_with_two_columns = 620;

} // namespace

WorkbenchView::WorkbenchView(Session& session, const doc::Link& question, QWidget* parent)
    : View(session, parent),
      scenario_(scenario_named(question.target)),
      form_(new QuestionForm(session, scenario_)),
      hero_note_(make_label({}, "muted")),
      use_hero_(new QPushButton(tr("Answer for my hero"))),
      tabs_(new QTabBar),
      answer_(new AnswerPanel(session)),
      shown_(answer_),
      columns_(new QBoxLayout(QBoxLayout::LeftToRight)) {
    auto* left = new QVBoxLayout;
    // Whose answer it is must be in sight, however long the form.
    left->addWidget(hero_note_);
    left->addWidget(use_hero_);
    left->addWidget(form_);
    hero_note_->setObjectName("hero-note");
    use_hero_->setObjectName("use-hero");
    left->addStretch();
    columns_->setSpacing(16);
    columns_->addLayout(left);
    columns_->addWidget(make_panels(), 1);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(18, 14, 18, 24);
    layout->setSpacing(12);
    layout->addWidget(make_label(session.text(scenario_.question), "title"));
    layout->addLayout(make_actions());
    layout->addLayout(columns_, 1);
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(scroll);
    setFocusProxy(form_);

    connect(form_, &QuestionForm::changed, this, &WorkbenchView::ask);
    connect(tabs_, &QTabBar::currentChanged, this, &WorkbenchView::ask);
    connect(&session, &Session::game_changed, this, &WorkbenchView::ask);
    connect(&session, &Session::theme_changed, this, &WorkbenchView::ask);
    connect(&session, &Session::hero_changed, this, [this] {
        use_hero(from_hero_);
        ask();
    });
    connect(use_hero_, &QPushButton::clicked, this, [this] {
        use_hero(true);
        ask();
    });
    // A question that comes filled in, from an article or from storage, must give the odds that it promised.
    use_hero(question.given.empty());
    form_->set_settings(question.given);
}

QLayout* WorkbenchView::make_actions() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, Icon icon, auto action) {
        QToolButton* button = make_icon_button(icon, text);
        button->setObjectName(name);
        button->setText(text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
    };
    add("copy-command", tr("Copy command"), Icon::Copy, [this] { copy_command(); });
    add("save-question", tr("Save"), Icon::Star, [this] { save(); });
    add("reset", tr("Reset"), Icon::Back, [this] {
        use_hero(true);
        form_->set_settings({});
    });
    row->addStretch();
    return row;
}

QWidget* WorkbenchView::make_panels() {
    tabs_->setObjectName("workbench-tabs");
    tabs_->setAccessibleName(tr("Results"));
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    add_panel(tr("Answer"), answer_);
    add_panel(tr("Sweep"), new SweepPanel(session(), scenario_));
    if (scenario_.name == "melee-attack") {
        add_panel(tr("Weapons"), new WeaponsPanel(session()));
    }
    if (scenario_.name == "random-monster") {
        add_panel(tr("Threats"), new ThreatsPanel(session()));
    }
    if (const Parameter* counted = threshold_parameter(scenario_); counted != nullptr && !scenario_.events.empty()) {
        auto* threshold = new ThresholdPanel(session(), scenario_);
        add_panel(counted->key == "turns" ? tr("How long?") : tr("How many tries?"), threshold);
        connect(threshold, &ThresholdPanel::use_requested, this,
                [this](const std::string& key, const std::string& value) {
                    Settings settings = form_->settings();
                    set_setting(settings, key, value);
                    form_->set_settings(settings);
                    tabs_->setCurrentIndex(0);
                });
    }
    if (scenario_.name == "fight") {
        damage_ = new DamagePanel(session());
        add_panel(tr("Damage"), damage_);
    }
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addWidget(tabs_, 0, Qt::AlignLeft);
    for (Panel* one : panels_) {
        layout->addWidget(one, 1);
    }
    return column;
}

void WorkbenchView::add_panel(const QString& title, Panel* panel) {
    panels_.push_back(panel);
    tabs_->addTab(title);
    connect(panel, &Panel::supposed, this, [this](const QString& key) { form_->offer(key.toStdString()); });
    connect(panel, &Panel::answered, form_, &QuestionForm::clear_errors);
    connect(panel, &Panel::failed, this, [this, panel](const JobError& error) {
        if (form_->show_error(error.field, error.reason)) {
            panel->show_notice(tr("There is no answer until the marked field is corrected."), "muted");
        } else if (error.kind == JobError::Kind::Unsupported &&
                   session().game().support(scenario_.name) == Support::Unsupported) {
            panel->show_notice(
                tr("Farlook does not know this for %1. Choose an official release.").arg(qt(session().game().name())),
                "notice");
        } else if (error.kind == JobError::Kind::Unsupported && panel == answer_ && damage_ != nullptr) {
            show_panel(*damage_);
        } else {
            panel->show_notice(session().text(error.message.capitalized()), "error");
        }
    });
}

Panel& WorkbenchView::panel() const {
    return *shown_;
}

void WorkbenchView::show_panel(Panel& panel) {
    shown_ = &panel;
    for (Panel* one : panels_) {
        if (one != shown_) {
            one->withdraw();
        }
    }
    panel.show();
    panel.ask({&scenario_, &session().game(), form_->settings(), hero_});
}

void WorkbenchView::ask() {
    use_hero_->setVisible(session().hero() && !hero_);
    hero_note_->setVisible(session().hero().has_value());
    set_role(hero_note_, hero_ && hero_->game == session().game().id() ? "muted" : "notice");
    hero_note_->setText(tr("This is an example, and not the answer for your hero."));
    if (hero_) {
        hero_note_->setText(
            hero_->game == session().game().id()
                ? own_hero_note()
                : tr("Your hero plays %1, but this answer is for %2.").arg(qt(hero_->game), qt(session().game().id())));
    }
    show_panel(*panels_.at(static_cast<std::size_t>(tabs_->currentIndex())));
}

/// What was typed outlasts the turn for which it was meant, and must not pass for a fact about her.
QString WorkbenchView::own_hero_note() const {
    std::vector<Phrase> typed;
    for (const auto& setting : form_->settings()) {
        const Parameter* parameter = scenario_.find_parameter(setting.first);
        if (parameter != nullptr && !parameter->is_required()) {
            typed.push_back(parameter->title);
        }
    }
    return typed.empty() ? tr("This is for your hero, with all that she has. Letters stand for her items.")
                         : tr("This is for your hero, with what you set here: %1. Reset takes that back.")
                               .arg(session().text(Phrase::list(typed)));
}

void WorkbenchView::use_hero(bool wanted) {
    from_hero_ = wanted;
    hero_ = wanted && session().hero() ? std::make_shared<const Hero>(*session().hero()) : nullptr;
    form_->use_hero(hero_);
}

doc::Link WorkbenchView::link() const {
    return {scenario_.name, {}, doc::Link::To::Question, form_->settings()};
}

void WorkbenchView::save() {
    const QString suggested =
        session().text(question_caption(scenario_, form_->settings())) + " (" + qt(session().game().name()) + ')';
    const QString name =
        QInputDialog::getText(this, tr("Save question"), tr("Name"), QLineEdit::Normal, suggested).trimmed();
    if (!name.isEmpty() && !session().save_question(name, link()) &&
        confirm(this, tr("Replace the saved question %1?").arg(name))) {
        session().save_question(name, link(), true);
    }
}

void WorkbenchView::copy_command() {
    QStringList commands;
    for (const auto& words : panel().commands({&scenario_, &session().game(), form_->settings()})) {
        commands << qt(shell_command(words));
    }
    const QString command = commands.join("; ");
    QApplication::clipboard()->setText(command);
    session().say(tr("Copied: %1").arg(command));
}

QString WorkbenchView::title() const {
    // A scenario's name is English; its question is translated.
    return session().language().code == "en" ? qt(capitalized(replaced(scenario_.name, "-", " ")))
                                             : session().text(scenario_.question);
}

doc::Document WorkbenchView::document() const {
    return panel().document();
}

Place WorkbenchView::state() const {
    Place place = place_of(link());
    if (hero_) {
        place["from-hero"] = true;
    }
    if (tabs_->currentIndex() != 0) {
        place["panel"] = tabs_->currentIndex();
    }
    if (const auto& pinned = answer_->pinned()) {
        Place pin = place_of({scenario_.name, {}, doc::Link::To::Question, pinned->given});
        pin["game"] = qt(pinned->game->id());
        place["pinned"] = pin;
    }
    return place;
}

void WorkbenchView::restore(const Place& state) {
    const Place pin = state["pinned"].toObject();
    if (const Game* game = session().knowledge().find_game(pin["game"].toString().toStdString())) {
        answer_->set_pinned(Question{&scenario_, game, link_of(pin).given});
    }
    if (state["from-hero"].toBool()) {
        const Settings typed = link_of(state).given;
        use_hero(true);
        form_->set_settings(typed);
    }
    tabs_->setCurrentIndex(state["panel"].toInt());
    ask();
}

void WorkbenchView::resizeEvent(QResizeEvent* event) {
    View::resizeEvent(event);
    const bool wide = width() >= narrowest_with_two_columns;
    const int form_column_width = std::min(widest_form, width() / 3);
    columns_->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    for (QWidget* part : {static_cast<QWidget*>(form_), static_cast<QWidget*>(hero_note_)}) {
        part->setMinimumWidth(wide ? form_column_width : 0);
        part->setMaximumWidth(wide ? std::max(form_column_width, form_->minimumSizeHint().width()) : QWIDGETSIZE_MAX);
    }
}

} // namespace farlook::gui
