#include "model/text/encoding.h"
#include "tests/app/cli/terminal.h"
#include "tests/export/samples/scratch_folder.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <filesystem>

namespace farlook::test {

TEST_CASE("no command's output replaces a file that it reads, by any name") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    fs::copy(source_path("tests/inputs/version-1/pack"), folder.path("pack"));
    const std::string page = folder.write("page.wiki", "{|\n! Name !! Cost\n|-\n| [[robe]] || 5\n|}\n");
    const std::string paste = folder.write("paste.txt", "a - a dagger\n");
    const std::string templates = folder.write("templates.toml", "# none\n");
    const std::vector<std::pair<std::string, std::vector<std::string>>> commands{
        {page, {"audit", page}},
        {paste, {"hero", paste}},
        {paste, {"ask", "enter-water", "--hero", paste}},
        {templates, {"audit", page, "--fix", "--templates", templates}},
        {folder.path("pack/items.tsv"), {"show", "dagger", "--pack", folder.path("pack")}}};
    for (const auto& [file, command] : commands) {
        const std::string before = file_content(file);
        const ScratchFolder links;
        fs::create_symlink(file, links.path("soft"));
        fs::create_hard_link(file, links.path("hard"));
        for (const std::string& output : {file, links.path("soft"), links.path("hard")}) {
            std::vector<std::string> words = command;
            words.insert(words.end(), {"--output", output});
            const TerminalRun run = terminal(words);
            CHECK(run.status == 2);
            CHECK_THAT(run.errors, containing("would replace"));
            CHECK(file_content(file) == before);
        }
    }
}

TEST_CASE("output does not replace the file behind standard input") {
    const ScratchFolder folder;
    const std::string file = folder.write("input", "a - a dagger\n");
    for (const auto& [command, operand] : {std::pair("ask", "--batch"), std::pair("hero", "-")}) {
        std::istringstream input(folder.read("input"));
        std::ostringstream output;
        CHECK(commands::run({command, operand, "--output", file}, {input, output, output, 0, false, file.c_str()}) ==
              2);
        CHECK(folder.read("input") == "a - a dagger\n");
    }
}

TEST_CASE("a hero and its report are not saved to one file") {
    const ScratchFolder folder;
    std::filesystem::create_symlink("ada.json", folder.path("link"));
    const auto save = [&](const char* report) {
        return terminal({"hero", "-", "--save", folder.path("ada.json"), "--output", folder.path(report)},
                        "a - a dagger\n");
    };
    CHECK(save("./ada.json").status == 2);
    CHECK(save("link").status == 2);
    CHECK(folder.names() == std::vector<std::string>{"link"});
    CHECK(save("report").status == 0);
}

TEST_CASE("a batch, a pack and template names are read alike in any encoding") {
    const std::string batch = "{\"scenario\": \"push-boulder\"}\r\n{\"scenario\": \"Zoë\"}\r\n";
    const std::string replies = terminal({"ask", "--batch"}, batch).output;
    CHECK_THAT(replies, containing("events") && containing("Zoë"));
    CHECK(terminal({"ask", "--batch"}, encode_text(batch, "windows-1252")).output == replies);
    for (const char* encoding : {"utf-8", "utf-16le", "utf-16be"}) {
        CHECK(terminal({"ask", "--batch"}, encode_text("\uFEFF" + batch, encoding)).output == replies);
        const std::string templates = encode_text("\uFEFFformat = 1\n", encoding);
        CHECK(terminal({"search", "newt", "--templates", "-"}, templates).status == 0);
        const ScratchFolder pack;
        std::filesystem::copy(source_path("tests/inputs/version-1/pack"), pack.path());
        for (const std::string& name : pack.names()) {
            pack.write(name, encode_text("\uFEFF" + pack.read(name), encoding));
        }
        CHECK(terminal({"show", "quill", "--game", "toyhack", "--pack", pack.path()}).status == 0);
    }
}

TEST_CASE("text is found at every letter of its last word") {
    const std::string text = "while levitating";
    const std::string hit = terminal({"search", text, "--format", "csv"}).output;
    CHECK_THAT(hit, containing("levitat"));
    for (std::size_t length = text.find(' ') + 5; length < text.size(); ++length) {
        INFO(text.substr(0, length));
        CHECK_THAT(terminal({"search", text.substr(0, length)}).output, containing("levitating"));
    }
}

} // namespace farlook::test
