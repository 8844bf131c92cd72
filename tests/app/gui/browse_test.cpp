#include "app/gui/common/document_view.h"
#include "app/gui/common/job.h"
#include "model/text/errors.h"
#include "tests/app/gui/driver/driver.h"
#include "tests/support/catch.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QHelpEvent>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>
#include <QSemaphore>
#include <QTabBar>
#include <QTest>
#include <QToolTip>
#include <QTreeWidget>

namespace farlook::gui {

using test::containing;

TEST_CASE("a player reads about moats, asks about armor and copies the answer") {
    const Driver user;
    CHECK(user.title() == "Home");
    user.go("moat");
    CHECK(user.title() == "moat");
    CHECK_THAT(user.text(), containing("drown"));

    user.go("enchant-armor");
    user.fill("item", "+4 gray dragon scales");
    CHECK_THAT(user.label("chance-evaporated"), containing("3/4"));
    user.press("Ctrl+Shift+C");
    CHECK_THAT(Driver::clipboard(), containing("{| class="));
    CHECK_THAT(Driver::clipboard(), containing("75%"));
}

TEST_CASE("the search box takes a pasted message, a price and a question as the terminal does") {
    const Driver user;
    const auto& results = user.find<QListView>("results");
    const auto open = [&user](const char* text) {
        user.fill("search", text);
        QTest::keyClick(&user.find<QLineEdit>("search"), Qt::Key_Return);
        Driver::settle();
    };
    user.fill("search", "You sink like a teapot.");
    CHECK(results.currentIndex().data().toString() == "You sink like a teapot.");
    open("Your 2 rusty daggers rust further!");
    CHECK(user.title() == "Your 2 rusty daggers rust further!");
    open("potion 150");
    CHECK(user.find<QLineEdit>("buy").text() == "150");
}

TEST_CASE("search follows each key, names its game, and never opens an older text's result") {
    const Driver user;
    user.press("Ctrl+K");
    user.type("cockatr");
    const auto& results = user.find<QListView>("results");
    CHECK(results.isVisible());
    CHECK(results.currentIndex().data().toString() == "cockatrice");
    CHECK_THAT(user.label("search-summary"), containing("NetHack 5.0.0"));
    user.press("Down");
    CHECK(results.currentIndex().row() == 1);

    // No events are handled in between, so Enter arrives while the list is still that of "cockatr".
    auto& box = user.find<QLineEdit>("search");
    box.setText("Excalibur");
    QTest::keyClick(&box, Qt::Key_Return);
    Driver::settle();
    CHECK(user.title() == "Excalibur");

    user.fill("search", "qqqqzzzz");
    CHECK_THAT(user.label("search-summary"), containing("Nothing found"));
    user.press("Esc");
    CHECK(user.find<QTreeWidget>("subjects").isVisible());
}

TEST_CASE("links, back, forward and tabs keep the reader's place") {
    const Driver user;
    user.go("moat");
    user.click_link("water walking boots");
    CHECK(user.title() == "water walking boots");
    user.press("Alt+Left");
    REQUIRE(user.title() == "moat");
    user.find<DocumentView>().verticalScrollBar()->setValue(900);
    user.press("Alt+Right");
    CHECK(user.title() == "water walking boots");
    user.click("back");
    CHECK(user.find<DocumentView>().verticalScrollBar()->value() > 600);

    user.press("Ctrl+T");
    user.go("newt");
    CHECK(user.find<QTabBar>("tabs").count() == 2);
    user.press("Ctrl+W");
    CHECK(user.title() == "moat");
    user.press("Ctrl+Shift+T");
    CHECK(user.title() == "newt");
    user.press("Ctrl+W");
    user.press("Ctrl+W");
    CHECK(user.title() == "Home");
}

TEST_CASE("a link previews its page, and an odds table opens its question") {
    const Driver user;
    user.go("moat");
    QWidget* viewport = user.find<DocumentView>().viewport();
    const QPoint point = user.link_position("water walking boots");
    QHelpEvent hover(QEvent::ToolTip, point, viewport->mapToGlobal(point));
    QApplication::sendEvent(viewport, &hover);
    Driver::settle();
    CHECK_THAT(QToolTip::text().toStdString(), containing("<b>water walking boots</b>"));
    QToolTip::hideText();

    user.click_link("Try it with other settings");
    CHECK(user.view().state()["view"] == "question");
    CHECK(user.view().state()["name"] == "enter-water");
}

TEST_CASE("a citation opens its line of the pinned source") {
    const Driver user;
    user.go("newt");
    QTextBrowser web;
    QUrl opened;
    QObject::connect(&web, &QTextBrowser::anchorClicked, [&](const QUrl& url) { opened = url; });
    QDesktopServices::setUrlHandler("https", &web, "anchorClicked");
    user.click_link("[1]");
    QDesktopServices::unsetUrlHandler("https");
    // The page opens with what the newt's bite does.
    CHECK_THAT(opened.toString().toStdString(), containing(user.session().game().info().commit + "/src/mhitu.c#L"));
}

TEST_CASE("switching game stays on the page and marks what differs") {
    const Driver user;
    user.choose_item("game", "NetHack 3.4.3");
    user.go("cloak of magic resistance");
    CHECK_THAT(user.text(), !containing("◆"));
    user.choose_item("game", "NetHack 3.6.7");
    CHECK(user.title() == "cloak of magic resistance");
    CHECK_THAT(user.label("differences"), containing("NetHack 3.4.3"));
    // Its magic cancellation fell from 3 to 1.
    CHECK_THAT(user.text(), containing("◆ 1\n3.4.3: 3"));

    user.choose_item("game", "NetHack 5.0.0");
    user.go("gold dragon scales");
    user.choose_item("game", "NetHack 3.6.7");
    CHECK_THAT(user.text(), containing("5.0.0"));
    CHECK(user.view().document().blocks.empty());
}

TEST_CASE("find in page selects matches, and zoom enlarges the text") {
    const Driver user;
    user.go("moat");
    const auto& page = user.find<DocumentView>();
    user.press("Ctrl+F");
    user.type("water");
    const int first = page.textCursor().position();
    CHECK(page.textCursor().selectedText().toLower() == "water");
    user.press("Return");
    CHECK(page.textCursor().position() > first);
    user.press("Shift+F3");
    CHECK(page.textCursor().position() == first);
    user.type("qq");
    CHECK(user.label("find-outcome") == "Not on this page");
    user.press("Esc");
    CHECK(page.hasFocus());

    const double before = page.document()->defaultFont().pointSizeF();
    user.press("Ctrl+=");
    CHECK(page.document()->defaultFont().pointSizeF() > before);
}

TEST_CASE("bookmarks, saved questions, tabs, game and theme outlast the run") {
    Driver user;
    user.choose_item("game", "NetHack 3.4.3");
    user.session().save_question("My scales",
                                 {"enchant-armor", {}, doc::Link::To::Question, {{"item", "+4 gray dragon scales"}}});
    user.choose_item("game", "NetHack 3.6.7");
    user.go("moat");
    user.press("Ctrl+D");
    user.press("Ctrl+T");
    user.go("newt");
    user.trigger("theme-dark");
    user.restart();

    CHECK(user.title() == "newt");
    CHECK(user.session().game().id() == "3.6.7");
    CHECK(user.session().theme().dark);
    CHECK(user.find<QTabBar>("tabs").tabText(0) == "moat");
    CHECK(user.window().findChildren<View*>().size() == 1);

    auto& tree = user.find<QTreeWidget>("subjects");
    user.click(*tree.viewport(), tree.visualItemRect(tree.topLevelItem(0)->child(0)).center());
    CHECK(user.title() == "moat");
    user.click(*tree.viewport(), tree.visualItemRect(tree.topLevelItem(1)->child(0)).center());
    CHECK(user.session().game().id() == "3.4.3");
    CHECK(user.find<QLineEdit>("item").text() == "+4 gray dragon scales");
    user.press("Del");
    CHECK(user.session().saved_questions().empty());
    CHECK(user.session().bookmarks().size() == 1);
}

TEST_CASE("a branch of the subject tree opens, and stays open in another game") {
    const Driver user;
    auto& tree = user.find<QTreeWidget>("subjects");
    const auto monsters = [&] { return tree.findItems("Monsters", Qt::MatchExactly).at(0); };
    monsters()->setExpanded(true);
    REQUIRE(monsters()->childCount() > 20);
    monsters()->child(0)->setExpanded(true);
    user.session().set_game(user.session().knowledge().game("3.4.3"));
    Driver::settle();
    REQUIRE(monsters()->childCount() > 20);
    CHECK(monsters()->child(0)->isExpanded());
    CHECK(monsters()->child(0)->child(0)->text(0) == "giant ant");
}

TEST_CASE("a damaged or newer file is reported and kept") {
    const std::string content = GENERATE(as<std::string>(), "{\"format\": 1, \"tabs\": [", "{\"format\": 2}", "[]",
                                         R"({"format": 1, "tabs": {"a": 1}, "bookmarks": {"a": 1}})",
                                         R"({"format": 1, "tabs": ["a"], "questions": [{"place": "a"}]})");
    const QString name = GENERATE(as<QString>(), "window.json", "saved.json");
    Driver user;
    user.restart([&] { write_file(user.path(name), content); });
    CHECK_THAT(user.label("warning"), containing(name.toStdString()));
    user.go("newt");
    user.press("Ctrl+D");
    user.restart();
    CHECK(file_content(user.path(name)) == content);
}

TEST_CASE("a folder that cannot be written gives one line, and two windows lose no bookmark") {
    const Driver user;
    write_file(user.path("a file"), "");
    Session homeless(user.session().knowledge(), user.path("a file/farlook"));
    QStringList warnings;
    QObject::connect(&homeless, &Session::warned, [&](const QString& line) { warnings << line; });
    homeless.add_bookmark({"newt", place_of({"newt"})});
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings.first().toStdString(), containing("cannot be written"));

    Session other(user.session().knowledge(), user.session().folder());
    other.add_bookmark({"newt", place_of({"newt"})});
    user.go("moat");
    user.click("bookmark");
    CHECK(user.session().bookmarks().size() == 2);
}

TEST_CASE("a job delivers only its latest result, and names the field at fault") {
    const Driver user;
    Job job(nullptr);
    std::vector<int> delivered;
    const auto keep = [&](int result) { delivered.push_back(result); };
    QSemaphore started;
    QSemaphore may_finish;
    std::atomic<bool> saw_cancel = false;
    job.start(
        [&](Job::Flag cancelled) {
            started.release();
            may_finish.acquire();
            saw_cancel = cancelled->load();
            return 1;
        },
        keep);
    started.acquire();
    job.start([](Job::Flag) { return 2; }, keep);
    Driver::settle();
    may_finish.release();
    Job::wait_for_threads();
    Driver::settle();
    CHECK(delivered == std::vector{2});
    CHECK(saw_cancel);

    QString field;
    QObject::connect(&job, &Job::failed, [&](const JobError& error) { field = error.field; });
    job.start([](Job::Flag) -> int { throw BadInput("too high", "luck"); }, keep);
    Driver::settle();
    CHECK(field == "luck");
}

TEST_CASE("markup in a name stays text") {
    const Driver user;
    user.session().open(doc::Link{"<b>x</b> & <img src=y>"});
    Driver::settle();
    CHECK_THAT(user.find<DocumentView>().toPlainText().toStdString(), containing("<b>x</b> & <img src=y>"));
}

TEST_CASE("every control has an accessible name, and every view fits a half-width window") {
    const Driver user;
    user.window().resize(640, 800);
    for (const char* kind :
         {"home", "hero", "prices", "try", "calendar", "diff", "audit", "bulk-export", "table", "question"}) {
        user.session().open(Place{{"view", kind}, {"name", kind == std::string("table") ? "monsters" : "pray"}});
        Driver::settle();
        INFO(kind);
        CHECK(user.view().minimumSizeHint().width() <= 640);
        CHECK(user.view().width() == 640);
        for (QWidget* widget : user.window().findChildren<QWidget*>()) {
            const bool is_part =
                widget->parent()->inherits("QComboBox") || widget->parent()->inherits("QAbstractSpinBox");
            if (widget->isVisible() && !is_part &&
                (widget->inherits("QAbstractButton") || widget->inherits("QLineEdit") ||
                 widget->inherits("QComboBox") || widget->inherits("QAbstractSpinBox"))) {
                INFO(widget->metaObject()->className() << ' ' << widget->objectName().toStdString());
                CHECK((!widget->accessibleName().isEmpty() || !widget->toolTip().isEmpty() ||
                       !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()));
            }
        }
    }
    user.press("F1");
    CHECK_THAT(user.find<QDialog>().findChild<DocumentView*>()->toPlainText().toStdString(), containing("Ctrl+K"));
}

} // namespace farlook::gui
