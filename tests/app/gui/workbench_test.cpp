#include "app/gui/workbench/sweep_panel.h"
#include "model/reading/hero/read_hero.h"
#include "model/rules/catalogue.h"
#include "tests/app/gui/driver/driver.h"
#include "tests/support/catch.h"

#include <QAbstractButton>
#include <QChartView>
#include <QComboBox>
#include <QCompleter>
#include <QInputDialog>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTableWidget>
#include <QTimer>
#include <QTreeWidget>

namespace farlook::gui {
namespace {

void open_question(const Driver& user, const std::string& scenario, const Settings& given = {}) {
    user.session().open(doc::Link{scenario, {}, doc::Link::To::Question, given});
    Driver::settle();
}

void choose_panel(const Driver& user, int index) {
    auto& tabs = user.find<QTabBar>("workbench-tabs");
    user.click(tabs, tabs.tabRect(index).center());
}

void set_number(const Driver& user, const QString& key, int value) {
    user.find<QSpinBox>(key).setValue(value);
    Driver::settle();
}

TEST_CASE("an answer comes with its reason and source line, and copies as a command") {
    const Driver user;
    open_question(user, "enchant-armor", {{"item", "+4 gray dragon scales"}});
    CHECK_THAT(user.label("verdict"), test::containing("evaporates: 75% (3/4)"));
    CHECK_FALSE(user.find<QTreeWidget>("explanation").findItems("src/read.c:", Qt::MatchStartsWith, 1).isEmpty());
    user.choose_item("scroll", "blessed");
    user.click("copy-command");
    CHECK(Driver::clipboard() == "farlook ask enchant-armor 'item=+4 gray dragon scales' scroll=blessed --game 5.0.0");
}

TEST_CASE("melee-attack ranks her weapons, and copies that as a command") {
    const Driver user;
    open_question(user, "melee-attack", {{"monster", "vampire"}, {"weapon", "mace"}, {"carrying", "silver saber"}});
    choose_panel(user, 2);
    const doc::Document ranking = user.view().document();
    REQUIRE_FALSE(ranking.blocks.empty());
    CHECK(std::get<std::string>(std::get<doc::Table>(ranking.blocks.front()).rows.at(0).cells.at(0).value) ==
          "silver saber");
    user.click("copy-command");
    CHECK_THAT(Driver::clipboard(), test::containing("farlook weapons monster=vampire weapon=mace"));
}

TEST_CASE("a fight's damage copies as the two questions that give it") {
    const Driver user;
    open_question(user, "fight", {{"monster", "jackal"}, {"turns", "3"}});
    choose_panel(user, user.find<QTabBar>("workbench-tabs").count() - 1);
    user.click("copy-command");
    CHECK(Driver::clipboard() == "farlook ask melee-attack monster=jackal --game 5.0.0; "
                                 "farlook ask monster-attack monster=jackal --game 5.0.0");
}

TEST_CASE("a fight that cannot be followed shows a round each way in its place") {
    const Driver user;
    open_question(user, "fight", {{"monster", "kobold shaman"}, {"turns", "2"}});
    CHECK_THAT(user.label("objection"), test::containing("since it casts spells"));
    user.click("copy-command");
    CHECK_THAT(Driver::clipboard(), test::containing("; farlook ask monster-spell"));
    user.fill("monster", "jackal");
    CHECK_THAT(user.label("verdict"), test::containing("you kill it"));
}

TEST_CASE("other gear is shown beside the gear that she has now") {
    const Driver user;
    user.session().set_hero(read_hero(user.session().knowledge(), "a - an uncursed +0 dagger (weapon in hand)\n"));
    Driver::settle();
    open_question(user, "melee-attack");
    user.fill("monster", "troll");
    user.fill("weapon", "+5 long sword");
    CHECK_THAT(user.label("compared-damage"), test::containing("present gear: mean 0.8, so this is"));
}

TEST_CASE("bad input is shown beside its field, with no old answer, and other fields keep their values") {
    const Driver user;
    open_question(user, "enchant-armor");
    set_number(user, "times", 3);
    user.fill("item", "+4 gary dragn scales");
    CHECK_THAT(user.label("error-item"), test::containing("gray dragon scales"));
    CHECK(user.label("verdict").empty());
    CHECK(user.view().document().blocks.empty());
    CHECK(user.find<QSpinBox>("times").value() == 3);
    user.fill("item", "+4 gray dragon scales");
    CHECK(user.label("error-item").empty());
    CHECK_FALSE(user.label("verdict").empty());

    open_question(user, "push-boulder", {{"luck", "40"}});
    CHECK_THAT(user.label("error-luck"), test::containing("nearest is 13"));
    user.session().set_game(user.session().knowledge().game("slashem"));
    Driver::settle();
    CHECK_THAT(user.label("notice"), test::containing("does not know this for SLASH'EM"));
}

TEST_CASE("a default that a variant lacks gives way to the variant's own") {
    const Driver user;
    open_question(user, "enchant-armor");
    for (const auto& [id, role] : {std::pair{"fourk", "archeologist"}, std::pair{"5.0.0", "valkyrie"}}) {
        user.session().set_game(user.session().knowledge().game(id));
        Driver::settle();
        CHECK(user.find<QComboBox>("role").currentText().toLower().toStdString() == role);
        CHECK(user.label("error-role").empty());
    }
}

TEST_CASE("completing a name keeps the words before it") {
    const Driver user;
    open_question(user, "enchant-armor");
    user.fill("item", "blessed +2 cornu");
    QCompleter& completer = *user.find<QLineEdit>("item").completer();
    completer.setCompletionPrefix("blessed +2 cornu");
    CHECK(completer.currentCompletion().toStdString() == "blessed +2 cornuthaum");
}

TEST_CASE("a pinned answer stands beside another game's, and outlasts the run") {
    Driver user;
    open_question(user, "cockatrice-hiss", {{"when", "2026-12-09T12:00"}, {"carrying", "lizard corpse"}});
    user.click("pin");
    user.session().set_game(user.session().knowledge().game("3.6.7"));
    user.restart();
    CHECK(user.label("chance-stoning") == "1/30 (3.33%)");
    CHECK(user.label("pinned-stoning") == "1/3 (33.3%)");
    CHECK_THAT(user.text(), test::containing("(fatal)"));
}

TEST_CASE("a sweep is a chart or a heat table, and saves as PNG") {
    const Driver user;
    open_question(user, "enchant-armor", {{"item", "+0 plate mail"}});
    choose_panel(user, 1);
    CHECK_FALSE(user.find<QChartView>("sweep-picture").chart()->series().isEmpty());
    CHECK_FALSE(QImage::fromData(user.find<SweepPanel>().png(), "PNG").isNull());
    user.choose_item("second-axis", "Scroll");
    CHECK(user.find<QTableWidget>("sweep-picture").item(4, 0)->text().toStdString() == "75%");
    CHECK_FALSE(QImage::fromData(user.find<SweepPanel>().png(), "PNG").isNull());
    user.fill("first-axis-range", "9..1");
    CHECK_THAT(user.text(), test::containing("LOW..HIGH"));
}

TEST_CASE("the workbench finds how many tries are needed") {
    const Driver user;
    open_question(user, "rub-lamp");
    choose_panel(user, 2);
    user.choose_item("threshold-event", qt(scenario_named("rub-lamp").event("djinni").title.english()));
    CHECK_THAT(user.label("threshold-verdict"), test::containing(": 8."));
}

TEST_CASE("a form starts from the hero, and an unknown curse status gives each case") {
    const Driver user;
    Hero hero;
    hero.game = "5.0.0";
    hero.luck = 7;
    user.session().set_hero(hero);
    open_question(user, "wet-item");
    CHECK(user.find<QSpinBox>("luck").value() == 7);
    CHECK_THAT(user.label("hero-note"), test::containing("your hero"));

    open_question(user, "rub-lamp", {{"item", "f - a magic lamp"}});
    CHECK_THAT(user.text(), test::containing("blessed") && test::containing("uncursed"));
    CHECK(user.label("verdict").empty());
}

TEST_CASE("a fight names her items' letters, and shows the damage each way") {
    const Driver user;
    user.session().set_hero(read_hero(user.session().knowledge(), "a - a blessed +2 long sword (weapon in hand)\n"));
    open_question(user, "fight");
    CHECK_THAT(user.label("items-weapon"), test::containing("a – blessed +2 long sword"));
    choose_panel(user, 3);
    const QList<QWidget*> charts = user.view().findChildren<QWidget*>("histogram");
    CHECK(std::count_if(charts.begin(), charts.end(), [](const QWidget* chart) { return chart->isVisible(); }) == 2);
}

TEST_CASE("a question is saved under a name") {
    const Driver user;
    open_question(user, "kelp", {{"terrain", "moat"}});
    QTimer::singleShot(0, &user.window(), [&] {
        auto& dialog = user.find<QInputDialog>();
        dialog.setTextValue("Kelp in moats");
        dialog.accept();
    });
    user.find<QAbstractButton>("save-question").click();
    REQUIRE(user.session().saved_questions().size() == 1);
    CHECK(link_of(user.session().saved_questions().front().place).given == Settings{{"terrain", "moat"}});
}

TEST_CASE("every question opens with an answer and a sweep") {
    const Driver user;
    for (const Scenario& scenario : all_scenarios()) {
        INFO(scenario.name);
        open_question(user, scenario.name);
        CHECK_FALSE(user.label("verdict").empty());
        choose_panel(user, 1);
        INFO(user.text());
        CHECK_FALSE(user.view().document().blocks.empty());
    }
}

} // namespace
} // namespace farlook::gui
