#include "model/pages/diff.h"
#include "model/pages/tables.h"
#include "model/text/errors.h"
#include "tests/model/pages/reading.h"

using namespace farlook;
using test::containing;

namespace {

doc::Table sample_table(const std::string& games, const pages::TableRequest& request) {
    return pages::table(test::sample(), test::sample().parse_games(games), request);
}

std::string items_where(const std::vector<std::string>& where, const std::string& sort = {}) {
    return replaced(test::words_of(sample_table("3.6.7", {"items", {"name"}, where, sort})), "\n", ";");
}

std::string differences(const std::string& from, const std::string& to) {
    const Knowledge& knowledge = test::knowledge();
    return test::words_of(pages::diff_table(knowledge, knowledge.game(from), knowledge.game(to)));
}

} // namespace

TEST_CASE("rows are chosen by value, member and comparison") {
    CHECK(items_where({"class=Wand", "price=500"}, "name") == "wand of death;wand of wishing;");
    CHECK(items_where({"class=wand", "price>200"}, "-name") == "wand of wishing;wand of death;");
    CHECK(items_where({"properties=reflection", "weight<=20"}) == "amulet of reflection;");
    CHECK(items_where({"name~lamp", "price!=10"}) == "magic lamp;");
    CHECK(items_where({"symbol=_"}) == "iron chain;");
    CHECK(items_where({"name=x' OR 1=1"}).empty());
    CHECK(test::words_of(sample_table("3.6.7", {"monsters", {"name"}, {"symbol=y", "flies=yes"}})) ==
          "yellow light\nblack light\n");
}

TEST_CASE("dice sort by their mean, and unknowns come last in both directions") {
    const Knowledge& knowledge = test::knowledge();
    const auto sorted = [&](const char* key) {
        return test::words_of(
            pages::table(knowledge, {&knowledge.game("3.6.7")}, {"weapons", {"small-damage"}, {"weight>=100"}, key}));
    };
    CHECK_THAT(sorted("-small-damage"), containing("1d8+1d4\n1d12\n"));
    CHECK(test::words_of(sample_table("3.6.7", {"ponds", {"depth"}, {}, "depth"})) == "12\n\n");
    CHECK(test::words_of(sample_table("3.6.7", {"ponds", {"depth"}, {}, "-depth"})) == "12\n\n");
}

TEST_CASE("a written table keeps its types, games and sources") {
    const doc::Table table = sample_table("official", {"ponds"});
    CHECK(test::words_of(table) == "3.4.3 | deep ditch | 12 | no | giant eel, weed\n"
                                   "3.6.7 | deep ditch | 12 | no | giant eel, weed\n3.6.7 | puddle |  |  | \n");
    CHECK(table.caption.english() == "Invented ponds. Farlook does not know this for NetHack 5.0.0.");
    CHECK(std::get<std::vector<std::string>>(table.rows[0].cells[4].value).front() == "giant eel");
    CHECK(doc::source_text(table.rows[1].sources.at(0)) == "dat/ponds.des:2");
    CHECK(joined(table.command, " ") == "table ponds --columns name,depth,frozen,life --game 3.4.3,3.6.7,5.0.0");
    CHECK_THROWS_WITH(sample_table("slashem", {"ponds"}), containing("it is known for 3.4.3, 3.6.7"));
    CHECK(test::words_of(sample_table("3.6.7", {"terrain", {"name", "symbol"}})) == "ditch | }\n");
}

TEST_CASE("a bad request names the nearest choice") {
    CHECK_THROWS_WITH(sample_table("3.6.7", {"monstres"}), containing("did you mean 'monsters'?"));
    CHECK_THROWS_WITH(sample_table("3.6.7", {"items", {"wieght"}}), containing("did you mean 'weight'?"));
    CHECK_THROWS_WITH(items_where({"prize=1"}), containing("did you mean 'price'?"));
    CHECK_THROWS_WITH(items_where({"price"}), containing("is not KEY=VALUE"));
    CHECK_THROWS_WITH(items_where({"price<cheap"}), containing("not a whole number"));
    CHECK_THROWS_AS(items_where({}, "-"), BadInput);
}

TEST_CASE("every listed table can be made, with a source for each row") {
    const Knowledge& knowledge = test::knowledge();
    for (const pages::TableName& known : pages::table_names(knowledge)) {
        INFO(known.name);
        const bool is_written = knowledge.written_table(knowledge.default_game(), known.name).has_value();
        const doc::Table table = pages::table(knowledge, knowledge.parse_games(is_written ? "all" : "5.0.0"),
                                              {.name = known.name, .main_columns_only = true});
        CHECK_FALSE(table.rows.empty());
        CHECK(std::none_of(table.rows.begin(), table.rows.end(), [](const auto& row) { return row.sources.empty(); }));
    }
}

TEST_CASE("two games are compared") {
    const std::string changes = differences("3.6.7", "5.0.0");
    CHECK_THAT(changes, containing("item | amulet of flying | added"));
    CHECK_THAT(changes, containing("item | potion of healing | changed | Price | 100 | 20\n"));
    CHECK_THAT(changes, containing("renamed | Name | huge chunk of meat | enormous meatball\n"));
    CHECK_THAT(changes, containing("renamed | Name | gnome lord | gnome leader\n"));
    CHECK_THAT(changes, containing("renamed | Name | priest | cleric\n"));
    CHECK_THAT(changes, containing("renamed | Name | aligned priest | aligned cleric\n"));
    CHECK_THAT(changes, containing("odds | quaff-sink | added"));
    CHECK_THAT(changes, !containing("odds | enter-morgue"));
    CHECK(differences("3.6.7", "3.6.7").empty());
}

TEST_CASE("what is unknown for a variant is no difference") {
    const std::string changes = differences("slashem", "3.4.3");
    CHECK_THAT(changes, containing("monster | shimmering dragon | removed"));
    CHECK_THAT(changes, !containing("odds | pray") && !containing("item | broadsword | changed | Base die"));
}
