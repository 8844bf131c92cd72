#include "model/text/big_fraction.h"
#include "model/text/strings.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"

#include <nlohmann/json.hpp>

namespace farlook::test {
namespace {

nlohmann::json asked(std::vector<std::string> words) {
    words.insert(words.begin(), {"--format", "json", "ask"});
    const TerminalRun run = terminal(words);
    INFO(run.errors);
    REQUIRE(run.status == 0);
    return nlohmann::json::parse(run.output);
}

TEST_CASE("the main question has its odds, reason and source in every format") {
    const auto answer = asked({"enchant-armor", "item=+4 gray dragon scales", "--game", "3.6"});
    CHECK(answer["game"] == "3.6.7");
    CHECK(answer["events"] == nlohmann::json{{"evaporated", "3/4"}, {"became-mail", "1/4"}, {"erodeproofed", "0"}});
    CHECK(answer["values"]["enchantment"] == nlohmann::json{{"4", "1/4"}});
    CHECK(answer["sources"][0]["function"] == "seffects");

    const std::string text =
        terminal({"ask", "enchant-armor", "item=+4", "gray", "dragon", "scales", "--explain"}).output;
    CHECK_THAT(text, containing("3/4 (75%)") && containing("Why") && containing("src/read.c:") &&
                         containing("seffect_enchant_armor"));
    CHECK_THAT(terminal({"ask", "enchant-armor", "item=+4 gray dragon scales", "--format=mediawiki"}).output,
               containing("{{frac|3|4}}") && containing("{{refsrc|src/read.c|"));
}

TEST_CASE("a batch answers each line in order, and goes on after a bad one") {
    const std::string good =
        R"({"scenario": "push-boulder", "game": "3.4.3", "given": {"terrain": "lava", "luck": 3}})";
    const std::string input = good + "\r\nnot json\n\n" + std::string(200'000, '[') + "\n" + std::string(5000, '[') +
                              "\n" + R"({"scenario": "kelp", "gven": {}})" + "\n" + good;
    const TerminalRun run = terminal({"ask", "--batch"}, input);
    const std::vector<std::string> lines = split(run.output, '\n');
    CHECK(run.status == 0);
    REQUIRE(lines.size() == 7);
    CHECK(nlohmann::json::parse(lines[0])["events"]["filled"] == "1/10");
    for (std::size_t bad = 1; bad < 6; ++bad) {
        CHECK(nlohmann::json::parse(lines[bad]).contains("error"));
    }
    CHECK_THAT(lines[3], containing("longer than"));
    CHECK_THAT(lines[4], containing("nested deeper"));
    CHECK(lines[6] == lines[0]);
}

TEST_CASE("a comparison marks what differs, and games without the rule") {
    const std::vector<std::string> question{"ask", "cockatrice-hiss", "when=2026-12-09T12:00", "carrying=lizard corpse",
                                            "--game"};
    auto words = question;
    words.insert(words.end(), {"3.6.7,5.0.0", "--format", "csv"});
    CHECK_THAT(terminal(words).output, containing("1/30") && containing("Differs"));
    const auto all = asked({"cockatrice-hiss", "--game", "all"})["answers"];
    REQUIRE(all.size() == 13);
    CHECK(all[0]["support"] == "observed");
    CHECK(all[12]["support"] == "unsupported");
    CHECK_FALSE(all[12].contains("events"));
}

TEST_CASE("a sweep has a row for each combination") {
    const auto table =
        asked({"enchant-armor", "item=+0 plate mail", "--vary", "enchantment=3..5", "--vary", "scroll=blessed|cursed"});
    REQUIRE(table["rows"].size() == 6);
    CHECK(table["rows"][2]["enchantment"] == 4);
    CHECK(table["rows"][2]["scroll"] == "blessed");
    CHECK(table["rows"][2]["evaporated"] == "3/4");
    CHECK(table["rows"][3]["evaporated"] == "0");
}

TEST_CASE("the least number of tries is found, or there is none") {
    // The djinni comes 1 time in 3: (2/3)^7 is above 5%, and (2/3)^8 below.
    const auto eight = asked({"rub-lamp", "item=blessed magic lamp", "--event", "djinni", "--chance", "95"});
    CHECK(eight["threshold"]["least"] == 8);
    const auto never = asked({"rub-lamp", "item=blessed magic lamp", "--event", "wish", "--chance", "95"});
    CHECK(never["threshold"]["least"].is_null());
    CHECK_THAT(never["threshold"]["verdict"].get<std::string>(), containing("No number of tries gives"));
    CHECK(asked({"rub-lamp", "item=blessed magic lamp", "times=until"})["expected-tries"] == "3");

    const auto wait = asked({"pray", "--event", "accepted", "--chance", "95"});
    const long turns = wait["threshold"]["least"];
    const auto chance_after = [](long waited) {
        return from_gmp(
            mpq_class(asked({"pray", "turns=" + std::to_string(waited)})["events"]["accepted"].get<std::string>()));
    };
    CHECK(chance_after(turns) >= fraction(95, 100));
    CHECK(chance_after(turns - 1) < fraction(95, 100));
}

TEST_CASE("a seed plays the same example each time") {
    const std::vector<std::string> words{"ask", "quaff-fountain", "--roll", "5"};
    CHECK_THAT(terminal(words).output, containing("This time, ") && !containing("Chance"));
    CHECK(terminal(words).output == terminal(words).output);
}

} // namespace
} // namespace farlook::test
