#include "tests/limits/capped_run.h"
#include "tests/support/catch.h"

namespace farlook::test {
namespace {

TEST_CASE("typed text has limits") {
    CHECK(run_capped({"search", repeated("qz", 500)}).status == 1);
    check_refusal(run_capped({"search", repeated("q", 1001)}), "1000 bytes");
    CHECK(run_capped({"message", repeated("qz", 2000)}).status == 1);
    check_refusal(run_capped({"message", repeated("q", 4001)}), "4000 bytes");
    CHECK(run_capped({"item", "dagger named " + repeated("x", 987)}).status == 0);
    check_refusal(run_capped({"item", "dagger named " + repeated("x", 988)}), "1000 characters");
    CHECK(run_capped({"item", "32767 daggers"}).status == 0);
    check_refusal(run_capped({"item", "32768 daggers"}), "32767");
    check_refusal(run_capped({"item", "1000000001 gold pieces"}), "1000000000");
    check_refusal(run_capped({"item", "+128 dagger"}), "127");
}

TEST_CASE("a very long word is refused in a short line wherever it stands") {
    const std::string word = repeated("qz", 60'000);
    for (const std::vector<std::string>& words : std::vector<std::vector<std::string>>{
             {word},
             {"show", word},
             {"show", "moat", "--" + word},
             {"show", "moat", "--game", word},
             {"table", word},
             {"table", "items", "--sort", word},
             {"table", "items", "--pack", word},
             {"ask", word},
             {"ask", "kelp", word + "=1"},
             {"ask", "kelp", "--vary", word + "=1..2"},
             {"calendar", "--zone", word},
             {"hero", word},
         }) {
        const CappedRun run = run_capped(words);
        INFO(run.errors.substr(0, 60));
        CHECK((run.status == 1 || run.status == 2));
        CHECK(run.errors.size() < 400);
    }
}

TEST_CASE("a question's values have limits") {
    check_refusal(run_capped({"ask", "enter-water", "carrying=" + repeated("x", 20'001)}), "20000 bytes");
    check_refusal(run_capped({"ask", "enter-water", "carrying=" + repeated("rock,", 2001)}), "2000 items");
    check_refusal(run_capped({"ask", "enchant-armor", "item=+51 robe"}), "-50..+50");
    check_refusal(run_capped({"ask", "pray", "turns=99999999999"}), "the nearest is");
}

TEST_CASE("a sweep has limits") {
    check_refusal(run_capped({"ask", "pray", "--vary", "turns=0..2000"}), "more than 2000");
    check_refusal(run_capped({"ask", "pray", "--vary", "turns=" + repeated("1|", 2001)}), "2000 values");
    check_refusal(run_capped({"ask", "pray", "--vary", "turns=0..999", "--vary", "luck=0..2"}), "2000 rows");
    check_refusal(run_capped({"ask", "pray", "--vary", "turns=0..1", "--vary", "luck=0..1", "--vary", "xl=1..2"}),
                  "two");
}

TEST_CASE("work has limits") {
    const std::string pack = "carrying=" + repeated("2 daggers,3 daggers,5 daggers,7 daggers,", 15);
    check_refusal(run_capped({"ask", "enter-water", pack, "--vary", "strength=3..25", "--vary", "constitution=3..25",
                              "--game", "official"}),
                  "needs more work");
}

TEST_CASE("a batch refuses a line past a limit, and goes on") {
    const std::string question = R"({"scenario": "kelp"})";
    const std::string answer = run_capped({"ask", "--batch"}, {question}).output;
    REQUIRE_THAT(answer, containing("events"));
    const std::string longest = question + repeated(" ", 100'000 - question.size());
    CHECK(run_capped({"ask", "--batch"}, {longest + '\n'}).output == answer);
    const CappedRun run =
        run_capped({"ask", "--batch"}, {longest + " \n" + repeated("[", 99'000) + '\n' + question + '\n'});
    CHECK(run.status == 0);
    CHECK(run.output == "{\"error\":\"the line is longer than 100000 bytes\"}\n"
                        "{\"error\":\"the line is nested deeper than 8 levels\"}\n" +
                            answer);
}

TEST_CASE("prices and dates have limits") {
    check_refusal(run_capped({"price", "10000001"}), "10000000");
    check_refusal(run_capped({"price", "100", "--count", "1001"}), "1..1000");
    std::vector<std::string> quotes(22, "100");
    quotes.front() = "price";
    check_refusal(run_capped(quotes), "20 quotes");
    check_refusal(run_capped({"price", "--quote", "sell 50" + repeated(" ", 200)}), "not a quote");
    check_refusal(run_capped({"calendar", "--from", "1984-12-31"}), "1985");
    check_refusal(run_capped({"calendar", "--from", "2100-12-31", "--days", "2"}), "1..1");
    check_refusal(run_capped({"calendar", "--from", repeated("1 ", 51)}), "date");
}

TEST_CASE("SQL has limits") {
    const auto sql = [](const std::string& statement) { return run_capped({"sql", statement}); };
    const std::string endless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) ";
    check_refusal(sql("SELECT 1" + repeated(" ", 100'000) + "+ 1"), "100 kB");
    check_refusal(sql("SELECT zeroblob(100001)"), "too much memory");
    check_refusal(sql("SELECT 1" + repeated("+1", 201)), "depth 200");
    check_refusal(sql("SELECT 'a' LIKE '" + repeated("%", 201) + "'"), "too complex");
    check_refusal(sql(endless + "SELECT count(*) FROM n"), "two seconds");
    // On a busy machine the two seconds may be over before the limit on cells, bytes or memory is reached.
    check_refusal(sql(endless + "SELECT x" + repeated(", x", 99) + " FROM n"), "LIMIT");
    check_refusal(sql(endless + "SELECT printf('%90000d', x) FROM n"), "LIMIT");
    check_refusal(sql(endless + "SELECT printf('%90000d', x) FROM n ORDER BY 1"), "LIMIT");
}

} // namespace
} // namespace farlook::test
