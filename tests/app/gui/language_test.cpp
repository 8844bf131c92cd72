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

} // namespace farlook::gui
