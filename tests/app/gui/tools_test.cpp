#include "app/gui/common/document_view.h"
#include "app/gui/hero/current_hero.h"
#include "app/gui/tools/paste_box.h"
#include "data/store/hero_store.h"
#include "data/store/sqlite.h"
#include "model/text/errors.h"
#include "tests/app/gui/driver/driver.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTableWidget>
#include <QTextBrowser>
#include <QTreeWidget>

namespace farlook::gui {

using test::containing;

namespace {

void paste_text(const Driver& user, const std::string& text) {
    QApplication::clipboard()->setText(qt(text));
    user.find<QWidget>("paste").setFocus();
    user.press("Ctrl+End");
    user.press("Ctrl+V");
}

} // namespace

TEST_CASE("a hero is pasted, corrected, asked about, saved and brought back") {
    Driver user;
    user.choose_item("game", "NetHack 3.6.7");
    user.trigger("open-hero");
    paste_text(user, "Scrolls\na - an uncursed scroll of identify\nb - a flurble of zot\n");
    REQUIRE(user.session().hero());
    CHECK(user.session().hero()->inventory.size() == 1);
    CHECK_THAT(user.label("hero-notice"), containing("not understood: 1"));
    CHECK_THAT(user.text(), containing("flurble of zot"));

    user.find<QTabWidget>("hero-input").setCurrentIndex(1);
    user.find<QTabBar>("hero-reports").setCurrentIndex(1);
    user.fill("hero-luck", "99");
    CHECK_THAT(user.label("error-luck"), containing("13"));
    user.fill("hero-luck", "0");
    CHECK(user.label("error-luck").empty());
    // Luck + 5 in 20 keeps it dry.
    CHECK_THAT(user.text(), containing("3/4"));
    user.fill("hero-luck", "10");
    CHECK_THAT(user.text(), containing("1/4"));
    user.find<QTabBar>("hero-reports").setCurrentIndex(2);
    Driver::settle();
    CHECK_THAT(user.text(), containing("evitat"));

    user.fill("hero-names", "Ada's <first>");
    user.click("save-hero");
    user.click("new-hero");
    CHECK(!user.session().hero());
    user.restart();
    user.choose_item("hero-names", "Ada's <first>");
    REQUIRE(user.session().hero());
    CHECK(user.session().hero()->luck == 10);
    user.go("newt");
    user.restart();
    REQUIRE(user.session().hero());
    CHECK(user.session().hero()->inventory.size() == 1);
}

TEST_CASE("the hero's details leave room to type") {
    const Driver user;
    user.trigger("open-hero");
    user.find<QTabWidget>("hero-input").setCurrentIndex(1);
    Driver::settle();
    const auto& box = user.find<QLineEdit>("hero-role");
    CHECK(box.visibleRegion().boundingRect().width() > box.fontMetrics().horizontalAdvance("archeologist"));
}

TEST_CASE("newly pasted status replaces an older correction, and reaches the prices") {
    const Driver user;
    user.trigger("open-hero");
    user.find<QTabWidget>("hero-input").setCurrentIndex(1);
    user.fill("hero-charisma", "18");
    user.find<QTabWidget>("hero-input").setCurrentIndex(0);
    paste_text(user, "Ada the Stripling  St:18 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful\n");
    CHECK(user.session().hero()->charisma == 7);
    user.trigger("open-prices");
    CHECK(user.find<QSpinBox>("charisma").value() == 7);
}

TEST_CASE("a tool keeps what was entered in it") {
    const Driver user;
    user.trigger("open-prices");
    user.fill("buy", "133");
    user.go("newt");
    user.trigger("open-prices");
    CHECK(user.find<QLineEdit>("buy").text() == "133");
}

TEST_CASE("a question keeps what was entered in it, but an example never stands in for her hero") {
    const Driver user;
    const auto open = [&](const char* name) {
        user.session().open(Place{{"view", "question"}, {"name", name}});
        Driver::settle();
    };
    const auto leave_and_return = [&] {
        open("pray");
        open("eat-corpse");
        return user.find<QLineEdit>("monster").text();
    };
    open("eat-corpse");
    user.fill("monster", "kobold");
    CHECK(leave_and_return() == "kobold");

    CurrentHero::of(user.session()).paste("Dlvl:9 $:0 HP:51(70) Pw:9(9) AC:6 Xp:7/702 T:4120");
    leave_and_return();
    CHECK(user.label("hero-note").starts_with("This is for your hero"));
    user.fill("monster", "newt");
    CHECK(leave_and_return() == "newt");
    CHECK(user.label("hero-note").starts_with("This is for your hero"));
}

TEST_CASE("at half width, search results take the page's place until one is chosen") {
    const Driver user;
    user.window().resize(640, 800);
    user.fill("search", "newt");
    CHECK(!user.view().isVisible());
    CHECK(user.find<QWidget>("results").width() > 600);
    user.press("Return");
    CHECK(user.title() == "newt");
    CHECK(user.view().isVisible());
    CHECK(user.view().width() == 640);
}

TEST_CASE("an unknown item is tried in the window") {
    const Driver user;
    user.session().open(Place{{"view", "try"}});
    Driver::settle();
    user.fill("item", "uncursed oval amulet");
    CHECK_THAT(user.text(), containing("If you put it on: death 0%"));
    user.fill("item", "apple");
    CHECK_THAT(user.text(), containing("marked field"));
}

TEST_CASE("a damaged, newer or foreign file of heroes is kept") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("heroes.db");
    const HeroStore store(path.toStdString());
    const StoredHero hero{"Ada", "3.6.7", "a - a dagger", {{"luck", "3"}}};
    const auto run = [&](const char* statement) {
        sqlite::Connection::to_file(path.toStdString(), sqlite::Connection::Access::Write).execute(statement);
    };
    CHECK(store.names().empty());
    SECTION("damaged") {
        write_file(path, std::string(2000, 'x'));
    }
    SECTION("newer") {
        store.save(hero);
        CHECK(store.load("Ada") == hero);
        run("PRAGMA user_version = 2");
    }
    SECTION("foreign") {
        run("CREATE TABLE other (x)");
    }
    const std::string before = file_content(path);
    CHECK_THROWS_WITH(store.save(hero), containing("left as it is"));
    CHECK_THROWS_AS(store.names(), BadInput);
    CHECK(file_content(path) == before);
}

TEST_CASE("a price names its candidates, and a bad one marks its field") {
    const Driver user;
    user.trigger("open-prices");
    user.type("20");
    CHECK_THAT(user.text(), containing("scroll of identify"));
    CHECK_THAT(user.text(), !containing("genocide"));
    user.fill("known", "scroll of idnetify");
    CHECK_THAT(user.label("error"), containing("identify"));
    CHECK(user.find<QLineEdit>("known").property("role") == "invalid");
    CHECK(user.find<QLineEdit>("buy").text() == "20");
    CHECK(user.view().document().blocks.empty());
}

TEST_CASE("the calendar turns its months, names its days in words and checks the zone") {
    const Driver user;
    user.session().open(Place{{"view", "calendar"}, {"month", "2026-10-01"}});
    Driver::settle();
    user.click("next-month");
    CHECK(user.label("month-title") == "November 2026");
    const QList<QTableWidgetItem*> days = user.find<QTableWidget>("month").findItems("13", Qt::MatchExactly);
    REQUIRE(days.size() == 1);
    CHECK_THAT(days.first()->toolTip().toStdString(), containing("Friday the 13th"));
    user.fill("zone", "Europe/Berlim");
    CHECK_THAT(user.label("error"), containing("Europe/Berlin"));
    user.fill("zone", "Asia/Tokyo");
    CHECK_THAT(user.text(), containing("Asia/Tokyo"));
}

TEST_CASE("version differences follow the game") {
    const Driver user;
    user.trigger("open-diff");
    CHECK(user.title() == "What changed in 5.0.0");
    CHECK_THAT(user.text(), containing("gold dragon scales"));
    CHECK_THAT(user.text(), containing("Show all"));
    user.press("Ctrl+F");
    user.type("a");
    CHECK_THAT(user.text(), !containing("Show all"));
    user.choose_item("to", "NetHack 3.6.7");
    CHECK(user.find<QComboBox>("from").currentText() == "NetHack 3.4.3");
    CHECK_THAT(user.text(), !containing("gold dragon scales"));
}

TEST_CASE("an export shows its markup beside a preview, and copies the same") {
    Driver user;
    user.go("newt");
    user.press("Ctrl+Shift+E");
    const std::string wiki = user.find<QPlainTextEdit>("markup").toPlainText().toStdString();
    CHECK_THAT(wiki, containing("{{"));
    CHECK_THAT(user.find<DocumentView>().toPlainText().toStdString(), containing("Weight"));
    user.choose_item("dialect", "Any MediaWiki");
    user.click("copy");
    CHECK(Driver::clipboard() != wiki);
    CHECK(Driver::clipboard() == user.find<QPlainTextEdit>("markup")
                                     .document()
                                     ->toRawText()
                                     .replace(QChar::ParagraphSeparator, '\n')
                                     .toStdString());
    user.restart();
    CHECK(user.title() == "newt");
}

TEST_CASE("the audit shows its fix as a diff") {
    const Driver user;
    user.choose_item("game", "NetHack 3.6.7");
    user.trigger("open-audit");
    static_cast<PasteBox&>(user.find<QPlainTextEdit>("paste"))
        .read_file(qt(test::source_path("tests/export/inputs/armor-page.wiki")));
    Driver::settle();
    CHECK_THAT(user.label("summary"), containing("Wrong: 3"));
    const QString changes = user.find<QTextBrowser>("changes").toPlainText();
    CHECK(changes.count(QChar(u'−')) == 3);
    CHECK(changes.indexOf("700") < changes.indexOf("500"));
    emit user.find<QTextBrowser>("changes").anchorClicked(QUrl("2"));
    user.click("copy");
    user.fill("paste", "");
    paste_text(user, Driver::clipboard());
    CHECK_THAT(user.label("summary"), containing("Wrong: 1"));
    CHECK(user.find<QTextBrowser>("changes").toPlainText().contains("red dragon scales: price"));
}

TEST_CASE("a folder's audit lists its pages, and each has its own changes") {
    const Driver user;
    QDir().mkpath(user.path("wiki"));
    write_file(user.path("wiki/Fox.wiki"), "{{monster|speed=1}}");
    write_file(user.path("wiki/Jackal.wiki"), "{{monster\n|speed=1\n|AC=1\n}}");
    write_file(user.path("wiki/Broken.wiki"), "{|");
    user.session().open(Place{{"view", "audit"}, {"wiki", user.path("wiki")}});
    Driver::settle();
    CHECK_THAT(user.label("summary"), containing("In need of work: 2."));
    auto& pages = user.find<QTreeWidget>("pages");
    REQUIRE(pages.topLevelItemCount() == 3);
    CHECK(pages.currentItem()->text(0) == "Jackal");
    emit user.find<QTextBrowser>("changes").anchorClicked(QUrl("0"));
    pages.setCurrentItem(pages.topLevelItem(1));
    pages.setCurrentItem(pages.topLevelItem(0));
    user.click("copy");
    CHECK(Driver::clipboard() == "{{monster\n|speed=1\n|AC=7\n}}");
}

TEST_CASE("bulk export writes its files, or says why not") {
    const Driver user;
    user.trigger("open-bulk-export");
    CHECK(!user.find<QPushButton>("start").isEnabled());
    user.choose_item("format", "Lua modules");
    write_file(user.path("taken"), "mine");
    user.fill("folder", user.path("taken"));
    user.click("start");
    CHECK_THAT(user.label("error"), containing("taken"));
    CHECK(file_content(user.path("taken")) == "mine");
    user.fill("folder", user.path("modules"));
    user.click("start");
    CHECK_THAT(user.label("outcome"), containing("Files written"));
    CHECK(!QDir(user.path("modules")).isEmpty());
}

} // namespace farlook::gui
