#include "app/gui/hero/hero_view.h"

#include "app/gui/common/document_view.h"
#include "app/gui/common/forms.h"
#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"
#include "app/gui/hero/hero_form.h"
#include "app/gui/hero/hero_shelf.h"
#include "app/gui/tools/paste_box.h"
#include "model/document/cells.h"
#include "model/hero/hero_document.h"
#include "model/hero/water/fall_in.h"
#include "model/hero/water/ways_across.h"
#include "model/question/choice_title.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/hero/saved_hero.h"
#include "model/reading/terminal/ttyrec.h"
#include "model/text/encoding.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace farlook::gui {

HeroView::HeroView(Session& session, const Place& place, QWidget* parent)
    : View(session, parent),
      hero_(CurrentHero::of(session)),
      job_(new Job(this)),
      pasted_(new PasteBox(session, largest_hero_text,
                           [&session](std::string_view bytes) {
                               return is_ttyrec(bytes) ? saved_hero(read_hero(session.knowledge(), bytes))
                                                       : decode_text(bytes).text;
                           })),
      notice_(make_label({}, "notice")),
      reports_(new QTabBar),
      site_(new QWidget),
      terrain_(new QComboBox),
      place_(new QComboBox),
      text_(new DocumentView(session, DocumentView::Look::Pane)) {
    notice_->setObjectName("hero-notice");
    auto* open = new QPushButton(QObject::tr("Open a file…"));
    QBoxLayout* column = make_view_layout(this, title());
    column->addWidget(new HeroShelf(session, hero_, open));
    column->addWidget(notice_);
    column->addWidget(make_error_label(session, hero_.job()));
    input_ = make_input();
    column->addWidget(make_side_by_side(make_reports(place), input_, 68), 1);
    setFocusProxy(pasted_);
    fade_while_busy(job_, text_);
    connect(open, &QPushButton::clicked, pasted_, &PasteBox::open_file);
    connect(job_, &Job::failed, this, [this] { text_->set_document({}); });
    // The report is out of date from the moment that the hero is being read again.
    connect(hero_.job(), &Job::busy_changed, this, [this](bool busy) {
        if (busy) {
            job_->cancel();
        }
    });
    fade_while_busy(hero_.job(), text_);
    connect(&session, &Session::hero_changed, this, &HeroView::show_hero);
    show_hero();
}

QTabWidget* HeroView::make_input() {
    pasted_->setAccessibleName(QObject::tr("Pasted text"));
    pasted_->setPlaceholderText(QObject::tr("Paste your inventory, your status lines or a whole dumplog here."));
    connect(pasted_, &QPlainTextEdit::textChanged, this, [this] { hero_.paste(pasted_->toPlainText().toStdString()); });
    auto* page = new QWidget;
    (new QVBoxLayout(page))->addWidget(pasted_);
    page->layout()->setContentsMargins(0, 10, 0, 0);
    auto* input = new QTabWidget;
    input->setObjectName("hero-input");
    input->addTab(page, QObject::tr("Pasted text"));
    input->addTab(new HeroForm(session(), hero_), QObject::tr("Details"));
    return input;
}

QWidget* HeroView::make_reports(const Place& place) {
    reports_->setObjectName("hero-reports");
    reports_->setAccessibleName(QObject::tr("Report"));
    reports_->setExpanding(false);
    reports_->setDrawBase(false);
    for (const QString& title :
         {QObject::tr("What was read"), QObject::tr("If I fall in"), QObject::tr("Ways across")}) {
        reports_->addTab(title);
    }
    reports_->setCurrentIndex(place["report"].toInt());
    terrain_->setObjectName("terrain");
    for (const char* name : {"moat", "pool", "water", "lava"}) {
        terrain_->addItem(session().text(choice_title(name)), name);
    }
    choose(terrain_, place["terrain"].toString());
    place_->setObjectName("place");
    for (const std::string& name : rules::place_parameter().choices) {
        place_->addItem(session().text(choice_title(name)), qt(name));
    }
    choose(place_, place["place"].toString());
    site_->setLayout(make_flow({labelled(QObject::tr("Terrain"), terrain_), labelled(QObject::tr("Place"), place_)}));
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(reports_, 0, Qt::AlignLeft);
    column->addWidget(make_rule());
    column->addSpacing(8);
    column->addWidget(site_);
    column->addWidget(make_error_label(session(), job_));
    column->addWidget(text_, 1);
    connect(reports_, &QTabBar::currentChanged, this, [this] {
        text_->set_document({});
        make_room();
        report();
    });
    connect(terrain_, &QComboBox::currentIndexChanged, this, &HeroView::report);
    connect(place_, &QComboBox::currentIndexChanged, this, [this] {
        if (place_->currentData() == "plane-of-water") {
            choose(terrain_, "water");
        }
        report();
    });
    return panel;
}

doc::Document HeroView::document() const {
    return job_->busy() || hero_.job()->busy() || !session().hero() ? doc::Document() : text_->shown();
}

Place HeroView::state() const {
    return {{"view", "hero"},
            {"report", reports_->currentIndex()},
            {"terrain", terrain_->currentData().toString()},
            {"place", place_->currentData().toString()}};
}

void HeroView::show_hero() {
    // A followed or saved hero's text is for programs.
    const bool is_for_reading = !session().hero() || !is_saved_hero(hero_.source().pasted);
    if (input_->isTabVisible(0) != is_for_reading) {
        input_->setTabVisible(0, is_for_reading);
        input_->setCurrentIndex(is_for_reading ? 0 : 1);
        make_room();
    }
    if (const QString text = qt(hero_.source().pasted); is_for_reading && text != pasted_->toPlainText()) {
        const QSignalBlocker quiet(pasted_);
        pasted_->setPlainText(text);
        pasted_->moveCursor(QTextCursor::End);
    }
    const CurrentHero::Reading& reading = hero_.reading();
    QStringList notes;
    if (const QString notice = hero_.why_unread(); !notice.isEmpty()) {
        notes << notice;
    }
    if (const Game* other = session().knowledge().find_game(reading.other_game)) {
        notes << QObject::tr("This text comes from %1, but the answers are for %2.")
                     .arg(qt(other->name()), qt(session().game().name()));
    }
    if (!reading.edited.unread.empty()) {
        notes << QObject::tr("Lines not understood: %1. The answers leave them out.").arg(reading.edited.unread.size());
    }
    for (const auto& [key, reason] : reading.refused_edits) {
        notes << reason;
    }
    notice_->setText("⚠ " + notes.join("\n⚠ "));
    notice_->setVisible(!notes.isEmpty());
    report();
}

void HeroView::resizeEvent(QResizeEvent* event) {
    View::resizeEvent(event);
    make_room();
}

/// Half a screen has no room for both a table of odds and the text that she pasted.
void HeroView::make_room() {
    const bool stacked = width() - layout()->contentsMargins().left() * 2 < narrowest_side_by_side;
    const bool gives_way =
        (stacked || !input_->isTabVisible(0)) && reports_->currentIndex() > 0 && !hero_.source().pasted.empty();
    input_->setVisible(!gives_way);
    setFocusProxy(gives_way || !input_->isTabVisible(0) ? static_cast<QWidget*>(text_) : pasted_);
}

void HeroView::report() {
    const int which = reports_->currentIndex();
    site_->setVisible(which > 0);
    if (hero_.job()->busy()) {
        return;
    }
    job_->start(
        [game = &session().game(), hero = hero_.reading().edited, which,
         terrain = terrain_->currentData().toString().toStdString(),
         place = place_->currentData().toString().toStdString()](Job::Flag) -> doc::Document {
            if (is_blank(hero) && (which > 0 || hero.unread.empty())) {
                return {{},
                        {},
                        {doc::paragraph(farlook::tr("Paste or describe your hero, and the answers appear here. Every "
                                                    "what-if question then starts from this hero."),
                                        doc::Style::Muted)}};
            }
            if (which == 0) {
                return hero_document(hero);
            }
            const bool is_unchosen = terrain == "moat" && place == "ordinary";
            const Site site = is_unchosen ? hero_site(*game, hero, "", "") : hero_site(*game, hero, terrain, place);
            return which == 1 ? fall_in_document(*game, hero, site) : ways_across_document(*game, hero, site);
        },
        [this](doc::Document document) { text_->set_document(std::move(document)); });
}

} // namespace farlook::gui
