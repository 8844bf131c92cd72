#include "data/store/hero_store.h"
#include "data/store/open_knowledge.h"
#include "tests/app/cli/terminal.h"
#include "tests/app/gui/driver/driver.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <QAbstractButton>
#include <QApplication>
#include <QInputDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTimer>

namespace farlook::gui {

using test::containing;

namespace {

/// What the first release stored.
QString version_1(const QString& name) {
    return qt(test::source_path("tests/inputs/version-1/")) + name;
}

void restart_from_version_1(Driver& user) {
    user.restart([&] {
        for (const QString name : {"window.json", "saved.json", "heroes.db"}) {
            write_file(user.path(name), file_content(version_1("farlook/" + name)));
        }
    });
}

QJsonObject json_in(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

/// Whether all that `earlier` says is in `later`, which may say more.
bool says_all_of(const QJsonValue& later, const QJsonValue& earlier) {
    const QStringList keys = earlier.toObject().keys();
    bool all = std::all_of(keys.begin(), keys.end(),
                           [&](const QString& key) { return says_all_of(later[key], earlier[key]); });
    for (qsizetype index = 0; index < earlier.toArray().size(); ++index) {
        all = all && says_all_of(later[index], earlier[index]);
    }
    return earlier.isObject() || earlier.isArray() ? all : earlier.isNull() || later == earlier;
}

/// Does something, takes any suggested name, and gives that answer to any question. Returns the question.
std::string answering(QMessageBox::StandardButton answer, const std::function<void()>& action) {
    std::string asked;
    const auto reply = [&] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            asked = box->text().toStdString();
            box->button(answer)->click();
        } else if (auto* input = qobject_cast<QInputDialog*>(QApplication::activeModalWidget())) {
            input->accept();
        }
    };
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, reply);
    timer.start(1);
    action();
    return asked;
}

} // namespace

TEST_CASE("the first release's hero files open whole") {
    for (const QString name : {"ada-3.6.7", "tomoe-5.0.0", "zoe-toyhack"}) {
        const QString file = version_1("heroes/" + name + ".json");
        const auto run =
            test::terminal({"hero", file.toStdString(), "--pack", version_1("pack").toStdString(), "--save", "-"});
        INFO(run.errors << run.output);
        QJsonObject stored = json_in(file_content(file));
        stored.remove("version");
        CHECK(stored.contains("inventory"));
        CHECK(says_all_of(json_in(run.output), stored));
    }
}

TEST_CASE("the first release's window, bookmarks, questions, heroes and pack open whole") {
    const auto knowledge = open_knowledge(test::database_path(), {version_1("pack").toStdString()});
    Driver user(knowledge.get());
    restart_from_version_1(user);
    CHECK(user.label("warning").empty());
    REQUIRE(user.session().hero());
    CHECK(user.session().hero()->dexterity == 16);
    user.restart();
    QJsonObject window = json_in(file_content(version_1("farlook/window.json")));
    window.remove("geometry");
    window.remove("sidebar-width");
    CHECK(says_all_of(json_in(file_content(user.path("window.json"))), window));
    CHECK(answering(QMessageBox::No, [&] { user.click("save-hero"); }).empty());

    for (const auto& [name, game, items] :
         {std::tuple("Tomoe", "5.0.0", 21U), std::tuple("Ada", "3.6.7", 13U), std::tuple("Zoë 巴", "toyhack", 2U)}) {
        user.choose_item("hero-names", name);
        REQUIRE(user.session().hero());
        CHECK(user.session().hero()->game == game);
        CHECK(user.session().hero()->inventory.size() == items);
    }
    REQUIRE(user.session().bookmarks().size() == 4);
    user.session().open(user.session().bookmarks().back().place);
    Driver::settle();
    CHECK_THAT(user.text(), containing("ember moth"));
    REQUIRE(user.session().saved_questions().size() == 2);
    for (const Saved& question : user.session().saved_questions()) {
        user.session().open(question.place);
        Driver::settle();
        CHECK(qt(user.session().game().id()) == question.place["game"].toString());
        CHECK(says_all_of(user.view().state()["name"], question.place["name"]));
        CHECK_THAT(user.text(), containing("%"));
    }
    CHECK(file_content(user.path("saved.json")) == file_content(version_1("farlook/saved.json")));
}

TEST_CASE("a hero or question whose pack is not loaded names its game and keeps it") {
    Driver user;
    restart_from_version_1(user);
    const HeroStore store(user.path("heroes.db").toStdString());
    const auto before = store.load("Zoë 巴");
    user.choose_item("hero-names", "Zoë 巴");
    user.restart();
    CHECK(!user.session().hero());
    CHECK_THAT(user.label("hero-notice"), containing("toyhack"));
    user.click("save-hero");
    CHECK(store.load("Zoë 巴") == before);
    user.click("new-hero");
    CHECK(user.label("hero-notice").empty());
    CHECK(user.find<QPlainTextEdit>("paste").toPlainText().isEmpty());

    user.session().open(Place{{"view", "question"}, {"name", "pray"}, {"game", "otherhack"}});
    CHECK_THAT(user.label("warning"), containing("otherhack"));
    CHECK(user.title() == "My hero");
}

TEST_CASE("saving a hero asks before it undoes another window's change") {
    Driver user;
    restart_from_version_1(user);
    const HeroStore store(user.path("heroes.db").toStdString());
    const StoredHero first = store.load("Ada").value_or(StoredHero());
    StoredHero theirs = first;
    theirs.edits["luck"] = "5";
    REQUIRE(store.save(theirs, first));
    CHECK(!store.save(first, first));
    user.restart();
    const auto save = [&] { user.click("save-hero"); };
    CHECK_THAT(answering(QMessageBox::No, save), containing("another window"));
    CHECK(store.load("Ada") == theirs);
    answering(QMessageBox::Yes, save);
    CHECK(store.load("Ada") == first);
    user.find<QPlainTextEdit>("paste").setPlainText("a - a dagger");
    CHECK(answering(QMessageBox::No, save).empty());
    CHECK(store.load("Ada").value_or(first).pasted == "a - a dagger");
}

TEST_CASE("a saved question names its game, and replaces or removes no other unasked") {
    const Driver user;
    const doc::Link question{"push-boulder", {}, doc::Link::To::Question};
    user.session().open(question);
    Driver::settle();
    const auto save = [&] { user.click("save-question"); };
    answering(QMessageBox::No, save);
    REQUIRE(user.session().saved_questions().size() == 1);
    const Saved first = user.session().saved_questions().front();
    CHECK_THAT(first.title.toStdString(), containing("5.0.0"));
    user.session().save_question(first.title, {"pray", {}, doc::Link::To::Question}, true);
    CHECK_THAT(answering(QMessageBox::No, save), containing("Replace"));
    CHECK(user.session().saved_questions().front().place != first.place);
    answering(QMessageBox::Yes, save);
    CHECK(user.session().saved_questions().front().place == first.place);
    user.session().save_question("twin", link_of(first.place));
    user.session().forget(first.place, "twin");
    CHECK(user.session().saved_questions().size() == 1);
}

} // namespace farlook::gui
