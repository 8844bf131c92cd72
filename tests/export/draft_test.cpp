#include "export/bulk/export_folder.h"
#include "export/save_file.h"
#include "tests/export/samples/scratch_folder.h"
#include "tests/support/catch.h"

#include <filesystem>

namespace farlook::test {

TEST_CASE("a killed export's drafts go at the next, and a running one's stay") {
    using Names = std::vector<std::string>;
    const ScratchFolder folder;
    std::filesystem::create_directory(folder.path(".farlook-1.part"));
    folder.write(".farlook-1.part/page", "half");
    folder.write(".farlook-2.part", "half");
    folder.write(".farlook-mine.part", "the user's");
    {
        ExportFolder running(folder.path(), "html");
        running.add("page", "whole");
        save_file(folder.path("other"), "text");
        running.commit();
    }
    CHECK(folder.names() == Names{".farlook-html.list", ".farlook-mine.part", "other", "page"});
    folder.write(".farlook-3.part", "half");
    save_file(folder.path("other"), "text");
    CHECK(folder.names().size() == 4);
}

} // namespace farlook::test
