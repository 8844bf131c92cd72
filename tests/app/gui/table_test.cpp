#include "app/commands/running/run.h"
#include "app/gui/tables/table_model.h"
#include "tests/app/gui/driver/driver.h"
#include "tests/support/catch.h"

#include <QHeaderView>
#include <QMenu>
#include <QTableView>
#include <QToolButton>

namespace farlook::gui {

using test::containing;

namespace {

struct MonsterTable {
    MonsterTable() {
        user.session().open(doc::Link{"monsters", {}, doc::Link::To::Table});
        Driver::settle();
    }

    QTableView& grid() const { return user.find<QTableView>(); }
    TableModel& model() const { return *static_cast<TableModel*>(grid().model()); }
    QModelIndex cell(int row, const char* key) const { return model().index(row, model().column_of(key)); }

    void click_title(const char* key) const {
        QHeaderView* header = grid().horizontalHeader();
        user.click(*header->viewport(), {header->sectionViewportPosition(model().column_of(key)) + 20, 10});
    }

    std::vector<int> numbers(const char* key) const {
        std::vector<int> all;
        all.reserve(static_cast<std::size_t>(model().rowCount()));
        for (int row = 0; row < model().rowCount(); ++row) {
            all.push_back(cell(row, key).data().toInt());
        }
        return all;
    }

    Driver user;
};

} // namespace

TEST_CASE_METHOD(MonsterTable, "a table sorts by value, both ways") {
    click_title("ac");
    std::vector<int> values = numbers("ac");
    CHECK(values.front() < 0);
    CHECK(std::is_sorted(values.begin(), values.end()));
    click_title("ac");
    values = numbers("ac");
    CHECK(std::is_sorted(values.rbegin(), values.rend()));
    click_title("ac");
    CHECK(cell(0, "name").data() == "giant ant");
}

TEST_CASE_METHOD(MonsterTable, "a table's filters combine, and outlast a change of game and a restart") {
    const auto expected = [&] {
        const std::vector<Species>& all = user.session().game().monsters();
        return std::count_if(all.begin(), all.end(),
                             [](const Species& one) { return one.symbol == 'D' && one.level >= 15; });
    };
    user.fill("filter-symbol", "D");
    user.fill("filter-level", ">=15");
    REQUIRE(expected() > 5);
    CHECK(model().rowCount() == expected());
    user.choose_item("game", "NetHack 3.4.3");
    CHECK(model().rowCount() == expected());
    user.restart();
    CHECK(model().rowCount() == expected());
    user.fill("filter-name", "!=red dragon");
    CHECK(model().rowCount() == expected() - 1);
    user.press("Ctrl+Shift+C");
    CHECK_THAT(Driver::clipboard(), containing("blue dragon"));
    CHECK_THAT(Driver::clipboard(), !containing("<!-- farlook"));
}

TEST_CASE_METHOD(MonsterTable, "a table copies what is shown, or what is selected") {
    user.choose_item("scope", "Official releases");
    emit user.find<QToolButton>("columns").menu()->aboutToShow();
    user.trigger("column-speed");
    CHECK(grid().isColumnHidden(model().column_of("speed")));
    user.trigger("copy-csv");
    const doc::Document shown = user.view().document();
    const doc::Document remade =
        commands::document_for(std::get<doc::Table>(shown.blocks.front()).command, user.session().knowledge());
    CHECK(Driver::clipboard() == write_document(remade, {Format::Csv}));
    CHECK_THAT(Driver::clipboard(), !containing("peed"));

    user.click(*grid().viewport(), grid().visualRect(cell(0, "name")).center());
    user.press("Shift+Down");
    user.trigger("copy-csv");
    CHECK_THAT(Driver::clipboard(), containing("killer bee"));
    CHECK_THAT(Driver::clipboard(), !containing("soldier ant"));
    user.press("Return");
    CHECK(user.title() == "killer bee");
    CHECK(user.session().game().id() == "3.4.3");
}

TEST_CASE_METHOD(MonsterTable, "a table holds every monster of every game") {
    std::size_t total = 0;
    for (const Game* game : user.session().knowledge().games()) {
        total += game->monsters().size();
    }
    user.choose_item("scope", "All games");
    CHECK(static_cast<std::size_t>(model().rowCount()) == total);
    user.press("Ctrl+F");
    user.type("woodchuck");
    CHECK(grid().currentIndex().data() == "woodchuck");
}

} // namespace farlook::gui
