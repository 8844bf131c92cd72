#include "tests/support/knowledge/knowledge.h"

#include "data/store/open_knowledge.h"
#include "tests/support/paths/paths.h"

namespace farlook::test {

const Knowledge& knowledge() {
    static const std::unique_ptr<Knowledge> opened = open_knowledge(database_path());
    return *opened;
}

std::string database_path() {
    return build_path("share/farlook/farlook.db");
}

} // namespace farlook::test
