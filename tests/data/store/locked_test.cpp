#include "data/store/open_knowledge.h"
#include "data/store/sqlite.h"
#include "tests/data/facts/scratch_copy.h"
#include "tests/support/catch.h"

namespace farlook::test {

TEST_CASE("a locked knowledge base is said to be locked") {
    const ScratchCopy folder("tests/inputs/version-1/pack", "locked-database");
    const std::string path = folder.path("farlook.db");
    const auto writer = sqlite::Connection::to_file(path, sqlite::Connection::Access::Write);
    writer.execute("CREATE TABLE any (thing); BEGIN EXCLUSIVE");
    CHECK_THROWS_WITH(open_knowledge(path), containing("another program has locked") && !containing("install"));
}

} // namespace farlook::test
