#include "app/gui/beside/followed_game.h"
#include "data/store/hero_store.h"
#include "model/text/strings.h"
#include "tests/app/gui/driver/driver.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QThread>

namespace farlook::gui {
namespace {

void copy_in_game(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    Driver::settle();
}

QString sokoban_screen() {
    return qt(file_content(qt(test::source_path("tests/inputs/screens/sokoban.txt"))));
}

/// From a recording that begins in mid-game.
void follow_screen(const Driver& driver, const QString& screen) {
    const std::string output = "\x1B[H\x1B[2J" + replaced(screen.toStdString(), "\n", "\r\n") + "\x1B[10;10H";
    std::string header(12, '\0');
    header[3] = 'P';
    header[8] = static_cast<char>(output.size() % 256);
    header[9] = static_cast<char>(output.size() / 256);
    write_file(driver.path("game.ttyrec"), header + output);
    FollowedGame::of(driver.session()).follow_recording(driver.path("game.ttyrec"));
    while (!driver.session().hero() && !FollowedGame::of(driver.session()).source().isEmpty()) {
        Driver::settle();
    }
}

} // namespace

TEST_CASE("Ctrl+V in a field answers the game's text, and fills in any other") {
    const Driver driver;
    driver.trigger("open-notebook");
    copy_in_game("ruby potion is acid");
    driver.press("Ctrl+V");
    CHECK(driver.find<QLineEdit>("note").text() == "ruby potion is acid");
    copy_in_game("You see here a newt corpse.");
    driver.press("Ctrl+V");
    CHECK(driver.title() == "If you eat the newt corpse");
    driver.trigger("open-notebook");
    CHECK(driver.find<QLineEdit>("note").text() == "ruby potion is acid");
}

TEST_CASE("the dungeon overview starts from the levels in her notebook") {
    const Driver driver;
    driver.trigger("open-notebook");
    driver.fill("note", "found the Oracle on level 7");
    driver.press("Return");
    driver.trigger("open-dungeon");
    CHECK(driver.find<QLineEdit>("known").text() == "oracle 7");
}

TEST_CASE("a question that is searched for is about her hero, and a page that is copied is not") {
    const Driver driver;
    copy_in_game("Ada the Warrior St:18/50 Dx:14 Co:18 In:9 Wi:11 Ch:16 Lawful\nDlvl:5 $:310 HP:30(40) AC:3 T:20311");
    driver.press("Ctrl+V");
    driver.go("fight newt");
    CHECK(driver.label("hero-note").starts_with("This is for your hero"));
    driver.go("newt");
    CHECK_THAT(driver.text(), test::containing("30 hit points"));
    driver.trigger("copy-mediawiki");
    CHECK_THAT(Driver::clipboard(), test::containing("newt") && !test::containing("30 hit points"));
}

TEST_CASE("a game joined midway is asked about, and its Sokoban level is solved, followed or pasted") {
    const Driver driver;
    FollowedGame& followed = FollowedGame::of(driver.session());
    follow_screen(driver, sokoban_screen());
    CHECK_THAT(driver.label("hero-strip"), test::containing("Are you playing NetHack 5.0.0?"));
    followed.correct_game(driver.session().knowledge().game("3.6.7"));
    Driver::settle();
    CHECK_THAT(driver.label("hero-strip"), !test::containing("Are you playing"));
    CHECK(driver.session().game().id() == "3.6.7");

    driver.trigger("open-hero");
    CHECK_FALSE(driver.find<QWidget>("paste").isVisible());
    driver.trigger("open-sokoban-solver");
    CHECK_THAT(driver.find<QPlainTextEdit>("paste").toPlainText().toStdString(), test::containing("|^-----@`...|"));

    driver.trigger("go-home");
    copy_in_game(sokoban_screen());
    driver.press("Ctrl+V");
    CHECK(driver.title() == "Sokoban solver");
    CHECK(followed.source() == "game.ttyrec");
}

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
