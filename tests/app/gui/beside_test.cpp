#include "app/gui/beside/followed_game.h"
#include "data/store/hero_store.h"
#include "tests/app/gui/driver/driver.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QThread>

namespace farlook::gui {
namespace {

void copy_in_game(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    Driver::settle();
}

} // namespace

TEST_CASE("Ctrl+V answers a price for the hero whose status line was pasted before it") {
    const Driver driver;
    copy_in_game("Ada the Warrior St:18/50 Dx:14 Co:18 In:9 Wi:11 Ch:16 Lawful\nDlvl:5 $:310 HP:30(40) T:20311");
    driver.press("Ctrl+V");
    CHECK(driver.title() == "My hero");
    CHECK(driver.find<QLineEdit>("search").text().isEmpty());
    driver.press("Ctrl+T");
    driver.view().setFocus();
    copy_in_game("You see here a ruby potion (for sale, 150 zorkmids).");
    driver.press("Ctrl+V");
    CHECK_THAT(driver.text(), test::containing("Charisma 16"));
    CHECK_THAT(driver.text(), test::containing("full healing"));

    copy_in_game("Bo the Digger St:12 Dx:14 Co:18 In:9 Wi:11 Ch:8 Lawful");
    driver.press("Ctrl+V");
    CHECK(driver.session().hero().value_or(Hero{}).name == "Bo");
    CHECK(HeroStore(driver.path("heroes.db").toStdString()).names() == Words{"Ada"});
}

TEST_CASE("the clipboard is followed only when asked, and only for the game's text") {
    Driver driver;
    const std::string home = driver.title();
    copy_in_game("You see here a kobold corpse.");
    CHECK(driver.title() == home);
    driver.trigger("follow-clipboard");
    for (const char* other : {"apple", "My password is swordfish."}) {
        copy_in_game(other);
        CHECK(driver.title() == home);
    }
    copy_in_game("You see here a newt corpse.");
    CHECK(driver.title() == "If you eat the newt corpse");
    driver.restart();
    CHECK_THAT(file_content(driver.path("window.json")), !test::containing("swordfish"));
}

TEST_CASE("the window follows a growing recording, and keeps the hero of the game before") {
    const Driver driver;
    const auto recorded = [](const char* name) {
        return file_content(qt(test::source_path("tests/inputs/recordings/") + name));
    };
    const auto await = [&](int turn) {
        for (int tries = 0; tries < 500 && driver.session().hero().value_or(Hero{}).turn != turn; ++tries) {
            QThread::msleep(10);
            Driver::settle();
        }
        return driver.session().hero().value_or(Hero{}).name;
    };
    write_file(driver.path("game.ttyrec"), recorded("3.6.6-tty.ttyrec"));
    FollowedGame::of(driver.session()).follow_recording(driver.path("game.ttyrec"));
    CHECK(await(37) == "Ada");
    CHECK(driver.session().game().id() == "3.6.7");
    CHECK(driver.label("following") == "Following game.ttyrec");
    write_file(driver.path("game.ttyrec"), recorded("3.6.6-tty.ttyrec") + recorded("3.6.6-dec.ttyrec"));
    CHECK(await(17) == "Cleo");
    CHECK(HeroStore(driver.path("heroes.db").toStdString()).names() == Words{"Ada"});
}

} // namespace farlook::gui
