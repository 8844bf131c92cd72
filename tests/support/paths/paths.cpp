#include "tests/support/paths/paths.h"

namespace farlook::test {

std::string source_path(const std::string& relative) {
    return FARLOOK_SOURCE_DIR "/" + relative;
}

std::string build_path(const std::string& relative) {
    return FARLOOK_BUILD_DIR "/" + relative;
}

} // namespace farlook::test
