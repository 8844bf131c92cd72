#include "export/save_file.h"
#include "model/text/errors.h"
#include "tests/export/samples/samples.h"
#include "tests/export/samples/scratch_folder.h"
#include "tests/support/catch.h"

#include <filesystem>

namespace farlook::test {

using Names = std::vector<std::string>;

TEST_CASE("saving replaces a file, and keeps its permissions and the link to it") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    fs::permissions(folder.write("page", "old"), fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("page", folder.path("link"));
    fs::create_symlink("new", folder.path("dangling"));
    save_file(folder.path("link"), "one");
    save_file(folder.path("dangling"), "two");
    CHECK(folder.read("page") == "one");
    CHECK(folder.read("new") == "two");
    CHECK(fs::status(folder.path("page")).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    CHECK(folder.names() == Names{"dangling", "link", "new", "page"});
}

TEST_CASE("saving where it cannot be done gives one clear line") {
    const ScratchFolder folder;
    std::filesystem::create_symlink("loop", folder.path("loop"));
    CHECK_THROWS_WITH(save_file(folder.path("no/page"), "a"), containing("no such file"));
    CHECK_THROWS_WITH(save_file(folder.path(), "a"), containing("is a directory"));
    CHECK_THROWS_AS(save_file(folder.path("loop"), "a"), BadInput);
    CHECK_THROWS_WITH(save_file("/dev/full", "a"), containing("no space left"));
    save_file("/dev/null", "a");
    CHECK(std::filesystem::is_character_file("/dev/null"));
    CHECK(folder.names() == Names{"loop"});
}

TEST_CASE("a site gives every page a file of its own, and reports progress") {
    const ScratchFolder folder;
    std::vector<std::size_t> steps;
    const BulkResult result =
        export_everything(folder.path(), BulkFormat::Html, sample_contents(), {}, [&](std::size_t done, std::size_t) {
            steps.push_back(done);
            return true;
        });
    CHECK(result.main_file == folder.path("index.html"));
    CHECK(steps == std::vector<std::size_t>{0, 1, 2, 3, 4, 5, 6, 7});
    CHECK(folder.names() == Names{".farlook-html.list", "b.html", "dagger-2.html", "dagger.html", "gray-dragon.html",
                                  "index-2.html", "index.html", "style.css", "table-hostile.html", "table-kinds.html"});
    CHECK_THAT(folder.read("gray-dragon.html"), containing("<a href=\"dagger.html\">daggers</a>"));
}

TEST_CASE("a second export replaces and removes only what the first one made") {
    const ScratchFolder folder;
    folder.write("notes.txt", "mine");
    BulkContents contents = sample_contents();
    export_everything(folder.path(), BulkFormat::Html, contents, {});
    export_everything(folder.path(), BulkFormat::MediaWikiXml, contents, {});
    folder.write("dagger.html", "edited");
    CHECK_THROWS_WITH(export_everything(folder.path(), BulkFormat::Html, contents, {}), containing("'dagger.html'"));
    contents.pages.resize(1);
    export_everything(folder.path(), BulkFormat::Html, contents, {});
    CHECK(folder.names() == Names{".farlook-html.list", ".farlook-mediawiki-xml.list", "dagger.html", "farlook.xml",
                                  "gray-dragon.html", "index.html", "notes.txt", "style.css"});
    CHECK(folder.read("dagger.html") == "edited");
}

TEST_CASE("an export that is refused or cancelled leaves nothing behind") {
    const ScratchFolder folder;
    folder.write("table-kinds.html", "mine");
    CHECK_THROWS_WITH(export_everything(folder.path(), BulkFormat::Html, sample_contents(), {}),
                      containing("not made by Farlook"));
    CHECK_THROWS_AS(export_everything(folder.path("table-kinds.html"), BulkFormat::Lua, sample_contents(), {}),
                    BadInput);
    CHECK_THROWS_AS(export_everything(folder.path("new/site"), BulkFormat::Html, sample_contents(), {},
                                      [](std::size_t done, std::size_t) { return done < 3; }),
                    Cancelled);
    CHECK(folder.names() == Names{"table-kinds.html"});
    CHECK(folder.read("table-kinds.html") == "mine");
}

} // namespace farlook::test
