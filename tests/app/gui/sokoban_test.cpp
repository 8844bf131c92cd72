#include "tests/app/gui/driver/driver.h"
#include "tests/support/catch.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace farlook::gui {

namespace {

constexpr const char* pasted_sokoban = "-------- ------\n"
                                       "|<|>...---....|\n"
                                       "|^--.00....0..|\n"
                                       "|^||..00|.0.0.|\n"
                                       "|^||@...|.....|\n"
                                       "|^|------0-----\n"
                                       "|^|    |......|\n"
                                       "|^------......|\n"
                                       "|..^^^^0000...|\n"
                                       "|..-----......|\n"
                                       "----   --------\n";

} // namespace

TEST_CASE("a Sokoban solution is stepped through by keyboard, and the place is kept") {
    Driver user;
    user.trigger("open-sokoban-solver");
    CHECK_THAT(user.text(), Catch::Contains("Step 1 of"));
    user.press("Space");
    user.press("Right");
    user.press("Right");
    user.press("Left");
    CHECK_THAT(user.text(), Catch::Contains("Step 3 of"));
    user.restart();
    CHECK_THAT(user.text(), Catch::Contains("Step 3 of"));
    user.view().setFocus();
    user.press("End");
    CHECK_THAT(user.text(), Catch::Contains("Solved."));
}

TEST_CASE("a pasted Sokoban screen is recognised, and its search can be cancelled") {
    Driver user;
    user.choose_item("game", "NetHack 3.6.7");
    user.trigger("open-sokoban-solver");
    user.find<QPlainTextEdit>("paste").setPlainText(pasted_sokoban);
    user.find<QPushButton>("stop").click();
    Driver::settle();
    CHECK_THAT(user.label("status"), Catch::Contains("Cancelled"));
    user.click("stop");
    CHECK_THAT(user.text(), Catch::Contains("level 1, layout 2") && Catch::Contains("Step 1 of"));

    user.find<QPlainTextEdit>("paste").setPlainText("a - an apple");
    Driver::settle();
    CHECK_THAT(user.text(), Catch::Contains("no Sokoban level") && !Catch::Contains("Step 1"));
}

} // namespace farlook::gui
