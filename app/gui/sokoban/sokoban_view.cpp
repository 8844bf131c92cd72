#include "app/gui/sokoban/sokoban_view.h"

#include "app/commands/solve_map.h"
#include "app/gui/beside/followed_game.h"
#include "app/gui/common/document_view.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "app/gui/tools/paste_box.h"
#include "model/dungeon/levels.h"
#include "model/sokoban/attempt_document.h"
#include "model/text/encoding.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>
#include <QSplitter>
#include <QTimer>

#include <utility>

namespace farlook::gui {

SokobanView::SokobanView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      job_(new Job(this)),
      layout_(new QComboBox),
      flip_(new QComboBox),
      paste_(new PasteBox(session, sokoban::largest_paste,
                          [](std::string_view bytes) { return decode_text(bytes).text; })),
      bar_(new QProgressBar),
      stop_(new QPushButton),
      status_(make_label({}, "muted")),
      back_(new QPushButton(QObject::tr("Previous push"))),
      next_(new QPushButton(QObject::tr("Next push"))),
      step_(new QSlider(Qt::Horizontal)),
      board_(new DocumentView(session, DocumentView::Look::Pane)),
      ticker_(new QTimer(this)),
      stored_step_(place["step"].toInt()) {
    layout_->setObjectName("layout");
    layout_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    flip_->setObjectName("flip");
    flip_->addItem(QObject::tr("Not flipped"), "none");
    flip_->addItem(QObject::tr("Left to right"), "horizontal");
    flip_->addItem(QObject::tr("Top to bottom"), "vertical");
    flip_->addItem(QObject::tr("Both ways"), "both");
    paste_->setPlaceholderText(QObject::tr("Paste the game's screen to go on from where you stand."));
    paste_->setPlainText(place["draft"].toString());
    const FollowedGame& followed = FollowedGame::of(session);
    if (const QString screen = followed.screen(); !place.contains("just-pasted") && screen != paste_->toPlainText() &&
                                                  sokoban::shows_level(session.game(), screen.toStdString())) {
        paste_->setPlainText(screen);
        stored_step_ = 0;
    }
    auto* take = new QPushButton(QObject::tr("Solve from where I stand"));
    take->setObjectName("take-screen");
    connect(take, &QPushButton::clicked, this, [this, &followed] { paste_->setPlainText(followed.screen()); });
    connect(&followed, &FollowedGame::source_changed, take,
            [take, &followed] { take->setHidden(followed.source().isEmpty()); });
    bar_->setTextVisible(false);
    bar_->setAccessibleName(QObject::tr("Working…"));
    stop_->setObjectName("stop");
    status_->setObjectName("status");
    next_->setObjectName("next");
    set_role(next_, "primary");
    step_->setObjectName("step");
    step_->setAccessibleName(QObject::tr("Step"));
    for (QWidget* widget : std::initializer_list<QWidget*>{board_, back_, next_, step_}) {
        widget->installEventFilter(this);
    }

    auto* input = new QWidget;
    auto* choices = new QVBoxLayout(input);
    choices->setContentsMargins({});
    choices->addLayout(
        make_flow({labelled(QObject::tr("Level"), layout_), labelled(QObject::tr("Flipped"), flip_), take}));
    take->setHidden(followed.source().isEmpty());
    choices->addWidget(labelled(QObject::tr("Your screen"), paste_), 1);

    auto* output = new QWidget;
    auto* solution = new QVBoxLayout(output);
    solution->setContentsMargins({});
    auto* stepping = new QHBoxLayout;
    stepping->addWidget(back_);
    stepping->addWidget(next_);
    stepping->addWidget(step_, 1);
    stepping->addWidget(bar_, 1);
    stepping->addWidget(stop_, 0, Qt::AlignLeft);
    solution->addLayout(stepping);
    solution->addWidget(status_);
    solution->addWidget(make_error_label(session, job_));
    solution->addWidget(board_, 1);
    make_view_layout(this, title())->addWidget(make_side_by_side(output, input, 72), 1);
    setFocusProxy(board_);

    list_levels(place["layout"].toString(), place["flip"].toString());
    connect(layout_, &QComboBox::activated, this, &SokobanView::solve);
    connect(flip_, &QComboBox::activated, this, &SokobanView::solve);
    connect(paste_, &QPlainTextEdit::textChanged, this, &SokobanView::solve);
    connect(&session, &Session::game_changed, this, [this] {
        list_levels(layout_->currentData().toString(), flip_->currentData().toString());
        solve();
    });
    connect(back_, &QPushButton::clicked, this, [this] { step_->setValue(step_->value() - 1); });
    connect(next_, &QPushButton::clicked, this, [this] { step_->setValue(step_->value() + 1); });
    connect(step_, &QSlider::valueChanged, this, &SokobanView::show_step);
    connect(stop_, &QPushButton::clicked, this, [this] {
        stopped_ = job_->busy();
        stopped_ ? job_->cancel() : solve();
    });
    connect(ticker_, &QTimer::timeout, this, &SokobanView::show_progress);
    connect(job_, &Job::busy_changed, this, &SokobanView::show_progress);
    solve();
}

doc::Document SokobanView::document() const {
    return attempt_ ? sokoban::attempt_document(*attempt_) : doc::Document();
}

Place SokobanView::state() const {
    return {{"view", "sokoban-solver"},
            {"layout", layout_->currentData().toString()},
            {"flip", flip_->currentData().toString()},
            {"step", attempt_ ? step_->value() : stored_step_},
            {"draft", paste_->toPlainText()}};
}

bool SokobanView::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    const int now = step_->value();
    std::map<int, int> targets{{Qt::Key_Right, now + 1},
                               {Qt::Key_Left, now - 1},
                               {Qt::Key_Backspace, now - 1},
                               {Qt::Key_Home, 0},
                               {Qt::Key_End, step_->maximum()}};
    if (watched != back_) {
        targets[Qt::Key_Space] = now + 1;
    }
    const auto target = targets.find(key->key());
    if (target != targets.end()) {
        step_->setValue(target->second);
    }
    return target != targets.end();
}

void SokobanView::list_levels(const QString& layout, const QString& flip) {
    const Game& game = session().game();
    layout_->clear();
    bool flips = false;
    for (const LevelLayout* each : sokoban::all_layouts(game)) {
        layout_->addItem(session().text(dungeon::layout_title(game, *each)), qt(each->name));
        flips = dungeon::possible_flips(*each).size() > 1;
    }
    choose(layout_, layout);
    choose(flip_, flips ? flip : "none");
    flip_->parentWidget()->setVisible(flips);
}

void SokobanView::solve() {
    const bool pasted = !paste_->toPlainText().trimmed().isEmpty();
    layout_->setEnabled(!pasted);
    flip_->setEnabled(!pasted);
    stopped_ = false;
    percent_ = std::make_shared<std::atomic<int>>();
    show_attempt({});
    job_->start(
        [game = &session().game(), name = layout_->currentData().toString().toStdString(),
         flip = flip_->currentData().toString().toStdString(), pasted, paste = paste_->bytes(),
         percent = percent_](Job::Flag cancelled) {
            const auto from_start = [&] {
                const LevelLayout& layout = dungeon::layout_named(*game, name);
                return sokoban::starting_problem({*game, layout}, dungeon::flips_named(*game, layout, flip));
            };
            return sokoban::attempt(pasted ? sokoban::pasted_problem(*game, nullptr, paste) : from_start(),
                                    commands::stored_start_solutions(), [&](const sokoban::Progress& progress) {
                                        *percent = static_cast<int>(100 * progress.spent / progress.budget);
                                        return !*cancelled;
                                    });
        },
        [this](sokoban::Attempt attempt) { show_attempt(std::move(attempt)); });
}

void SokobanView::show_attempt(std::optional<sokoban::Attempt> attempt) {
    attempt_ = std::move(attempt);
    const QSignalBlocker quiet(step_);
    step_->setRange(0, attempt_ ? static_cast<int>(attempt_->steps.size()) : 0);
    if (attempt_) {
        const sokoban::Problem& problem = attempt_->problem;
        choose(layout_, qt(problem.level.layout->name));
        flip_->setCurrentIndex((problem.flips.horizontal ? 1 : 0) + (problem.flips.vertical ? 2 : 0));
        step_->setValue(std::exchange(stored_step_, 0));
    }
    show_step();
    show_progress();
}

void SokobanView::show_step() {
    board_->set_document(attempt_ ? sokoban::step_document(*attempt_, static_cast<std::size_t>(step_->value()))
                                  : doc::Document());
}

void SokobanView::show_progress() {
    const bool busy = job_->busy();
    const bool solved = step_->maximum() > 0;
    for (QWidget* widget : std::initializer_list<QWidget*>{back_, next_, step_}) {
        widget->setVisible(solved);
    }
    bar_->setVisible(busy);
    bar_->setValue(*percent_);
    stop_->setVisible(busy || stopped_);
    stop_->setText(busy ? QObject::tr("Cancel") : QObject::tr("Solve"));
    status_->setText(busy       ? QObject::tr("Searching. Budget used: %1%").arg(percent_->load())
                     : stopped_ ? QObject::tr("Cancelled. The position may still be solvable.")
                     : solved   ? QObject::tr("Space or → goes to the next push, and ← back.")
                                : QString());
    status_->setVisible(!status_->text().isEmpty());
    busy ? ticker_->start(100) : ticker_->stop();
}

} // namespace farlook::gui
