#include "data/store/open_knowledge.h"
#include "data/store/sqlite.h"
#include "tests/app/gui/driver/driver.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"

#include <QComboBox>
#include <QFile>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace farlook::gui {

using test::containing;

TEST_CASE("the language changes at once, keeps the tabs, and leaves exports alone") {
    const QTemporaryDir folder;
    const std::string database = folder.filePath("farlook.db").toStdString();
    REQUIRE(QFile::copy(qt(test::database_path()), qt(database)));
    sqlite::Connection::to_file(database, sqlite::Connection::Access::Write)
        .execute("INSERT OR REPLACE INTO translation VALUES ('de', 'Search', 'Suchprobe'), ('de', 'Weight', "
                 "'Gewichtsprobe')");
    const std::unique_ptr<Knowledge> knowledge = open_knowledge(database);
    const Driver user(knowledge.get());
    user.go("newt");
    user.trigger("language-de");
    CHECK(user.title() == "newt");
    CHECK(user.find<QLineEdit>("search").accessibleName() == "Suchprobe");
    CHECK_THAT(user.text(), containing("Gewichtsprobe"));

    user.press("Ctrl+Shift+E");
    user.choose_item("format", "Markdown");
    CHECK_THAT(user.find<QPlainTextEdit>("markup").toPlainText().toStdString(), containing("Weight"));
    user.choose_item("export-language", "Deutsch");
    CHECK_THAT(user.find<QPlainTextEdit>("markup").toPlainText().toStdString(), containing("Gewichtsprobe"));

    user.trigger("language-en");
    CHECK(user.find<QLineEdit>("search").accessibleName() == "Search");
}

TEST_CASE("a bad value is refused in the window's language, beside its field and without its key") {
    const Driver user;
    user.go("enchant-armor");
    user.fill("item", "+4 gary dragn scales");
    user.trigger("language-de");
    CHECK_THAT(user.label("error-item"), containing("meinst du 'gray dragon scales'?") && !containing("item"));
    user.trigger("language-en");
    CHECK_THAT(user.label("error-item"), containing("did you mean 'gray dragon scales'?"));
}

TEST_CASE("a choice is shown in the window's language, and is copied as its key") {
    const Driver user;
    user.trigger("language-ja");
    user.go("dig-pit");
    user.choose_item("place", "Juiblexの沼");
    CHECK(user.find<QComboBox>("place").currentData() == "juiblex");
    user.trigger("language-de");
    CHECK(user.find<QComboBox>("place").currentText() == "Juiblex' Sumpf");
    user.click("copy-command");
    CHECK_THAT(Driver::clipboard(), containing("place=juiblex"));
}

} // namespace farlook::gui
