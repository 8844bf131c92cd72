#include "app/gui/hero/current_hero.h"
#include "tests/app/gui/driver/driver.h"
#include "tests/support/catch.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

namespace farlook::gui {
namespace {

void be_ada(const Driver& driver) {
    CurrentHero::of(driver.session())
        .paste("f - a ruby potion\nk - a lizard corpse\nm - an uncursed unicorn horn\n\n"
               "Ada the Fighter St:17 Dx:12 Co:18 In:8 Wi:9 Ch:12 Lawful\n"
               "Dlvl:9 $:44 HP:51(70) Pw:9(9) AC:6 Xp:7/702 T:4120 Stone");
    Driver::settle();
}

} // namespace

TEST_CASE("the strip asks for her last prayer, and one key shows her cures") {
    const Driver driver;
    CHECK(driver.label("hero-strip").empty());
    be_ada(driver);
    CHECK_THAT(driver.label("hero-strip"), test::containing("turning to stone"));
    CHECK_THAT(driver.label("hero-strip"), test::containing("your last prayer"));
    emit driver.find<QLabel>("hero-strip").linkActivated("set:last-prayer");
    driver.find<QLineEdit>("strip-value").setText("4000");
    emit driver.find<QLineEdit>("strip-value").returnPressed();
    Driver::settle();
    CHECK_THAT(driver.label("hero-strip"), test::containing("95% from turn"));
    driver.trigger("open-trouble");
    CHECK_THAT(driver.text(), test::containing("Best: eat the lizard corpse (k)."));
}

TEST_CASE("the notebook takes a pasted price and a typed note, undoes a removal, and outlasts the run") {
    Driver driver;
    be_ada(driver);
    const auto kinds_left = [&] { return driver.session().hero().value().inventory.front().line.candidates.size(); };
    const std::size_t all = kinds_left();
    QGuiApplication::clipboard()->setText("You see here a ruby potion (for sale, 300 zorkmids).");
    driver.trigger("paste-anything");
    const std::size_t priced = kinds_left();
    CHECK(priced < all);

    driver.trigger("open-notebook");
    driver.fill("note", "ruby potion is not paralysis");
    emit driver.find<QLineEdit>("note").returnPressed();
    Driver::settle();
    CHECK(kinds_left() == priced - 1);
    driver.find<QListWidget>("notes").setCurrentRow(1);
    driver.click("remove-note");
    CHECK(kinds_left() == all - 1);
    driver.trigger("open-trouble");
    driver.trigger("open-notebook");
    driver.click("undo-note");
    CHECK(kinds_left() == priced - 1);
    driver.restart();
    CHECK(kinds_left() == priced - 1);
}

TEST_CASE("another hero's notes cannot be undone") {
    const Driver driver;
    be_ada(driver);
    driver.trigger("open-notebook");
    driver.fill("note", "prayed");
    emit driver.find<QLineEdit>("note").returnPressed();
    Driver::settle();
    CHECK(driver.find<QPushButton>("undo-note").isEnabled());
    CurrentHero::of(driver.session()).set_source({.pasted = "Bob the Digger St:17 Lawful\nDlvl:1 HP:9(9) T:5000"});
    Driver::settle();
    CHECK_FALSE(driver.find<QPushButton>("undo-note").isEnabled());
}

TEST_CASE("a trouble that she named is kept when she leaves the view") {
    const Driver driver;
    be_ada(driver);
    driver.trigger("open-trouble");
    driver.find<QComboBox>("also").setCurrentIndex(2);
    driver.trigger("open-notebook");
    driver.trigger("open-trouble");
    CHECK(driver.find<QComboBox>("also").currentIndex() == 2);
}

TEST_CASE("a paste is answered under an open list of completions") {
    const Driver driver;
    driver.session().open(Place{{"view", "question"}, {"name", "eat-corpse"}});
    Driver::settle();
    auto& field = driver.find<QLineEdit>("monster");
    field.setFocus();
    field.completer()->complete();
    REQUIRE(field.completer()->popup()->isVisible());
    QGuiApplication::clipboard()->setText("You see here a ruby potion (for sale, 300 zorkmids).");
    QTest::keyClick(field.completer()->popup(), Qt::Key_V, Qt::ControlModifier);
    Driver::settle();
    CHECK_THAT(driver.text(), test::containing("paralysis"));
}

} // namespace farlook::gui
