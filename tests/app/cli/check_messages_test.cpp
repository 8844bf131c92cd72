#include "app/commands/source_tree/printing_calls.h"
#include "app/commands/source_tree/unbuilt_lines.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <filesystem>
#include <fstream>

using namespace farlook;

TEST_CASE("printing calls are found with their functions, lines and texts") {
    const auto calls = commands::printing_calls(R"c(static void sip(int);
void
sip(x)
{
    /* You("are a comment."); */
    if (x == '"') You_feel("%s, "
                           "%s.", x ? "warm" : "cold", Monnam(m));
again:
    pline_mon(m, msg);
}
)c");
    REQUIRE(calls.size() == 2);
    CHECK(calls[0].line == 6);
    CHECK(calls[0].last_line == 7);
    CHECK(commands::likely_texts(calls[0]) ==
          std::vector<std::string>{"You feel warm, the jackal.", "You feel cold, the jackal."});
    CHECK(calls[1].function == "sip");
    CHECK(calls[1].formats.empty());
}

TEST_CASE("lines that the game is built without are told from those that it may have") {
    const commands::OptionNames off = commands::options_left_off("/* #define COINS */\n#define STEED /* rides */\n");
    CHECK(off == commands::OptionNames{"COINS"});
    const auto unbuilt = commands::unbuilt_lines("#if 0\n#ifdef STEED\na\n#endif\n#else\nb\n#endif\n"
                                                 "#ifndef COINS\nc\n#else\nd\n#endif\n"
                                                 "#ifdef STEED\ne\n#else\nf\n#endif\n",
                                                 off);
    CHECK(unbuilt == std::set<long>{1, 2, 3, 4, 10, 11});
}

TEST_CASE("a call whose text another entry claims is listed before one that is merely missing") {
    const std::filesystem::path tree = test::build_path("tests/small-source-tree");
    std::filesystem::create_directories(tree / "src");
    std::ofstream(tree / "src/tea.c")
        << "void\nbrew()\n{\n    You(\"brew tea.\");\n    You(\"sink like a rock.\");\n}\n";
    const test::TerminalRun run = test::terminal({"check-messages", tree.string(), "--format", "csv"});
    CHECK(run.status == 1);
    REQUIRE(run.output.find("claimed,src/tea.c,5,brew") != std::string::npos);
    CHECK(run.output.find("missing,src/tea.c,4,brew", run.output.find("claimed")) != std::string::npos);
    CHECK(test::terminal({"check-messages", (tree / "src").string()}).status == 2);
}
