#include "model/text/strings.h"
#include "tests/export/samples/scratch_folder.h"
#include "tests/limits/capped_run.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

namespace farlook::test {
namespace {

CappedRun capped_hero(const std::string& text) {
    return run_capped({"hero", "-", "--save", "-"}, {text});
}

CappedRun capped_audit(const std::string& page) {
    return run_capped({"audit", "-"}, {page});
}

std::string saved_with(const std::string& inventory) {
    return R"({"format": "farlook-hero", "version": 1, "game": "3.6.7", "inventory": [)" + inventory + "]}";
}

TEST_CASE("a file without an end is refused") {
    check_refusal(run_capped({"hero", "/dev/zero"}), "2097152 bytes");
    check_refusal(run_capped({"audit", "/dev/zero"}), "16777216 bytes");
    check_refusal(run_capped({"table", "items", "--templates", "/dev/zero"}), "16384 bytes");
}

TEST_CASE("a hero has limits") {
    check_refusal(capped_hero(repeated("\n", 20'001) + "a - a dagger\n"), "20000");
    check_refusal(capped_hero(repeated("qz qz\n", 2001)), "2000 lines");
    check_refusal(capped_hero("a - a sack\nContents of the sack:\n" + repeated("  a dagger\n", 5001)), "5000 items");
    CHECK_THAT(capped_hero("a - a dagger\n" + repeated("x", 1001)).output, containing("the line is too long"));
    check_refusal(run_capped({"hero", "-", "--set", "name=" + repeated("x", 101)}, {"a - a dagger"}), "100 characters");

    const std::string dagger = R"({"line": "a dagger"})";
    check_refusal(capped_hero(saved_with(repeated(dagger + ',', 5000) + dagger)), "5000 items");
    const auto in_sacks = [&](std::size_t sacks) {
        return saved_with(repeated(R"({"line": "a sack", "contents": [)", sacks) + dagger + repeated("]}", sacks));
    };
    CHECK(capped_hero(in_sacks(20)).status == 0);
    check_refusal(capped_hero(in_sacks(21)), "nested more than 20 deep");
    check_refusal(capped_hero(in_sacks(50'000)), "nested more than 20 deep");
}

TEST_CASE("a wiki page has limits of nesting") {
    check_refusal(capped_audit(repeated("{{a|", 101) + repeated("}}", 101)), "100 deep");
    check_refusal(capped_audit(repeated("{{a|[[b|", 100'000)), "100 deep");
    check_refusal(capped_audit(repeated("{|\n|\n", 101) + repeated("|}\n", 101)), "100 deep");
    CHECK(capped_audit(repeated("{|\n|\n", 100) + repeated("|}\n", 100)).errors.empty());
}

TEST_CASE("a wiki page has limits of size and work") {
    check_refusal(capped_audit(repeated("[[a]]", 2'000'001)), "2,000,000");
    check_refusal(capped_audit("{|\n|a" + repeated("||a", 1000) + "\n|}"), "1,000 columns");
    check_refusal(capped_audit("{|\n" + repeated("|colspan=1000|a\n|-\n", 1001) + "|}"), "1,000,000 cells");
    check_refusal(capped_audit(repeated("<table>", 200'001)), "200,000 places");
    const auto spanning_401_rows = [](const std::string& cell) {
        return "{|\n!Name" + repeated("!!Cost", 500) + "\n|-\n|dagger" + repeated("||rowspan=401|" + cell, 500) +
               repeated("\n|-\n|dagger", 400) + "\n|}";
    };
    check_refusal(capped_audit(spanning_401_rows("999")), "200,000 cells are wrong");
    check_refusal(capped_audit(spanning_401_rows("4" + repeated(" ", 5000) + "zm")), "span or nest");

    std::string comments;
    for (int number = 0; number <= 1000; ++number) {
        comments += "<!-- farlook ask pray turns=" + std::to_string(number) + " --format mediawiki -->\n{|\n|a\n|}\n";
    }
    check_refusal(capped_audit(comments), "1,000 commands");
}

TEST_CASE("a pack has limits") {
    const std::string manifest = "format = 2\nid = \"mine\"\nname = \"Mine\"\n";
    const std::string items = file_content(source_path("data/games/3.6.7/items.tsv"));
    const std::string header = items.substr(0, items.find('\n') + 1);
    const std::string arrow = items.substr(header.size(), items.find('\n', header.size()) + 1 - header.size());
    const auto pack = [](const std::string& game, const std::string& table) {
        const ScratchFolder folder;
        folder.write("game.toml", game);
        folder.write("items.tsv", table);
        for (const std::string name : {"monsters.tsv", "artifacts.tsv", "roles.tsv", "races.tsv"}) {
            folder.write(name, file_content(source_path("data/games/3.6.7/" + name)));
        }
        return run_capped({"show", "arrow", "--game", "mine", "--pack", folder.path()});
    };
    CHECK(pack(manifest, items).status == 0);
    check_refusal(pack(manifest + repeated("a.", 2048), items), "4 kB");
    check_refusal(pack(manifest + "a = " + repeated("[", 4000), items), "game.toml:4");
    check_refusal(pack(manifest, repeated("\n", (std::size_t{8} << 20) + 1)), "8 MB");
    check_refusal(pack(manifest, header + repeated("\t", 8'000'000) + arrow), "items.tsv:2");
    check_refusal(pack(manifest, header + repeated("x", 2001) + arrow), "2000");
    std::string rows = header;
    for (int number = 0; number <= 10'000; ++number) {
        rows += replaced(arrow, "arrow\t1\t", "arrow\t" + std::to_string(number) + '\t');
    }
    check_refusal(pack(manifest, rows), "10000 rows");
}

} // namespace
} // namespace farlook::test
