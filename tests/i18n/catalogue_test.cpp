#include "data/loader/translations.h"
#include "model/text/strings.h"
#include "tests/export/samples/scratch_folder.h"
#include "tests/support/catch.h"

namespace farlook::test {
namespace {

struct LoadedCatalogue {
    std::string rows;
    std::string problems;
};

LoadedCatalogue loaded_catalogue(const std::string& messages) {
    const ScratchFolder folder;
    folder.write("farlook_de.ts", "<TS><context><name>Farlook</name>\n" + messages + "</context></TS>");
    folder.write("notes.txt", "not a catalogue");
    const auto database = sqlite::Connection::to_file(folder.path("test.db"), sqlite::Connection::Access::Write);
    database.execute("CREATE TABLE translation (language, english, text)");
    loader::Problems problems;
    loader::load_translations(database, folder.path(), problems);
    auto rows = database.select("SELECT group_concat(language || '|' || english || '|' || text, ';') FROM translation");
    REQUIRE(rows.next());
    return {rows.text(0), joined(problems.lines(), "\n")};
}

TEST_CASE("only finished messages are loaded, with their entities read") {
    const LoadedCatalogue loaded =
        loaded_catalogue("<message><source>&amp;Size</source><translation>&amp;Größe</translation></message>"
                         "<message><source>Draft</source><translation type='unfinished'>Entwurf</translation></message>"
                         "<message><source>Empty</source><translation/></message>");
    CHECK(loaded.problems.empty());
    CHECK(loaded.rows == "de|&Size|&Größe");
}

TEST_CASE("a faulty catalogue is reported with its file and line") {
    const std::string message = "<message><source>Size</source><translation>Größe</translation></message>\n";
    CHECK_THAT(loaded_catalogue(message + message).problems, containing("farlook_de.ts:3: a second message for: Size"));
    CHECK_THAT(loaded_catalogue("<message/>").problems, containing("farlook_de.ts:2: a message needs a source"));
    CHECK_THAT(loaded_catalogue("<message>").problems, containing("farlook_de.ts:2: this is not well-formed XML"));
}

} // namespace
} // namespace farlook::test
